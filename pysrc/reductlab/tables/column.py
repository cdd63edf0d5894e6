"""One attribute of a table, with a value for each object."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, filterfalse
from typing import Literal, TypeAlias

from reductlab.tables.cells import MISSING, is_number
from reductlab.tables.marks import Mark, marks_of

ColumnType: TypeAlias = Literal["nominal", "numeric"]

_EXACT_DIGITS = 15


@dataclass(frozen=True)
class Column:
    name: str
    values: Sequence[str]
    declared: ColumnType | None = None
    literal: frozenset[str] = frozenset()
    """Spellings such as NA that are values in this column, though usually they are missing."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", tuple(self.values))

    @property
    def missing(self) -> frozenset[str]:
        """The spellings of a missing value in this column."""
        return MISSING - self.literal

    def with_values_declared(self, values: Iterable[str]) -> "Column":
        """The column in which none of these is missing. An empty cell and ? always are."""
        spellings = MISSING.intersection(values).difference(("", "?"))
        literal = frozenset(filter(self.distinct.__contains__, spellings)) if spellings else None
        return replace(self, literal=self.literal | literal) if literal else self

    @cached_property
    def distinct(self) -> tuple[str, ...]:
        """Each spelling once, in order of first appearance."""
        return tuple(dict.fromkeys(self.values))

    @cached_property
    def present(self) -> tuple[str, ...]:
        """The distinct spellings that are not missing."""
        return tuple(filterfalse(self.missing.__contains__, self.distinct))

    @cached_property
    def is_numeric(self) -> bool:
        if self.declared:
            return self.declared == "numeric"
        return self.all_numbers

    @cached_property
    def is_graded(self) -> bool:
        """As a decision: whole numbers are labels of classes, unless they are declared numeric."""
        if self.declared or not self.is_numeric:
            return self.is_numeric
        from decimal import Decimal

        return any(number != number.to_integral_value() for number in map(Decimal, self.present))

    @cached_property
    def all_numbers(self) -> bool:
        """Whether there are values and each is a number, whatever was declared."""
        return bool(self.present) and all(map(is_number, self.present))

    @cached_property
    def marks(self) -> Mapping[str, Mark] | None:
        """What each spelling means in a context, or None when the column is not marks."""
        marks = marks_of(self.distinct)
        return None if marks and "*" in marks and "*" in self.missing else marks

    @cached_property
    def coding(self) -> tuple[list[int], list[str]]:
        """A code for each object, equal where the values are, and the label of each code."""
        meanings = self._meanings()
        unmerged = meanings is self.distinct or len(set(meanings)) == len(meanings)
        if unmerged and len(self.present) == len(self.distinct):  # as in most columns
            if len(self.distinct) == len(self.values):
                return list(range(len(self.values))), list(self.distinct)
            code_of = dict(zip(self.distinct, count()))
            return list(map(code_of.__getitem__, self.values)), list(self.distinct)
        code_of, gaps = {}, self.missing
        codes: dict[Hashable, int] = {}
        labels: list[str] = []
        for text, meaning in zip(self.distinct, meanings, strict=True):
            missing = text in gaps
            code_of[text] = code = codes.setdefault(None if missing else meaning, len(labels))
            if code == len(labels):
                labels.append("?" if missing else text)
        return list(map(code_of.__getitem__, self.values)), labels

    @cached_property
    def missing_count(self) -> int:
        if len(self.present) == len(self.distinct):
            return 0
        return sum(map(self.values.count, self.missing.intersection(self.distinct)))

    def numbers(self) -> list[float | None]:
        """The values of a numeric column, with None for the missing ones."""
        number_of = dict(zip(self.present, map(float, self.present), strict=True))
        return list(map(number_of.get, self.values))

    def respelt(self, spellings: Mapping[str, str]) -> "Column":
        if not spellings:
            return self
        return replace(self, values=tuple(map(spellings.get, self.values, self.values)))

    def escaped(self, escape: Callable[[str], str]) -> "Column":
        """The name and the values as a file format spells them."""
        spelt = self.respelt({text: escape(text) for text in self.distinct})
        return replace(spelt, name=escape(self.name))

    def _meanings(self) -> Sequence[Hashable]:
        if self.is_numeric:
            if max(map(len, self.distinct), default=0) <= _EXACT_DIGITS:
                return [None if text in MISSING else float(text) for text in self.distinct]
            from decimal import Decimal  # floats would merge long serial numbers

            return [None if text in MISSING else Decimal(text) for text in self.distinct]
        marks = marks_of(self.present)
        if marks is None or self.all_numbers:
            return self.distinct
        return [text if marks.get(text) == "blank" else marks.get(text) for text in self.distinct]
