"""Drafts of decision tables."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from reductlab.core.bits import Bits, is_subset, union
from reductlab.core.errors import InputError
from reductlab.core.hitting import forced
from reductlab.core.search import Search
from reductlab.rough.model.blocks import Blocks, difference
from reductlab.rough.model.clauses import minimal_cells
from reductlab.rough.model.labels import BETA, numbered_labels, read_beta
from reductlab.rough.model.separation import LabelledRows
from reductlab.teaching.drafts import Assessment, Drafts, Order, Rows

_BETA = read_beta(BETA)
_COMPARED = 80
_ATTEMPTS = 4


class DecisionTables(Drafts):
    values = 3
    decisions = 1
    sorts = ("inconsistent", "hu_fails")

    @classmethod
    def check(cls, order: Order) -> None:
        if order.hu_fails and order.objects < 4:
            raise InputError("rough.worksheet.impossible.hu")
        # Conflicting blocks need no cell between them. A reduct picks an attribute from each cell.
        cells = comb(order.objects - _conflicts(order), 2) - comb(_conflicts(order), 2)
        if order.reducts and cells < 10 and order.reducts > (most := order.attributes**cells):
            raise InputError("rough.worksheet.impossible.cells", cells=cells, most=most)

    def spelt(self, column: Sequence[int]) -> list[str]:
        """Values are only names, so each column can have them in another order."""
        names = self.dice.shuffled(map(str, range(self.values)))
        return [names[value] for value in column]

    def realised(self, clauses: list[Bits]) -> Rows | None:
        """A row of zeros, and for each clause a row with another decision that differs there."""
        conflicts, columns = _conflicts(self.order), range(self.width)
        zeros = (0,) * self.width
        blocks = [zeros]
        if self.order.hu_fails:
            # Hu takes an attribute that separates two conflicting blocks, although none need it.
            spare = [a for a in columns if not forced(clauses) >> a & 1]
            if not spare:
                return None
            blocks.append(tuple(2 * (a == spare[0]) for a in columns))
        rows = [(*block, decision) for block in blocks for decision in range(2 if conflicts else 1)]
        rows += [(*(clause >> a & 1 for a in columns), 1) for clause in clauses]
        if len(rows) > self.order.objects:
            return None
        boundary, used = set(blocks[:conflicts]), union(clauses)
        while len(rows) < self.order.objects:
            fresh = self._harmless(rows, clauses, boundary) if len(rows) < _COMPARED else None
            rows.append(fresh or self._variant(self.dice.pick(rows), used, boundary))
        return rows

    def _harmless(
        self, rows: Rows, clauses: list[Bits], boundary: set[tuple[int, ...]]
    ) -> tuple[int, ...] | None:
        """A new row whose cells are all absorbed by the clauses."""
        for _ in range(_ATTEMPTS):
            new = self.random_values(self.width)
            cells = [difference(new, row) for row in rows]
            close = {
                None if row[:-1] in boundary else row[-1]
                for row, cell in zip(rows, cells, strict=True)
                if not any(is_subset(clause, cell) for clause in clauses)
            }
            if len(close) <= 1 and (decision := (*close, self.dice.below(2))[0]) is not None:
                return (*new, decision)
        return None

    def _variant(
        self, row: tuple[int, ...], used: Bits, boundary: set[tuple[int, ...]]
    ) -> tuple[int, ...]:
        """Attributes that are in no clause can take any values."""
        if row[:-1] in boundary:
            return row
        other = self.random_values(self.width)
        return (*((row if used >> a & 1 else other)[a] for a in range(self.width)), row[-1])

    def changed(self, rows: Rows) -> Rows:
        if _conflicts(self.order) and not self.dice.below(4):
            return self._with_conflict(rows)
        after = self.with_cell_changed(rows, range(self.width + 1))
        old, new = next((x, y) for x, y in zip(rows, after, strict=True) if x != y)
        if _conflicts(self.order) and old[-1] == new[-1]:
            # A block moves as one, or its conflict would be lost.
            return [(*new[:-1], row[-1]) if row[:-1] == old[:-1] else row for row in rows]
        return after

    def _with_conflict(self, rows: Rows) -> Rows:
        model, index = self.dice.pick(rows), self.dice.below(len(rows))
        return [*rows[:index], (*model[:-1], (model[-1] + 1) % self.values), *rows[index + 1 :]]

    def assess(self, rows: Rows) -> Search[Assessment]:
        blocks = Blocks([row[:-1] for row in rows], [row[-1] for row in rows])

        def separation(keep: str) -> LabelledRows:
            return LabelledRows(blocks.rows, numbered_labels(blocks, keep, _BETA))

        problem = separation("positive-region")
        core = yield from problem.core()
        conflicts = blocks.positive.count(False)
        wanted = _conflicts(self.order)
        unmet = max(wanted - conflicts, 0) if wanted else conflicts
        if self.order.hu_fails:
            unmet += (yield from separation("discernibility").core()) == core
        clauses = yield from minimal_cells(problem, core)
        constant = sum(len(set(column)) == 1 for column in zip(*rows, strict=True))
        repeated = len(rows) - len(set(rows))
        dull = (len(clauses) < 2) + (not clauses) + max(conflicts - 2, 0)
        lopsided = max(max(Counter(row[-1] for row in rows).values()) - 2 * len(rows) // 3, 0)
        return Assessment(clauses, unmet, constant + repeated + dull + lopsided)


def _conflicts(order: Order) -> int:
    """How many blocks must hold two decisions."""
    return 2 if order.hu_fails else int(order.inconsistent)


DRAFTS = DecisionTables
