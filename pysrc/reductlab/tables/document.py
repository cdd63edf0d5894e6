"""A table as the JSON that the workbench edits."""

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from reductlab.errors import InputError, check_choice
from reductlab.tables.assemble import assemble, without_ignored
from reductlab.tables.cells import Cleaner, clean
from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.letter_case import case_variants
from reductlab.tables.naming import numbered
from reductlab.tables.options import Case, DecimalSign, ReadOptions, check_options
from reductlab.tables.table import Table


class DocumentColumn(TypedDict):
    name: str
    role: Literal["condition", "decision", "ignore"]
    type: Literal["auto", "nominal", "numeric"]
    values: list[str]


class Document(TypedDict):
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


def _grid(document: Document) -> tuple[Grid, ReadOptions]:
    check_size(len(document["objects"]), len(document["columns"]))
    cleaner = Cleaner(str.strip)  # which also refuses whatever is not text
    columns = [Column(clean(document.get("names") or ""), cleaner.all(document["objects"]))]
    roles: dict[str, list[str]] = {"condition": [], "decision": [], "ignore": []}
    for entry in document["columns"]:
        name, kind, role = clean(entry["name"]), entry.get("type", "auto"), entry["role"]
        check_choice("type", kind, ("auto", "nominal", "numeric"))
        if len(entry["values"]) != len(document["objects"]):
            raise InputError("tables.bad_document")
        columns.append(Column(name, cleaner.all(entry["values"]), None if kind == "auto" else kind))
        roles[role].append(name)
    return Grid(columns, named=True), ReadOptions(
        decision=roles["decision"],
        ignore=roles["ignore"],
        case=document.get("case"),
        decimal=document.get("decimal"),
    )
