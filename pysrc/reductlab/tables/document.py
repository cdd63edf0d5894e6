"""A table as the JSON that the workbench edits."""

from typing import Literal, NotRequired, TypedDict

from reductlab.tables.cells import Cleaner, clean
from reductlab.tables.column import Column
from reductlab.tables.guesses.crosses import with_crosses_as
from reductlab.tables.guesses.missing import tokens, with_gaps
from reductlab.tables.options import Case, DecimalSign, ReadOptions, check_options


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
