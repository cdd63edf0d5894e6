"""The arrays in a MAT-file of versions 5 to 7, after MathWorks' "MAT-File Format".

SciPy reads these files, but has no build for the browser. The tests compare the two.
"""

import struct
import zlib
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, NamedTuple

from reductlab.core import limits
from reductlab.tables.raw import check_bytes

DAMAGE = (struct.error, zlib.error, ValueError, LookupError, OverflowError, TypeError)
"""What reading a damaged file raises."""

_HEADER, _SAMPLE = 128, 1000
_RESPELT = {"nan": "?", "-0.0": "0", "-0": "0"}
# The types of elements.
_NUMBER_CODES = {1: "b", 2: "B", 3: "h", 4: "H", 5: "i", 6: "I", 7: "f", 9: "d", 12: "q", 13: "Q"}
_MATRIX, _COMPRESSED, _UTF8, _UTF16, _UTF32 = 14, 15, 16, 17, 18
# The classes of arrays, and their flags.
_CELL, _STRUCT, _OLD_OBJECT, _CHAR, _SPARSE, _SINGLES, _OBJECT = 1, 2, 3, 4, 5, 7, 17
_NUMERIC = range(6, 16)
_COMPLEX, _LOGICAL = 0x800, 0x200


class NotAValueError(Exception):
    """A cell holds an array, where a table has a number or a text."""


class _Element(NamedTuple):
    type: int
    data: memoryview
    order: str

    def numbers(self, code: str | None = None) -> Sequence[Any]:
        code = code or _NUMBER_CODES[self.type]
        if self.order == "<":  # as is every machine that runs this
            return self.data.cast(code)  # type: ignore[call-overload, no-any-return]
        return struct.unpack(f">{len(self.data) // struct.calcsize(code)}{code}", self.data)

    def text(self) -> str:
        return bytes(self.data).partition(b"\0")[0].decode()


def _elements(data: memoryview, order: str) -> Iterator[_Element]:
    start = 0
    while start + 8 <= len(data):
        kind, size = struct.unpack_from(f"{order}II", data, start)
        if kind >> 16:  # up to four bytes share a word with their tag
            yield _Element(kind & 0xFFFF, data[start + 4 : start + 4 + (kind >> 16)], order)
            start += 8
            continue
        start += 8
        if start + size > len(data):
            raise ValueError("cut short")
        yield _Element(kind, data[start : start + size], order)
        start += size if kind == _COMPRESSED else -(-size // 8) * 8


@dataclass(frozen=True)
class Array:
    """A variable, or a field or cell of one. Its values are decoded only when asked for."""

    name: str
    flags: int
    dimensions: Sequence[int]
    _element: _Element

    @classmethod
    def of(cls, element: _Element, name: str | None = None) -> "Array":
        if not element.data:  # how an empty cell or field is stored
            return cls(name or "", _NUMERIC[0], (0, 0), element)
        flags, second, third = islice(_elements(element.data, element.order), 3)
        kind = flags.numbers()[0]
        if kind & 0xFF == _OBJECT:  # which has no dimensions
            return cls(name or second.text(), kind, (), element)
        return cls(name or third.text(), kind, tuple(second.numbers()), element)

    @property
    def _class(self) -> int:
        return self.flags & 0xFF

    def _parts(self) -> Iterator[_Element]:
        return islice(_elements(self._element.data, self._element.order), 3, None)

    @property
    def is_cells(self) -> bool:
        return self._class == _CELL

    @property
    def is_numbers(self) -> bool:
        return self._class not in (_CELL, _CHAR)

    @property
    def is_object(self) -> bool:
        """A table, categorical or string, whose content only MATLAB documents."""
        return self._class in (_OBJECT, _OLD_OBJECT)

    @property
    def shape(self) -> tuple[int, int] | None:
        """Rows and columns, if it could be a table or a column of one. A row of text is a cell."""
        known = self._class in (_CELL, _CHAR, _SPARSE, *_NUMERIC) and not self.flags & _COMPLEX
        if not known or len(self.dimensions) != 2 or min(self.dimensions) < 1:
            return None
        return self.dimensions[0], 1 if self._class == _CHAR else self.dimensions[1]

    def fields(self) -> Iterator["Array"]:
        """Those of a structure that is not an array of structures."""
        if self._class == _STRUCT and set(self.dimensions) == {1}:
            parts = self._parts()
            longest, names = islice(parts, 2)
            step = longest.numbers()[0]
            for start, part in zip(range(0, len(names.data), step), parts, strict=False):
                field = names._replace(data=names.data[start : start + step]).text()
                yield Array.of(part, f"{self.name}.{field}")

    def columns(self) -> list[list[str]]:
        """The values as text, with ? for NaN."""
        if self.shape is None:
            raise NotAValueError(self.name)
        height, width = self.shape
        if self._class == _SPARSE:
            return list(self._sparse_columns(height, width))
        if self._class == _CHAR:
            values = self._lines()
        elif self._class == _CELL:
            values = [self._value_of(Array.of(part)) for part in self._parts()]
        else:
            (part,) = islice(self._parts(), 1)
            columns = _cut(part.numbers(), height, width)
            return [_texts(column, self._class == _SINGLES) for column in columns]
        return list(map(list, _cut(values, height, width)))

    def _value_of(self, cell: "Array") -> str:
        if 0 in cell.dimensions:
            return ""
        if cell.shape != (1, 1) or cell.is_cells:
            raise NotAValueError(self.name)
        return cell.columns()[0][0]

    def _lines(self) -> list[str]:
        (part,) = islice(self._parts(), 1)
        wide = {_UTF16: "H", _UTF32: "I"}.get(part.type)
        text = (
            str(part.data, "utf-8") if part.type == _UTF8 else "".join(map(chr, part.numbers(wide)))
        )
        height = self.dimensions[0]
        # A character beyond 16 bits is stored as its two halves.
        halves = (text[row::height].encode("utf-16", "surrogatepass") for row in range(height))
        return [line.decode("utf-16").rstrip("\0") for line in halves]

    def _sparse_columns(self, height: int, width: int) -> Iterator[list[str]]:
        rows, starts, entries = islice(self._parts(), 3)
        positions, bounds = rows.numbers(), starts.numbers()[: width + 1]
        # MATLAB labels the bytes of a logical matrix as doubles.
        packed = self.flags & _LOGICAL and len(entries.data) < 8 * bounds[width]
        values = _texts(entries.numbers("B" if packed else None)[: bounds[width]], False)
        for start, end in pairwise(bounds):
            if not 0 <= start <= end <= start + height:
                raise ValueError("more entries than rows")
            column = ["0"] * height
            for row, value in zip(positions[start:end], values[start:end], strict=True):
                column[row] = value
            yield column


def _cut(values: Sequence[Any], height: int, width: int) -> list[Sequence[Any]]:
    if len(values) != height * width:
        raise ValueError("the size is not that of the dimensions")
    return [values[start : start + height] for start in range(0, len(values), height)]


def _texts(numbers: Sequence[Any], single: bool) -> list[str]:
    values = list(numbers)
    sample = values[:_SAMPLE]
    # Spelling a number is slow, and in most tables few are distinct.
    distinct = list(set(values)) if 2 * len(set(sample)) <= len(sample) else values
    spelt = _shortest_singles(distinct) if single else map(repr, distinct)
    texts = [_RESPELT.get(text) or text.removesuffix(".0") for text in spelt]
    if distinct is values:
        return texts
    return list(map(dict(zip(distinct, texts, strict=True)).__getitem__, values))


def _shortest_singles(numbers: Sequence[float]) -> list[str]:
    """0.1 as it was typed, and not 0.10000000149011612."""
    texts, unsettled = [""] * len(numbers), list(range(len(numbers)))
    for digits in ("%.7g", "%.8g", "%.9g"):
        for position in unsettled:
            texts[position] = digits % numbers[position]
        back = array("f", [float(texts[position]) for position in unsettled])
        unsettled = [p for p, number in zip(unsettled, back, strict=True) if number != numbers[p]]
    return texts


def arrays(data: bytes) -> Iterator[Array]:
    """The file's variables, each followed by its fields if it is a structure."""
    order = {b"IM": "<", b"MI": ">"}[data[_HEADER - 2 : _HEADER]]
    unpacked = 0
    for element in _elements(memoryview(data)[_HEADER:], order):
        if element.type == _COMPRESSED:
            content = zlib.decompressobj().decompress(
                element.data, limits.FILE_BYTES + 1 - unpacked
            )
            unpacked += len(content)
            check_bytes(unpacked)
            (element,) = islice(_elements(memoryview(content), order), 1)
        if element.type != _MATRIX:
            raise ValueError("not a variable")
        pending = [Array.of(element)]
        while pending:
            variable = pending.pop()
            if variable.name:  # MATLAB keeps its objects' data under no name
                yield variable
            pending += reversed(list(variable.fields()))
