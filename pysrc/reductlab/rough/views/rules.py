"""Decision rules as a table, on the screen and in files."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TypedDict

from reductlab.core.names import Names
from reductlab.rough import Rule
from reductlab.rough.model.coded import CodedTable
from reductlab.teaching.controls import paginate
from reductlab.teaching.notation import focus, symbol
from reductlab.teaching.pieces import Grid, Paragraph, Piece, View
from reductlab.teaching.results import Cell, ResultTable
from reductlab.wording import plain, say
from reductlab.wording.rich import Rich, joined, math, name, span

_PER_PAGE = 15
_LIT_UP_TO = 2_000
_MEASURES = ("kind", "support", "confidence", "coverage")


class RuleCard(TypedDict):
    text: Rich
    certain: bool
    badge: Rich
    measures: Rich


class RuleCards(Piece):
    items: Sequence[RuleCard]
    pager: Sequence[Piece]


class RuleTable(Piece):
    """A page of rules on the screen, all of them on paper."""

    data: CodedTable
    rules: Sequence[Rule]
    view: View

    def on_screen(self) -> Piece:
        shown, pager = paginate(self.view, "rule_page", len(self.rules), _PER_PAGE)
        return RuleCards([self._item(self.rules[index]) for index in shown], pager)

    def printable(self) -> Iterable[Piece]:
        head = [say(f"rough.rules.head.{key}") for key in ("rule", *_MEASURES)]
        rows = [[_implication(rule), say(_kind(rule)), *_measures(rule)] for rule in self.rules]
        return [Grid(head, rows)]

    def _item(self, rule: Rule) -> RuleCard:
        """Pointing at a rule lights up the objects that match its conditions."""
        data = self.data
        wanted = [(data.attributes.names.index(a), v) for a, v in rule.conditions.items()]
        objects = range(len(data.rows) if len(data.rows) <= _LIT_UP_TO else 0)
        matching = (x for x in objects if all(data.value(x, a) == v for a, v in wanted))
        lit = focus(data.names(matching), list(rule.conditions))
        measures = dict(zip(_MEASURES[1:], _measures(rule), strict=True))
        return {
            # On a narrow screen a rule breaks between its conditions, not inside one.
            "text": span(_implication(rule, "\xa0=\xa0"), focus=lit),
            "certain": rule.certain,
            "badge": say(_kind(rule)),
            "measures": say("rough.rules.measures", **measures),
        }


def rule_count(rules: Sequence[Rule]) -> Paragraph:
    certain = sum(rule.certain for rule in rules)
    return Paragraph(say("rough.rules.count", certain=certain, possible=len(rules) - certain))


def _implication(rule: Rule, equals: str = " = ") -> Rich:
    left, right = (
        joined(" ∧ ", (joined(equals, [symbol(a), name(value)]) for a, value in side.items()))
        for side in (rule.conditions, rule.decision)
    )
    return math(left or name(plain("rough.rules.always")), " → ", right)


def _measures(rule: Rule) -> list[Rich]:
    return [[str(rule.support)], [_decimal(rule.confidence)], [_decimal(rule.coverage)]]


def _decimal(share: Fraction) -> str:
    """Rounding must not make a possible rule look certain."""
    return f"{float(share) if share == 1 else min(float(share), 0.999):.3g}"


def _kind(rule: Rule) -> str:
    return "rough.rules.certain" if rule.certain else "rough.rules.possible"


def rules_table(rules: Sequence[Rule], using: Names, decision: Names) -> ResultTable:
    """A column for each attribute, empty where the rule has dropped it."""

    def rows() -> Iterator[list[Cell]]:
        for rule in rules:
            values = [*map(rule.conditions.get, using), *rule.decision.values()]
            shares = float(rule.confidence), float(rule.coverage)
            yield [*values, say(_kind(rule)), rule.support, *shares]

    head: list[Cell] = [*using, *decision, *(say(f"rough.rules.head.{key}") for key in _MEASURES)]
    return ResultTable("rules", say("rough.rules.title"), head, rows())
