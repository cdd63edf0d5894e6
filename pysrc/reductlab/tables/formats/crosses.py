"""A context from the lists of its crosses."""

from collections.abc import Iterable, Sequence

from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size


def cross_table(objects: Sequence[str], extents: Sequence[tuple[str, Iterable[int]]]) -> Grid:
    """`extents` has each attribute's name, and the positions of the objects that have it."""
    check_size(len(objects), len(extents))
    columns = [Column("", objects)]
    for name, extent in extents:
        marks = [""] * len(objects)
        for row in extent:
            marks[row] = "X"
        columns.append(Column(name, marks))
    return Grid(columns, named=True, exact=True)
