"""Cutting numeric columns into intervals. A cut point belongs to the interval above it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Context, Decimal
from functools import cached_property
from itertools import pairwise, starmap
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search, finish
from reductlab.tables.arguments import is_list, named_rules
from reductlab.tables.cells import brief, exact_reader, is_number
from reductlab.tables.classes import class_numbers
from reductlab.tables.column import Column
from reductlab.tables.decision_cuts import (
    WIDE,
    MixedGroups,
    RankedColumn,
    RankedDecisions,
    separating_cuts,
)
from reductlab.tables.table import Table

Cut: TypeAlias = str | Iterable[str] | Mapping[str, str | Iterable[float | str]]
"""`mdl`, `age=frequency:4; pay=1000,2500`, a list of such texts, or a rule for each column."""

Points: TypeAlias = dict[str, tuple[str, ...]]

BY_DECISION = ("mdl", "discernibility")

_BLIND = ("at", "width", "frequency")
_FEW_CODES, _MANY_VALUES = 5, 10
_MOST_INTERVALS = 1_000
_RULE = re.compile(r"(width|frequency)\s*:\s*([0-9]{1,9})")
_OWN_POINTS = re.compile(r"^at\s*:\s*")


class _Rule(NamedTuple):
    method: str
    intervals: int
    """A column with no more values than this is cut only if it is named."""
    points: Sequence[Decimal] = ()


def many_valued(columns: Iterable[Column]) -> list[Column]:
    """The numeric columns whose values look like measurements rather than categories."""
    return [c for c in columns if c.is_numeric and _has_many_values(c)]


def _has_many_values(column: Column) -> bool:
    count = value_count(column, _MANY_VALUES + 1) + bool(column.missing_count)
    return count > _MANY_VALUES or 2 * count > max(_MANY_VALUES, len(column.values))


def is_measurement(column: Column) -> bool:
    """A few whole numbers are codes, unless the column is declared numeric."""
    count = value_count(column, _FEW_CODES + 1) if column.is_numeric else 0
    return count > _FEW_CODES or (count > 2 and column.is_graded)


def cut_table(table: Table, cut: Cut, conditions: Sequence[Column]) -> tuple[Table, Points]:
    """The table with intervals for numbers, and each cut column's points."""
    points = finish(Cutting(table, cut, conditions).find_points())
    return with_intervals(table, points), points


def find_cuts(table: Table, cut: Cut | None, guess: bool) -> Search[Points]:
    """Without `guess`, a table with no marked decision has none: every column is a condition."""
    if not cut:
        return {}
    conditions = table.split(guess=True)[0] if guess or table.decision else table.columns
    return (yield from Cutting(table, cut, conditions).find_points())


def with_intervals(table: Table, points: Points) -> Table:
    return finish(find_intervals(table, points))


def find_intervals(table: Table, points: Points) -> Search[Table]:
    columns: list[Column] = []
    for column in table.columns:
        if column.name in points:
            yield Progress("cuts.progress.intervals", len(columns), len(table.columns))
            column = _intervals(column, points[column.name])
        columns.append(column)
    return table.with_columns(columns) if points else table


class Cutting:
    """How each column is to be cut.

    A rule without a column is for the numeric conditions that it would coarsen, unless named.
    A lone whole number is refused where it could be meant as a number of intervals.
    """

    def __init__(self, table: Table, cut: Cut | None, conditions: Sequence[Column]) -> None:
        self.table = table
        self.conditions = conditions
        self.rules: dict[str, _Rule] = {}
        for names, text in _requests(cut or ()):
            if names:
                self._cut_named(names, text)
            else:
                self._cut_others(text)

    def by(self, *methods: str) -> list[Column]:
        """The columns that these methods cut."""
        names = {name for name, rule in self.rules.items() if rule.method in methods}
        return [column for column in self.table.columns if column.name in names]

    def choose(self, columns: Iterable[Column], method: str) -> None:
        self.rules.update(dict.fromkeys((column.name for column in columns), _read(method)))

    def cut_at(self, points: Points) -> None:
        self.rules.update({name: _read(_own(at)) for name, at in points.items()})

    def find_points(self) -> Search[Points]:
        """`discernibility` comes last, since it sees to what the other cuts leave."""
        points: Points = {}
        ranked_columns = []
        for done, column in enumerate(columns := self.by(*_BLIND, *BY_DECISION)):
            yield (progress := Progress("cuts.progress.columns", done, len(columns)))
            method = self.rules[column.name].method
            if method == "mdl":
                ranked, cuts = RankedColumn(column), []
                for tried, split in enumerate(RankedDecisions(ranked, self.decisions).splits(), 1):
                    yield progress._replace(part=Progress("cuts.progress.tried", tried))
                    cuts += [split.cut] * split.pays
                points[column.name] = midpoints(ranked, cuts)
            elif method == "discernibility":
                ranked_columns.append(RankedColumn(column))
            else:
                points |= self.blind_points([column.name])
        if ranked_columns:
            chosen = yield from separating_cuts(ranked_columns, self.still_mixed(points))
            for position, ranked in enumerate(ranked_columns):
                cuts = [each.cut for each in chosen if each.column == position]
                points[ranked.name] = midpoints(ranked, cuts)
        return {name: points[name] for name in self.table.column_names if name in points}

    @cached_property
    def decisions(self) -> list[int]:
        """A number for each object's decision."""
        names = self.table.decision or self.table.default_decision()
        if any(column.name in names for column in self.conditions):
            raise InputError("cuts.needs_decision", option="cut")
        for name in names:
            if name in self.rules and self.rules[name].method in BY_DECISION:
                raise InputError("cuts.decision_by_itself", column=name, option="cut")
        columns = with_intervals(self.table.only(names), self.blind_points(names)).columns
        return class_numbers(columns)

    def still_mixed(self, points: Points) -> MixedGroups:
        """What is left to `discernibility` by the other conditions, bar uncut measurements."""
        own = {column.name for column in self.by("discernibility")}
        others = with_intervals(self.table, {n: at for n, at in points.items() if n not in own})
        names = {column.name for column in self.conditions} - own
        codes = [c.coding[0] for c in others.columns if c.name in names and not many_valued([c])]
        rows = zip(*codes, strict=True) if codes else [()] * len(self.decisions)
        return MixedGroups(dict(enumerate(rows)), self.decisions)

    def blind_points(self, names: Sequence[str]) -> Points:
        """Those that do not depend on the decision."""
        return {
            name: tuple(map(_written, _points(self.table.column(name), self.rules[name])))
            for name in names
            if name in self.rules and self.rules[name].method in _BLIND
        }

    def _cut_named(self, names: str, text: str | _Rule) -> None:
        for column in map(self.table.column, self.table.resolve(names)):
            if not column.is_numeric or not column.present:
                raise InputError("cuts.not_numeric", column=column.name, option="cut")
            self.rules[column.name] = rule = _read(text)
            if _could_count(text, _MANY_VALUES) and not _divides(column, rule.points[0]):
                raise _count_or_point(rule)

    def _cut_others(self, text: str | _Rule) -> None:
        rule = _read(text)
        if _could_count(text, _MOST_INTERVALS):
            raise _count_or_point(rule)
        numeric = [column for column in self.conditions if column.is_numeric and column.present]
        if not numeric and rule.method != "none":
            raise InputError("cuts.nothing_to_cut", option="cut")
        for column in numeric:
            if value_count(column, rule.intervals + 1) > rule.intervals:
                self.rules.setdefault(column.name, rule)


def value_count(column: Column, enough: int | None = None) -> int:
    """How many values there are, without the gap. The count may stop anywhere from `enough` on."""
    if enough is not None and len(column.present) > 2 * enough:
        first = replace(column, values=column.present[: 2 * enough])
        if column.is_numeric and (count := value_count(first)) >= enough:
            return count
    return len(column.coding[1]) - bool(column.missing_count)


def midpoints(column: RankedColumn, cuts: Iterable[int]) -> tuple[str, ...]:
    return tuple(_written(column.midpoint(cut)) for cut in sorted(cuts))


def _requests(cut: Cut) -> Sequence[tuple[str, str | _Rule]]:
    if isinstance(cut, Mapping):
        return [(name, _own(rule) if is_list(rule) else str(rule)) for name, rule in cut.items()]
    return named_rules(cut)


def _own(points: Iterable[float | str]) -> str | _Rule:
    listed = ",".join(map(str, points))
    return f"at:{listed}" if listed else _Rule("at", 1)


def _could_count(rule: str | _Rule, most: int) -> bool:
    """Whether the rule is a lone number that may be meant as a number of intervals."""
    return isinstance(rule, str) and rule.strip().isdecimal() and 2 <= Decimal(rule) <= most


def _divides(column: Column, point: Decimal) -> bool:
    return len({Decimal(text) < point for text in column.present}) == 2


def _count_or_point(rule: _Rule) -> InputError:
    return InputError("cuts.count_or_point", number=str(int(rule.points[0])), option="cut")


def _read(rule: str | _Rule) -> _Rule:
    if isinstance(rule, _Rule):
        return rule
    rule = normalize("NFKC", rule).strip().lower().replace("−", "-")
    if rule in (*BY_DECISION, "none"):
        return _Rule(rule, 2)
    if method := _RULE.fullmatch(rule):
        if not 2 <= int(method[2]) <= _MOST_INTERVALS:
            raise InputError("cuts.intervals", most=_MOST_INTERVALS, option="cut")
        return _Rule(method[1], int(method[2]))
    texts = re.split(r"[,\s]+", _OWN_POINTS.sub("", rule, count=1))
    if not all(map(is_number, texts)):
        raise InputError("cuts.bad_cut", value=brief(rule), option="cut")
    points = list(map(Decimal, texts))
    # Sorting them would read the decimal comma of 2,5, 3,5 as other cuts than were meant.
    if any(low >= high for low, high in pairwise(points)):
        raise InputError("cuts.cuts_unordered", value=brief(rule), option="cut")
    return _Rule("at", len(points) + 1, points)


def _points(column: Column, rule: _Rule) -> Sequence[Decimal]:
    method, count, own = rule
    if method == "at":
        return own
    ranked = RankedColumn(column)
    if len(ranked.all_ranks) == 1:
        return []
    return (_equal_width if method == "width" else _equal_frequency)(ranked, count)


def _equal_width(column: RankedColumn, count: int) -> list[Decimal]:
    """Each point is rounded as far as it can be without moving a value across it."""

    def below(point: Decimal) -> int:
        return bisect_left(column.all_ranks, point, key=column.number)

    least = column.number(0)
    span = WIDE.subtract(column.number(column.all_ranks[-1]), least)
    points = []
    for index in range(1, count):
        exact = WIDE.add(least, WIDE.divide(WIDE.multiply(span, index), count))
        rounded = (Context(prec=digits).plus(exact) for digits in range(4, WIDE.prec + 1))
        points.append(
            next(
                point
                for point in rounded
                if below(point) == below(exact) and abs(point - exact) * 100 * count <= span
            )
        )
    return points


def _equal_frequency(column: RankedColumn, count: int) -> list[Decimal]:
    """Midway across the gap nearest to each quantile. Equal values are never parted."""
    _, *below, total = column.starts
    gaps = set()
    for index in range(1, count):
        quantile = index * total / count
        after = bisect_left(below, quantile)
        near = range(max(after - 1, 0), min(after + 1, len(below)))
        gaps.add(min((abs(below[gap] - quantile), gap) for gap in near)[1])
    return [column.midpoint(gap + 1) for gap in sorted(gaps)]


def _written(point: Decimal) -> str:
    point = WIDE.normalize(point)
    return format(point, "f" if abs(point.adjusted()) < 20 else "e")


def interval_text(low: str | None, high: str | None) -> str:
    """The numbers from `low` on and below `high`. None is no bound."""
    return f"{'(−∞' if low is None else '[' + low}, {'∞' if high is None else high})"


def _intervals(column: Column, ends: Sequence[str]) -> Column:
    labels = list(starmap(interval_text, pairwise([None, *ends, None])))
    gaps = column.missing
    number = exact_reader((*column.present, *set(ends).difference(column.present)))
    points = list(map(number, ends))
    intervals = [
        text if text in gaps else labels[bisect_right(points, number(text)) if points else 0]
        for text in column.values
    ]
    return Column(column.name, intervals, "nominal")
