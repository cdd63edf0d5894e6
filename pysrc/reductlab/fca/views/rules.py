"""Implications and association rules: in notation, as a paged list, and as a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence

from reductlab.core.names import Names
from reductlab.fca import Association, Implication, Rules
from reductlab.teaching.controls import paginate
from reductlab.teaching.notation import attribute_set, focus, plain_set
from reductlab.teaching.pieces import Grid, Group, Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.wording import say
from reductlab.wording.rich import Rich, math, name, span

_PER_PAGE = 20
_LONG = 8

Rule = Implication | Association


def implication(premise: Names, conclusion: Names) -> Rich:
    arrow = math(attribute_set(premise), " → ", attribute_set(conclusion))
    return span(arrow, focus=focus(attributes=[*premise, *conclusion]))


def _figures(rule: Rule) -> list[Rich]:
    if isinstance(rule, Implication):
        return [[str(rule.support)]]
    # A rule with an exception must never read 100%.
    shown = min(rule.confidence, 0.99) if rule.support < rule.premise_support else 1
    return [[str(rule.support)], [f"{shown:.0%}"]]


class RuleList(Piece):
    """A page of rules on the screen, all of them on paper.

    A long conclusion that brings a premise up to all `attribute_count` attributes is said in words.
    """

    rules: Sequence[Rule]
    view: View
    attribute_count: int | None = None

    def on_screen(self) -> Piece:
        shown, pager = paginate(self.view, "rule_page", len(self.rules), _PER_PAGE)
        rules = (self.rules[index] for index in shown)
        rows = [[self._in_words(rule) or implication(*rule[:2]), *_figures(rule)] for rule in rules]
        return Group([*_grid(rows), *pager])

    def printable(self) -> Iterable[Piece]:
        rows = [[self._in_words(rule) or _plain(rule), *_figures(rule)] for rule in self.rules]
        # The figures go first, or one long rule would pad every other.
        return [
            Grid([*grid.head[1:], grid.head[0]], [[*row[1:], row[0]] for row in grid.rows])
            for grid in _grid(rows)
        ]

    def _in_words(self, rule: Rule) -> Rich | None:
        count = len(rule.conclusion)
        if count > _LONG and len(rule.premise) + count == self.attribute_count:
            return say("implications.everything", premise=attribute_set(rule.premise), count=count)
        return None


def _plain(rule: Rule) -> Rich:
    return name(" → ".join(map(plain_set, rule[:2])))


def _grid(rows: list[list[Rich]]) -> list[Grid]:
    head = [say(f"implications.head.{key}") for key in ("rule", "support", "confidence")]
    return [Grid(head[: len(rows[0])], rows)] if rows else []


def association_list(
    found: Rules[Association], support: int, confidence: str, view: View
) -> Iterator[Piece]:
    if found.complete:
        key = "implications.associations.count"
        yield Paragraph(say(key, count=len(found), support=support, confidence=confidence))
    else:
        yield Paragraph(say("implications.associations.cut_short", count=len(found)), "warning")
    yield RuleList(found.rules, view)


def rules_table(name: str, rules: Iterable[Rule], figures: Sequence[str]) -> ResultTable:
    """A row for each rule: its two sides, and then the fields that `figures` names."""
    head = [say(f"implications.head.{key}") for key in ("premise", "conclusion", *figures)]
    rows = (
        [
            " ∧ ".join(rule.premise),
            " ∧ ".join(rule.conclusion),
            *(getattr(rule, f) for f in figures),
        ]
        for rule in rules
    )
    return ResultTable(name, say(f"results.title.{name}"), head, rows)
