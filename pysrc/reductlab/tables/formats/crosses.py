"""A context from the lists of its crosses."""

from collections.abc import Iterable, Mapping, Sequence

from reductlab.tables.column import Column
from reductlab.tables.guesses.letter_case import with_case_settled, with_stops_settled
from reductlab.tables.options import Case
from reductlab.tables.raw import RawTable, check_size
from reductlab.wording import plain


def cross_table(objects: Sequence[str], extents: Sequence[tuple[str, Iterable[int]]]) -> RawTable:
    """`extents` has each attribute's name, and the positions of the objects that have it."""
    check_size(len(objects), len(extents))
    columns = [Column("", objects)]
    for name, extent in extents:
        marks = [""] * len(objects)
        for row in extent:
            marks[row] = "X"
        columns.append(Column(name, marks))
    return RawTable(columns, named=True, exact=True)


def listed_crosses(
    objects: Sequence[str], extents: Mapping[str, list[int]], case: Case | None
) -> RawTable:
    """Where a name is typed again for each cross, `Owl` and `owl` may be one."""
    owners = _settled("formats.objects", objects, case)
    row_of = {name: row for row, name in enumerate(dict.fromkeys(owners))}
    rows = [row_of[name] for name in owners]
    merged: dict[str, list[int]] = {}
    attributes = _settled("formats.attributes", list(extents), case)
    for name, extent in zip(attributes, extents.values(), strict=True):
        merged.setdefault(name, []).extend(map(rows.__getitem__, extent))
    return cross_table(list(row_of), list(merged.items()))


def _settled(heading: str, names: Sequence[str], case: Case | None) -> Sequence[str]:
    column = Column(plain(heading), names)
    return with_stops_settled(with_case_settled(column, case), case).values
