"""The rough-set tasks' tables of results."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from reductlab.core.bits import members
from reductlab.core.discernibility import DiscernibilityMatrix
from reductlab.core.lazy import LazySequence
from reductlab.core.search import finish
from reductlab.rough import METHODS, Core
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.matrix import graded_matrix, method_matrix, reduced_matrix
from reductlab.rough.model.methods import Cores
from reductlab.rough.model.relations import Equivalence, TableRelation, Target
from reductlab.teaching.notation import plain_set
from reductlab.teaching.results import Cell, ResultTable, result_table, yes_or_no
from reductlab.wording import say

rough_table = partial(result_table, wording="rough.results")


def core_table(data: CodedTable, result: Core) -> ResultTable:
    rows = (
        (
            a,
            yes_or_no(a in result.core) if result.applicable else None,
            yes_or_no(a in result.true_core),
        )
        for a in data.attributes.names
    )
    return rough_table("core", "attribute in_core in_true_core", rows)


def matrix_tables(cores: Cores, method: str) -> Iterator[ResultTable]:
    """The matrices that a method builds."""
    if method == METHODS[0]:
        return
    from reductlab.rough.views.matrix import matrix_table

    data = cores.data

    def graded_cells() -> Iterator[Sequence[Cell]]:
        """One table for all, since there may be as many matrices as objects."""
        for decision in range(len(data.classes) - 1):
            table = matrix_table(graded_matrix(data, decision))
            for first, *cells in table.rows:
                for second, cell in zip(table.head[1:], cells, strict=True):
                    yield data.decision_text(decision), first, second, cell

    if method != "graded":
        yield matrix_table(method_matrix(data, method))
        return
    if not data.consistent:
        yield matrix_table(reduced_matrix(data))
    if not finish(cores.graded_stops_early()):
        yield rough_table("graded", "decision object other cell", graded_cells())


def pair_matrix_table(matrix: DiscernibilityMatrix) -> ResultTable:
    """A cell has the attributes that tell its column's object from its row's."""

    def line(x: str) -> list[Cell]:
        return [x, *(plain_set(cell) if (cell := matrix[x, y]) else None for y in matrix.objects)]

    rows = LazySequence(matrix.objects, line)
    return ResultTable("matrix", say("results.title.matrix"), ["", *matrix.objects], rows)


def target_text(data: CodedTable, target: Target) -> str:
    return f"{target.sign} " * (target.sign != "=") + data.decision_text(target.decision)


def region_tables(
    relation: TableRelation, significance: Mapping[str, Fraction]
) -> Iterator[ResultTable]:
    data, by_blocks = relation.data, isinstance(relation, Equivalence)

    def classes() -> Iterator[Sequence[Cell]]:
        for target in relation.targets():
            sure, possible = finish(relation.approximate_target(target))
            sets = (plain_set(data.names(objects)) for objects in (sure, possible))
            yield target_text(data, target), *sets, len(sure) / len(possible)

    def objects() -> Iterator[Sequence[Cell]]:
        positive, everything = set(members(relation.positive)), data.attributes.all
        for x, name in enumerate(data.table.objects):
            number = (
                data.block_of[x] + 1 if by_blocks else relation.granule(x, everything).bit_count()
            )
            region = "positive" if x in positive else "boundary"
            decision = data.decision_text(data.decisions[x])
            yield name, decision, number, say(f"rough.results.region.{region}")

    head = [say(f"rough.regions.{key}") for key in ("decision", "lower", "upper", "accuracy")]
    yield ResultTable("classes", say("rough.results.title.classes"), head, classes())
    yield rough_table(
        "objects", f"object decision {'block' if by_blocks else 'granule'} region", objects()
    )
    head = [say("rough.regions.attribute"), say("rough.regions.significance")]
    falls = ((name, float(fall)) for name, fall in significance.items())
    yield ResultTable("significance", say("rough.results.title.significance"), head, falls)
