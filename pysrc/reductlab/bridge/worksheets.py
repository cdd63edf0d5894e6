"""Worksheets for the page: {"order": {"model": …, and the options of `generate`}}."""

from typing import Any

from reductlab.bridge import Request
from reductlab.core.search import Search
from reductlab.exercises.ordering import read_order
from reductlab.exercises.printing import key_html, sheets_html
from reductlab.exercises.worksheets import search_worksheets


def _make(request: Request) -> Search[dict[str, Any]]:
    sheets = yield from search_worksheets(*read_order(request["order"]))
    first = sheets[0].table.to_document()
    return {"sheets": sheets_html(sheets), "key": key_html(sheets), "first": first}


OPERATIONS = {"make": _make}
