"""Finding a table that meets an order.

A small table starts at random and is changed a cell at a time, keeping each change that brings it
no further from the order. Where that fails, one is built from clauses that have the right number
of reducts. Effort is counted in cells and clauses, not in seconds, so every machine agrees.
"""

from typing import NamedTuple

from reductlab.core.errors import InputError
from reductlab.core.hitting import minimal_hitting_sets
from reductlab.core.search import Progress, Search, finish
from reductlab.exercises.generator.clauses import candidates
from reductlab.tables import Column, Table
from reductlab.teaching.dice import Dice
from reductlab.teaching.drafts import Drafts, Order, Rows, drafts_of

_SMALL = 300
_FIRST_EFFORT = 15_000
_LAST_EFFORT = 90_000
_STARTS = 4
_COST_OF_A_TRY = 40
_FEW_REDUCTS = 4
_MANY_REDUCTS = 1
"""The distance of a table that meets an order for any number of reducts, but has very many."""


class _Draft(NamedTuple):
    distance: int
    """From the order, which is met at 0."""
    blemishes: int
    rows: Rows


def generate(order: Order, seed: int) -> Table:
    """A table made to order, for an exercise. Its rows are not a random sample.

    It has the conditions c1, c2, … and the decision d1, or d1 to d3 if it is a context.

    Args:
        order: What the table must be like.
        seed: The same order and seed give the same table on every platform.

    Raises:
        InputError: If none was found within a fixed effort. More objects make it easier.

    Examples:
        >>> from reductlab import DecisionTable
        >>> table = generate(Order("rough", objects=6, attributes=4, reducts=3), seed=1)
        >>> len(DecisionTable(table).reducts())
        3
    """
    return finish(search_table(order, seed))


def search_table(order: Order, seed: int) -> Search[Table]:
    drafts = drafts_of(order.model)(order, Dice(seed))
    if order.objects * order.attributes <= _SMALL:
        draft = yield from _best_of_several(drafts, _FIRST_EFFORT)
        if not draft.distance:
            return _table(drafts, draft.rows)
    if rows := _built(drafts):
        if order.objects * order.attributes <= _SMALL:
            rows = (yield from _improve(drafts, rows, _FIRST_EFFORT)).rows
        return _table(drafts, rows)
    if order.objects * order.attributes <= 4 * _SMALL:
        draft = yield from _best_of_several(drafts, _LAST_EFFORT)
        if draft.distance <= (0 if order.reducts else _MANY_REDUCTS):
            return _table(drafts, draft.rows)
    raise InputError("generate.not_found")


def _best_of_several(drafts: Drafts, effort: int) -> Search[_Draft]:
    width, found = drafts.width + drafts.decisions, []
    for _ in range(_STARTS):
        rows = [drafts.random_values(width) for _ in range(drafts.order.objects)]
        found.append((yield from _improve(drafts, rows, effort)))
        if found[-1][:2] == (0, 0):
            break
    return min(found)


def _built(drafts: Drafts) -> Rows | None:
    order, dice = drafts.order, drafts.dice
    counts = [order.reducts] if order.reducts else [*dice.shuffled(range(2, _FEW_REDUCTS + 1)), 1]
    for reducts in counts:
        for clauses in dice.shuffled(candidates(reducts, order.attributes, order.objects - 1)):
            if rows := drafts.realised(clauses):
                return rows
    # With no clause at all, the one reduct of a decision table is empty.
    return drafts.realised([]) if 1 in counts else None


def _improve(drafts: Drafts, rows: Rows, effort: int) -> Search[_Draft]:
    wanted = drafts.order.reducts
    best, spent = None, 0
    while best is None or (spent < effort and best[:2] != (0, 0)):
        yield Progress("generate.progress.table", spent, effort)
        clauses, unmet, blemishes = yield from drafts.assess(rows)
        enough = 2 * (wanted or _FEW_REDUCTS) + 2
        reducts = len((yield from minimal_hitting_sets(clauses, enough)).sets)
        if wanted:
            draft = _Draft(unmet * enough + abs(reducts - wanted), blemishes, rows)
        else:
            surplus = max(reducts - _FEW_REDUCTS, 2 * (reducts < 2))
            distance = 2 * unmet + _MANY_REDUCTS * (reducts == enough)
            draft = _Draft(distance, blemishes + surplus, rows)
        if best is None or draft[:2] <= best[:2]:
            best = draft
        spent += _COST_OF_A_TRY + len(rows) * len(rows[0]) + 2 * (len(clauses) + reducts)
        rows = drafts.changed(best.rows)
    return best


def _table(drafts: Drafts, rows: Rows) -> Table:
    """Shuffled, so that nothing shows how it was made."""
    dice, width = drafts.dice, drafts.width
    values = list(zip(*dice.shuffled(rows), strict=True))
    columns = [
        Column(f"{letter}{number}", drafts.spelt(column))
        for letter, side in (("c", values[:width]), ("d", values[width:]))
        for number, column in enumerate(dice.shuffled(side), 1)
    ]
    objects = [str(number) for number in range(1, len(rows) + 1)]
    return Table(objects, tuple(columns), "U", tuple(column.name for column in columns[width:]))
