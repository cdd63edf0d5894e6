"""Cells of a discernibility matrix, the cores that are read off them, and their function."""

from itertools import combinations

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.rough.exercises.regions import attributes_in, differences, same_decision
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.matrix import Cell
from reductlab.rough.model.methods import Cores
from reductlab.teaching.practice.question import Question, set_question
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.wording import say
from reductlab.wording.rich import Rich


def cell(data: CodedTable, entry: Cell, rule: Rich) -> Question[Names]:
    g, h = entry.objects
    says = Topic("questions_rough.cell", g=g, h=h, rule=rule)

    def reason(a: str) -> Statement:
        if entry.fate not in ("filled", "conflict"):
            return says(entry.fate)
        return says("in" if a in entry.attributes else "out", a=a)

    return set_question(says, attributes_in(data), entry.attributes, reason, "∨")


def _lone_cells(data: CodedTable, says: Topic, pairs: dict[str, Names]) -> Question[Names]:
    """`pairs` has, for each attribute that stands alone in a cell, that cell's two objects."""
    reasons = Topic("questions_rough.lone")
    everyone = combinations(data.table.objects, 2)
    alone = {pair: a[0] for pair in everyone if len(a := differences(data, *pair)) == 1}

    def reason(a: str) -> Statement:
        if a in pairs:
            return reasons("in", a=a, g=pairs[a][0], h=pairs[a][1])
        near = [pair for pair in alone if alone[pair] == a]
        if not near:
            return reasons("never", a=a)
        g, h = min(near, key=lambda pair: same_decision(data, *pair))
        return reasons("same" if same_decision(data, g, h) else "no_cell", a=a, g=g, h=h)

    return set_question(says, attributes_in(data), pairs, reason)


def method_core(data: CodedTable, method: str) -> Question[Names]:
    says = Topic("questions_rough.method", method=say(f"rough.method.{method}"))
    return _lone_cells(data, says, finish(Cores(data).proofs(method)))


def across_regions(data: CodedTable) -> Question[Names]:
    return _lone_cells(data, Topic("questions_rough.across"), finish(Cores(data).proofs("zhang")))
