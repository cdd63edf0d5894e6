"""Operations on the workbench's table, which travels as a document under "table"."""

from typing import Any, cast

from reductlab.bridge import Request
from reductlab.tables import Document, ReadOptions, Table, scale, table_bytes
from reductlab.tables.assemble import assemble
from reductlab.tables.document import answered, from_document_with_ignored, to_document
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.read import read_grid


def _describe(table: Table, ignored: tuple[str, ...]) -> dict[str, Any]:
    columns = [
        {
            "name": column.name,
            "type": "numeric" if column.is_numeric else "nominal",
            "marks": column.marks is not None,
            "distinct": len(column.coding[1]),
            "missing": column.missing_count,
        }
        for column in table.columns
    ]
    return {"columns": columns, "context": table.without(ignored).is_context}


def _opened(table: Table, ignored: tuple[str, ...]) -> dict[str, Any]:
    return {"table": to_document(table, ignored), **_describe(table, ignored)}


def _open(request: Request) -> dict[str, Any]:
    """Bytes or text as a document. Nothing is asked of the decision or the marks yet."""
    given = dict(request.get("options") or {})
    given.setdefault("context", request.get("context", False))
    options = cast(ReadOptions, {key: value for key, value in given.items() if value != ""})
    data = request["bytes"] if "bytes" in request else request["text"]
    grid, kind = read_grid(data, request.get("filename") or "", options)
    return {**_opened(*assemble(grid, options)), "format": kind, "sheets": list(grid.sheets)}


def _types(request: Request) -> dict[str, Any]:
    return _describe(*from_document_with_ignored(request["table"]))


def _answer(request: Request) -> Document:
    return answered(request["table"], request["options"])


def _scale(request: Request) -> dict[str, Any]:
    """Ignored columns stay as they are."""
    table, ignored = from_document_with_ignored(request["table"])
    many_valued = [c.name for c in table.columns if c.marks is None and c.name not in ignored]
    kind = request.get("kind", "nominal")
    return _opened(scale(table, kind, request.get("columns") or many_valued), ignored)


def _write(request: Request) -> dict[str, Any]:
    table, kind = Table.from_document(request["table"]), request["format"]
    if request.get("columns") is not None:
        table = table.reduced_to(request["columns"])
    data = table_bytes(table, kind)
    name = f"{request.get('name') or 'table'}.{kind}"
    return {"name": name, "media_type": MEDIA_TYPES[kind], "data": data}


OPERATIONS = {
    "open": _open,
    "types": _types,
    "answer": _answer,
    "scale": _scale,
    "write": _write,
}
