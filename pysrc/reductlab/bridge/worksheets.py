"""Worksheets for the page."""

from typing import TypedDict

from reductlab.core.search import Search
from reductlab.exercises.ordering import read_order
from reductlab.exercises.printing import key_html, sheets_html
from reductlab.exercises.worksheets import search_worksheets
from reductlab.tables import Document
from reductlab.teaching.task import Options


class OrderRequest(TypedDict):
    order: Options
    """The model, and the options of `generate`."""


class Worksheets(TypedDict):
    sheets: str
    key: str
    first: Document


def _make(request: OrderRequest) -> Search[Worksheets]:
    sheets = yield from search_worksheets(*read_order(request["order"]))
    first = sheets[0].table.to_document()
    return {"sheets": sheets_html(sheets), "key": key_html(sheets), "first": first}


OPERATIONS = {"make": _make}
