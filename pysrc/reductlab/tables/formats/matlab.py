"""The table among a .mat file's variables: one matrix, or a matrix and its objects' labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import Cleaner
from reductlab.tables.column import Column
from reductlab.tables.formats import check_table_count, matfile
from reductlab.tables.formats.matfile import Array
from reductlab.tables.naming import listed
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable, check_size, choose_sheet
from reductlab.tables.rows import raw_from_rows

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
        return self.array.name + "'" * (self.turned and not self.is_vector)

    @property
    def is_labels(self) -> bool:
        return _LABELS.fullmatch(self.array.name) is not None

    @property
    def is_vector(self) -> bool:
        return 1 in (self.height, self.width)

    def transposed(self) -> "_Matrix":
        return _Matrix(self.array, self.width, self.height, not self.turned)

    def columns(self) -> Sequence[Sequence[str]]:
        columns = self.array.columns()
        return list(zip(*columns, strict=True)) if self.turned else columns


class _Reading(NamedTuple):
    conditions: _Matrix
    labels: _Matrix | None = None

    @property
    def is_labelled(self) -> bool:
        """Whether one column has the name of a decision. A matrix `D` could hold distances."""
        return self.labels is not None and self.labels.is_labels and self.labels.is_vector

    @property
    def name(self) -> str:
        return "+".join(matrix.name for matrix in self if matrix is not None)


def read(data: bytes, options: ReadOptions) -> RawTable:
    try:
        found = _matrices(data)
        likely, possible = _readings(found)
        if wanted := options.get("sheet"):
            reading = choose_sheet([(reading.name, reading) for reading in possible], wanted)
        else:
            reading = _only(likely, found)
        raw = _raw(reading, options)
    except InputError:
        raise
    except matfile.NotAValueError as error:
        raise InputError("formats.mat_cells", name=str(error)) from error
    except matfile.DAMAGE as error:
        raise InputError("formats.bad_mat") from error
    raw.sheets = [reading.name for reading in possible]
    return raw


def _matrices(data: bytes) -> list[_Matrix]:
    arrays = list(islice(matfile.arrays(data), limits.TABLES_IN_A_FILE + 1))
    check_table_count(len(arrays))
    found = [_Matrix(a, *a.shape) for a in arrays if a.shape is not None and a.shape != (1, 1)]
    # Labels that cannot be read must not leave the last condition as the decision.
    for array in arrays:
        if array.is_object and (_LABELS.fullmatch(array.name) or all(m.is_vector for m in found)):
            raise InputError("formats.mat_object", name=array.name)
    if not found:
        raise InputError("formats.mat_no_table")
    return found


def _readings(found: Sequence[_Matrix]) -> tuple[list[_Reading], list[_Reading]]:
    """The readings that the file's author may have meant, and all that there are."""
    matrices = [matrix for matrix in found if not matrix.is_vector] or found
    likely: list[_Reading] = []
    for matrix in [matrix for matrix in matrices if not matrix.is_labels] or matrices:
        pairs = list(_with_labels(matrix, found))
        labelled = [pair for pair in pairs if pair.is_labelled]
        # Labels that are only as many as the columns may be their headings.
        by_rows = [pair for pair in labelled if not pair.conditions.turned]
        meant = labelled if matrix.height == matrix.width else by_rows
        likely += meant or [*pairs, _Reading(matrix)]
        check_table_count(len(likely))
    alone = (_Reading(way) for matrix in matrices for way in (matrix, matrix.transposed()))
    return likely, list({reading.name: reading for reading in [*likely, *alone]}.values())


def _with_labels(matrix: _Matrix, found: Sequence[_Matrix]) -> Iterator[_Reading]:
    for labels in found:
        if labels is not matrix and (labels.is_vector or labels.is_labels):
            for side in (matrix, matrix.transposed()) if labels.is_labels else (matrix,):
                ways = (way for way in (labels, labels.transposed()) if way.height == side.height)
                if side.height > 1 and (fitting := next(ways, None)):
                    yield _Reading(side, fitting)


def _only(likely: Sequence[_Reading], found: Sequence[_Matrix]) -> _Reading:
    if len(likely) > 1:
        names = [reading.name for reading in likely]
        answers = (Remedy("sheet", sheet=name) for name in names)
        raise Ambiguity("formats.which_variables", *answers, choices=listed(names))
    matrix, labels = likely[0]
    for unused in () if labels else found:
        if unused.is_labels and unused is not matrix:
            alone = Remedy("matrix", sheet=matrix.name)
            raise Ambiguity(
                "formats.unfitting_labels", alone, labels=unused.name, matrix=matrix.name
            )
    return likely[0]


def _raw(reading: _Reading, options: ReadOptions) -> RawTable:
    matrix, labels = reading
    check_size(matrix.height, matrix.width + (labels.width if labels else 0) - 1)
    if labels is None and matrix.array.is_cells:  # which may have headings, as a sheet has
        rows = enumerate(zip(*matrix.columns(), strict=True), 1)
        return raw_from_rows(rows, options, decimal="point", sheet=True)
    columns = _columns(matrix, "c")
    decisions = _columns(labels, labels.array.name.rpartition(".")[2]) if labels else []
    return RawTable([*columns, *decisions], decision=[column.name for column in decisions])


def _columns(matrix: _Matrix, stem: str) -> list[Column]:
    columns = matrix.columns()
    if not matrix.array.is_numbers:
        columns = list(map(Cleaner().all, columns))
    if len(columns) == 1 and stem != "c":
        return [Column(stem, columns[0])]
    return [Column(f"{stem}{number}", values) for number, values in enumerate(columns, 1)]
