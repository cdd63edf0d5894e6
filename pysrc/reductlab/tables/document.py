"""A table as the JSON that the workbench edits."""

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from reductlab.core.errors import InputError, check_choice
from reductlab.tables.assemble import assemble, without_ignored
from reductlab.tables.cells import Cleaner, clean
from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.guesses.crosses import with_crosses_as
from reductlab.tables.guesses.letter_case import case_variants
from reductlab.tables.guesses.missing import tokens, with_gaps
from reductlab.tables.naming import numbered
from reductlab.tables.options import Case, DecimalSign, ReadOptions, check_options
from reductlab.tables.table import Table


class DocumentColumn(TypedDict):
    name: str
    role: Literal["condition", "decision", "ignore"]
    type: Literal["auto", "nominal", "numeric"]
    values: list[str]
    literal: NotRequired[list[str]]
    """NA or *, where it is a value of this column."""
    doubtful: NotRequired[bool]
    """Edited since it was read, so that a word among its numbers is asked about."""


class Document(TypedDict):
    """A table as the JSON that the workbench edits and stores, with all that was settled about it.

    Examples:
        >>> example("flu").table.to_document()["columns"][-1]["role"]
        'decision'
    """

    names: str | None
    objects: list[str]
    columns: list[DocumentColumn]
    case: NotRequired[Case]
    decimal: NotRequired[DecimalSign]


def to_document(table: Table, ignored: tuple[str, ...] = ()) -> Document:
    document = Document(names=table.names_heading, objects=list(table.objects), columns=[])
    for column in table.columns:
        entry = DocumentColumn(
            name=column.name,
            role="decision" if column.name in table.decision else "condition",
            type=column.declared or "auto",
            values=list(column.values),
        )
        if column.literal:
            entry["literal"] = sorted(column.literal)
        if column.name in ignored:
            entry["role"] = "ignore"
        elif case_variants(column):
            document["case"] = "keep"
        document["columns"].append(entry)
    return document


def from_document(document: Document) -> Table:
    return without_ignored(*from_document_with_ignored(document))


def from_document_with_ignored(document: Document) -> tuple[Table, tuple[str, ...]]:
    try:
        grid, options = _grid(document)
    except (KeyError, TypeError, AttributeError) as error:
        raise InputError("tables.bad_document") from error
    check_options(options)
    table, ignored = assemble(grid, options)
    if document.get("names") is None and table.objects == numbered(len(table.objects)):
        table = replace(table, names_heading=None)
    return table, ignored


def answered(document: Document, options: ReadOptions) -> Document:
    """The document with an answer to a question about it written in."""
    check_options(options)
    result: Document = {**document, "columns": [_answered(c, options) for c in document["columns"]]}
    if case := options.get("case"):
        result["case"] = case
    if decimal := options.get("decimal"):
        result["decimal"] = decimal
    return result


def _answered(entry: DocumentColumn, options: ReadOptions) -> DocumentColumn:
    column = Column(clean(entry["name"]), Cleaner(str.strip).all(entry["values"]))
    column = with_gaps(column, tokens(options.get("missing")))
    if cross := options.get("cross"):
        column = with_crosses_as(column, cross)
    result: DocumentColumn = {**entry, "values": list(column.values)}
    if literal := column.with_values_declared(tokens(options.get("not_missing"))).literal:
        result["literal"] = sorted({*literal, *entry.get("literal", ())})
    if column.name in tokens(options.get("nominal")):
        result["type"] = "nominal"
    if column.name in tokens(options.get("numeric")):
        result["type"] = "numeric"
    return result


def _grid(document: Document) -> tuple[Grid, ReadOptions]:
    check_size(len(document["objects"]), len(document["columns"]))
    cleaner = Cleaner(str.strip)  # which also refuses whatever is not text
    columns = [Column(clean(document.get("names") or ""), cleaner.all(document["objects"]))]
    roles: dict[str, list[str]] = {"condition": [], "decision": [], "ignore": []}
    settled: set[str] = set()
    for entry in document["columns"]:
        name, kind, role = clean(entry["name"]), entry.get("type", "auto"), entry["role"]
        check_choice("type", kind, ("auto", "nominal", "numeric"))
        if len(entry["values"]) != len(document["objects"]):
            raise InputError("tables.bad_document")
        column = Column(name, cleaner.all(entry["values"]), None if kind == "auto" else kind)
        columns.append(column.with_values_declared(entry.get("literal", ())))
        roles[role].append(name)
        if not entry.get("doubtful"):
            settled.add(name)
    return Grid(columns, named=True, settled=settled), ReadOptions(
        decision=roles["decision"],
        ignore=roles["ignore"],
        case=document.get("case"),
        decimal=document.get("decimal"),
    )
