"""Reads the workbench's JSON as a table, cleaned and checked as a file is."""

from dataclasses import replace

from reductlab.core.errors import InputError, check_choice
from reductlab.core.search import Progress, Search, finish
from reductlab.tables.assemble import assemble, finished
from reductlab.tables.cells import Cleaner, clean
from reductlab.tables.column import Column
from reductlab.tables.document import Document
from reductlab.tables.naming import numbered
from reductlab.tables.options import ReadOptions, check_options
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.table import Table


def from_document(document: Document) -> Table:
    """Without its ignored columns."""
    return finish(find_table(document))


def find_table(document: Document) -> Search[Table]:
    return finished(*(yield from _find_with_ignored(document)))


def from_document_with_ignored(document: Document) -> tuple[Table, tuple[str, ...]]:
    return finish(_find_with_ignored(document))


def _find_with_ignored(document: Document) -> Search[tuple[Table, tuple[str, ...]]]:
    try:
        raw, options = yield from _raw(document)
    except (KeyError, TypeError, AttributeError) as error:
        raise InputError("tables.bad_document") from error
    check_options(options)
    table, ignored = assemble(raw, options)
    if document.get("names") is None and table.objects == numbered(len(table.objects)):
        table = replace(table, names_heading=None)
    return table, ignored


def _raw(document: Document) -> Search[tuple[RawTable, ReadOptions]]:
    check_size(len(document["objects"]), len(document["columns"]))
    cleaner = Cleaner(str.strip)  # which also refuses whatever is not text
    columns = [Column(clean(document.get("names") or ""), cleaner.all(document["objects"]))]
    roles: dict[str, list[str]] = {"condition": [], "decision": [], "ignore": []}
    settled: set[str] = set()
    for done, entry in enumerate(document["columns"]):
        yield Progress("criterion.progress.reading", done, len(document["columns"]))
        name, kind, role = clean(entry["name"]), entry.get("type", "auto"), entry["role"]
        check_choice("type", kind, ("auto", "nominal", "numeric"))
        if len(entry["values"]) != len(document["objects"]):
            raise InputError("tables.bad_document")
        column = Column(name, cleaner.all(entry["values"]), None if kind == "auto" else kind)
        columns.append(column.with_values_declared(entry.get("literal", ())))
        _ = columns[-1].all_numbers  # kept for the checks, which would do all columns in one go
        roles[role].append(name)
        if not entry.get("doubtful"):
            settled.add(name)
    return RawTable(columns, named=True, settled=settled), ReadOptions(
        decision=roles["decision"],
        ignore=roles["ignore"],
        case=document.get("case"),
        decimal=document.get("decimal"),
    )
