"""The table among a .mat file's variables: one matrix, or a matrix and its objects' labels."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reductlab.errors import InputError
from reductlab.tables.cells import Cleaner
from reductlab.tables.column import Column
from reductlab.tables.formats import check_table_count, matfile
from reductlab.tables.formats.matfile import Array
from reductlab.tables.grid import Grid, check_size, choose_sheet
from reductlab.tables.options import ReadOptions
from reductlab.tables.rows import grid_from_rows

_PART = r"(?:train(?:ing)?|test(?:ing)?|tr|te|true|data|all)"
_LABELS = re.compile(
    rf"(?i)(?:.*\.)?(?:{_PART}_?)?(?:y|d|gnd|gt|labs?|labels?|class(?:es)?|targets?|decisions?)"
    rf"(?:_?{_PART})?"
)


class _Matrix(NamedTuple):
    array: Array
    height: int
    width: int
    turned: bool = False

    @property
    def name(self) -> str:
        return self.array.name + "'" * (self.turned and self.width > 1)

    @property
    def is_labels(self) -> bool:
        return _LABELS.fullmatch(self.array.name) is not None

    def transposed(self) -> "_Matrix":
        return _Matrix(self.array, self.width, self.height, not self.turned)

    def columns(self) -> Sequence[Sequence[str]]:
        columns = self.array.columns()
        return list(zip(*columns, strict=True)) if self.turned else columns


class _Reading(NamedTuple):
    conditions: _Matrix
    labels: _Matrix | None = None

    @property
    def name(self) -> str:
        return "+".join(matrix.name for matrix in self if matrix is not None)


def read(data: bytes, options: ReadOptions) -> Grid:
    try:
        likely, possible = _readings(data)
        wanted = options.get("sheet")
        offered = possible if wanted or len(likely) > 1 else likely
        grid = _grid(choose_sheet([(r.name, r) for r in offered], wanted), options)
    except InputError:
        raise
    except matfile.NotAValueError as error:
        raise InputError("formats.mat_cells", name=str(error)) from error
    except matfile.DAMAGE as error:
        raise InputError("formats.bad_mat") from error
    grid.sheets = [reading.name for reading in possible]
    return grid


def _readings(data: bytes) -> tuple[list[_Reading], list[_Reading]]:
    """The readings that the file's author may have meant, and all that there are."""
    arrays = []
    for array in matfile.arrays(data):
        arrays.append(array)
        check_table_count(len(arrays))
    found = [_Matrix(a, *a.shape) for a in arrays if a.shape is not None and a.shape != (1, 1)]
    vectors = [m if m.width == 1 else m.transposed() for m in found if 1 in (m.height, m.width)]
    matrices = [m for m in found if 1 not in (m.height, m.width)]
    # Labels of a kind that cannot be read must not leave the last condition as the decision.
    for array in arrays:
        if array.is_object and (not matrices or _LABELS.fullmatch(array.name)):
            raise InputError("formats.mat_object", name=array.name)
    if not found:
        raise InputError("formats.mat_no_table")
    if not matrices:
        alone = list(map(_Reading, found))
        return alone, alone

    labels = [*vectors, *(matrix for matrix in matrices if matrix.is_labels)]
    likely = []
    for matrix in [matrix for matrix in matrices if not matrix.is_labels] or matrices:
        pairs = list(_with_labels(matrix, labels))
        named = [pair for pair in pairs if pair.labels and pair.labels.is_labels]
        likely += named or [_Reading(matrix), *pairs]
        check_table_count(len(likely))
    names = {reading.name for reading in likely}
    rest = [m for matrix in matrices for m in (matrix, matrix.transposed()) if m.name not in names]
    return likely, [*likely, *map(_Reading, rest)]


def _with_labels(matrix: _Matrix, candidates: Sequence[_Matrix]) -> Iterator[_Reading]:
    """Objects are rows, unless only the columns are as many as the labels."""
    for labels in candidates:
        if labels.array is matrix.array:
            continue
        ways = [labels, labels.transposed()] if labels.width > 1 else [labels]
        sides = [matrix, matrix.transposed()] if labels.is_labels else [matrix]
        fitting = (
            _Reading(side, way) for side in sides for way in ways if side.height == way.height
        )
        if reading := next(fitting, None):
            yield reading


def _grid(reading: _Reading, options: ReadOptions) -> Grid:
    matrix, labels = reading
    check_size(matrix.height, matrix.width + (labels.width if labels else 0) - 1)
    if labels is None and matrix.array.is_cells:  # which may have headings, as a sheet has
        rows = enumerate(zip(*matrix.columns(), strict=True), 1)
        return grid_from_rows(rows, options, decimal="point", sheet=True)
    columns = _columns(matrix, "c")
    decisions = _columns(labels, labels.array.name.rpartition(".")[2]) if labels else []
    return Grid([*columns, *decisions], decision=[column.name for column in decisions])


def _columns(matrix: _Matrix, stem: str) -> list[Column]:
    columns = matrix.columns()
    if not matrix.array.is_numbers:
        columns = list(map(Cleaner().all, columns))
    if len(columns) == 1 and stem != "c":
        return [Column(stem, columns[0])]
    return [Column(f"{stem}{number}", values) for number, values in enumerate(columns, 1)]
