"""Reads a file that has just been written, to see what its next reader would get in silence."""

from dataclasses import replace
from typing import cast

from reductlab.core.errors import Ambiguity
from reductlab.tables.assemble import table_from_raw
from reductlab.tables.guesses.missing import could_be_a_code
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.read import read_raw
from reductlab.tables.table import Table

_AS_WRITTEN = {"header": True, "units": "keep", "footer": "keep"}


def read_back(data: bytes, format: Format, answering: bool) -> Table:
    """No plain format records what was settled about values, so those questions are passed over.

    With `answering`, so are those about rows: the first is the header and the others are objects.
    """
    options = ReadOptions(format=format, case="keep")
    while True:
        try:
            raw = read_raw(data, "", options)[0]
            break
        except Ambiguity as question:
            option = str(question.details.get("option"))
            if not answering or option not in _AS_WRITTEN or option in options:
                raise
            options = cast(ReadOptions, {**options, option: _AS_WRITTEN[option]})
    columns = [c.with_values_declared(["NA"]) if could_be_a_code(c) else c for c in raw.columns]
    settled = {column.name for column in columns}
    return table_from_raw(replace(raw, columns=columns, settled=settled), options)
