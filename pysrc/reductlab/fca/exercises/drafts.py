"""Drafts of decision formal contexts."""

from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, from_flags, in_table_order, union
from reductlab.core.names import Universe
from reductlab.core.search import Search
from reductlab.fca import Context
from reductlab.fca.model.criterion import clauses_keeping
from reductlab.teaching.drafts import Assessment, Drafts, Rows

_ENOUGH_EXTENTS = 4


class DecisionContexts(Drafts):
    values = 2
    decisions = 3

    def realised(self, clauses: list[Bits]) -> Rows | None:
        """One extent X is to be kept, and for each clause an outsider lacks just that of X*."""
        intent = union(clauses)

        def row(has: Bits, decisions: tuple[int, ...]) -> tuple[int, ...]:
            return (*(has >> a & 1 for a in range(self.width)), *decisions)

        rows = [row(intent, (1, 1, 1)), *(row(intent ^ clause, (0, 0, 0)) for clause in clauses)]
        if self.order.inconsistent:
            rows.append(row(intent, (1, 1, 0)))  # no conditions tell it from the first
        if len(rows) > self.order.objects:
            return None
        if not clauses:
            # Two twins alone keep no extent but U, and then every attribute is a reduct.
            if not self.order.inconsistent or self.order.objects > 2 or self.order.reducts:
                return None
            return [rows[0], row(intent, (0, 0, 0))]
        while len(rows) < self.order.objects:
            has = from_flags(self.random_values(self.width))
            if self.dice.below(3):
                rows.append(row(has & ~self.dice.pick(clauses), (0, 0, 0)))
            else:
                rows.append(row(has | intent, (1, 1, 1)))
        return rows

    def changed(self, rows: Rows) -> Rows:
        """A decision follows a new rule, or a cell changes and the decisions that were extents
        are closed again."""
        redefined = not self.dice.below(4)
        any_cell = range(self.width + self.decisions * self.order.inconsistent)
        after = rows if redefined else self.with_cell_changed(rows, any_cell)
        columns = _columns(after)
        old, new = (self._conditions(each).incidence for each in (rows, after))
        for index in range(self.width, len(columns)):
            if not self.order.inconsistent or old.is_extent(columns[index]):
                columns[index] = new.closure(columns[index])
        if redefined:
            rule = 1 << self.dice.below(self.width) | 1 << self.dice.below(self.width)
            columns[self.width + self.dice.below(self.decisions)] = new.extent(rule)
        return [tuple(column >> index & 1 for column in columns) for index in range(len(rows))]

    def assess(self, rows: Rows) -> Search[Assessment]:
        columns, context = _columns(rows), self._conditions(rows)
        incidence, decisions = context.incidence, columns[self.width :]
        extents = {incidence.all_objects}
        for column in decisions:
            extents |= {extent & column for extent in extents}
        shared = list(filter(incidence.is_extent, extents))
        clauses = minimal_sets((yield from clauses_keeping(incidence, in_table_order(shared))))
        unmet = self.order.inconsistent == (len(shared) == len(extents))
        constant = sum(column in (0, incidence.all_objects) for column in columns)
        irregular = sum(row in (0, incidence.all_attributes) for row in incidence.rows)
        repeated = len(rows) - len(set(rows)) + 2 * (len(columns) - len(set(columns)))
        dull = 4 * constant + 3 * max(_ENOUGH_EXTENTS - len(shared), 0)
        return Assessment(clauses, unmet, irregular + repeated + dull)

    def _conditions(self, rows: Rows) -> Context:
        columns = {str(index): bits for index, bits in enumerate(_columns(rows)[: self.width])}
        return Context.from_columns(Universe([""] * len(rows)), columns)


def _columns(rows: Rows) -> list[Bits]:
    return list(map(from_flags, zip(*rows, strict=True)))


DRAFTS = DecisionContexts
