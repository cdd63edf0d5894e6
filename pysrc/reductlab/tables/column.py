"""One attribute of a table, with a value for each object."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, filterfalse
from typing import Literal, TypeAlias

from reductlab.core.bits import Bits, from_flags
from reductlab.core.errors import InputError
from reductlab.tables.arguments import as_tuple, check_texts, check_type
from reductlab.tables.cells import MISSING, are_numbers, exact_reader
from reductlab.tables.marks import Mark, marks_of

ColumnType: TypeAlias = Literal["nominal", "numeric"]


@dataclass(frozen=True)
class Column:
    """One attribute of a table. Its values are text, as they were typed.

    Args:
        name: Its heading.
        values: One for each object.
        declared: "nominal" or "numeric", or None to judge by the values.
        literal: Spellings such as NA that are values here, though usually they are missing.

    Examples:
        >>> age = Column("age", ["31", "?", "31.0", "45"])
        >>> age.distinct, age.present, age.missing_count, sorted(age.missing)
        (('31', '?', '31.0', '45'), ('31', '31.0', '45'), 1, ['', '*', '?', 'NA'])
        >>> age.is_numeric, age.all_numbers, age.is_graded
        (True, True, False)
        >>> age.coding
        ([0, 1, 0, 2], ['31', '?', '45'])
        >>> Column("flies", ["yes", ""]).marks
        {'yes': 'yes', '': 'blank'}
        >>> Column("flies", ["yes", "", "yes"]).marked
        {'yes': 5, 'cross': 0}
    """

    name: str
    values: Sequence[str]
    declared: ColumnType | None = None
    literal: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        check_type("name", self.name, str, "text")
        object.__setattr__(self, "values", as_tuple("values", self.values, "texts"))
        check_texts("values", self.values[:1])

    @property
    def missing(self) -> frozenset[str]:
        """The spellings of a missing value in this column."""
        return MISSING - self.literal

    def with_values_declared(self, values: Iterable[str]) -> "Column":
        """The column in which none of these is missing. An empty cell and ? always are.

        Examples:
            >>> Column("region", ["EU", "NA"]).with_values_declared(["NA"]).present
            ('EU', 'NA')
        """
        spellings = MISSING.intersection(values).difference(("", "?"))
        literal = frozenset(filter(self.distinct.__contains__, spellings)) if spellings else None
        return replace(self, literal=self.literal | literal) if literal else self

    @cached_property
    def distinct(self) -> tuple[str, ...]:
        """Each spelling once, in order of first appearance."""
        distinct = tuple(dict.fromkeys(self.values))
        check_texts("values", distinct)  # here, since a check of every cell would slow reading
        return tuple(self.values) if len(distinct) == len(self.values) else distinct  # no copy

    @cached_property
    def present(self) -> tuple[str, ...]:
        """The distinct spellings that are not missing."""
        if self.missing.isdisjoint(self.distinct):
            return self.distinct
        return tuple(filterfalse(self.missing.__contains__, self.distinct))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it is declared numeric or, with no declaration, has only numbers."""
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
        return bool(self.present) and are_numbers(self.present)

    @cached_property
    def marks(self) -> Mapping[str, Mark] | None:
        """What each spelling means in a context, or None when the column is not marks."""
        marks = marks_of(self.distinct)
        return None if marks and "*" in marks and "*" in self.missing else marks

    @cached_property
    def marked(self) -> Mapping[Mark, Bits]:
        """The objects with a yes and those with a cross, with bit i for row i."""
        marks = self.marks or {}
        found: dict[Mark, Bits] = {"yes": 0, "cross": 0}
        for kind in found.keys() & marks.values():
            has = {text: mark == kind for text, mark in marks.items()}
            found[kind] = from_flags(map(has.__getitem__, self.values))
        return found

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
        """How many objects have no value."""
        if len(self.present) == len(self.distinct):
            return 0
        return sum(map(self.values.count, self.missing.intersection(self.distinct)))

    def numbers(self) -> list[float | None]:
        """The values of a numeric column, with None for the missing ones.

        Examples:
            >>> Column("age", ["31", "?"]).numbers()
            [31.0, None]
        """
        if self.present and not self.all_numbers:
            raise InputError("tables.not_numeric", column=self.name)
        number_of = dict(zip(self.present, map(float, self.present), strict=True))
        return list(map(number_of.get, self.values))

    def respelt(self, spellings: Mapping[str, str]) -> "Column":
        """The column with each of these spellings replaced.

        Examples:
            >>> Column("size", ["s", "l"]).respelt({"s": "small"}).values
            ('small', 'l')
        """
        if not spellings:
            return self
        return replace(self, values=tuple(map(spellings.get, self.values, self.values)))

    def escaped(self, escape: Callable[[str], str]) -> "Column":
        """The name and the values as a file format spells them.

        Examples:
            >>> Column("size", ["s"]).escaped(str.upper).name
            'SIZE'
        """
        spelt = self.respelt({text: escape(text) for text in self.distinct})
        return replace(spelt, name=escape(self.name))

    def _meanings(self) -> Sequence[Hashable]:
        if self.is_numeric:
            number = exact_reader(self.present)
            return [None if text in MISSING else number(text) for text in self.distinct]
        marks = marks_of(self.present)
        if marks is None or self.all_numbers:
            return self.distinct
        return [text if marks.get(text) == "blank" else marks.get(text) for text in self.distinct]
