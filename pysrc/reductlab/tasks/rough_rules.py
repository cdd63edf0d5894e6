"""The decision rules of a table, on a shortest reduct or on the attributes that are named."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.names import Names
from reductlab.present.blocks import Block, Paragraph, View, on_paper
from reductlab.present.controls import Downloads
from reductlab.present.notation import attribute_set
from reductlab.present.rough.outcome import CUT, RoughOutcome, open_table
from reductlab.present.rough.reducts import verdict
from reductlab.present.rough.rules import RuleTable, rule_count, rules_csv
from reductlab.rough import Rule
from reductlab.rough.rules import decision_rules
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import File, Option, Options, Outcome, Task
from reductlab.wording import say


@dataclass
class Induced(RoughOutcome):
    using: Names
    proved_shortest: bool | None
    """None when the user chose the attributes."""
    about_using: list[Block]
    rules: list[Rule]

    def answer_keys(self) -> dict[str, Any]:
        rules = (
            {
                "conditions": rule.conditions,
                "decision": rule.decision,
                "certain": rule.certain,
                "support": rule.support,
                "confidence": float(rule.confidence),
                "coverage": float(rule.coverage),
            }
            for rule in self.rules
        )
        return {"using": self.using, "proved_shortest": self.proved_shortest, "rules": rules}

    def answer(self, view: View) -> Iterator[Block]:
        yield from self.about_using
        yield rule_count(self.rules)
        yield RuleTable(self.model.coded, self.rules, view)
        yield Downloads([("csv", ["CSV"]), ("latex", ["LaTeX"])])

    def export(self, name: str, view: View) -> File:
        if name == "csv":
            data = rules_csv(self.rules, self.using, self.model.decision)
            return File("rules.csv", "text/csv", data)
        if name == "latex":
            from reductlab.present.handout import Section
            from reductlab.present.latex import to_latex

            section = Section(0, "", say("rough.rules.title"), list(on_paper(self.report({}))))
            return File("rules.tex", "application/x-tex", to_latex([section]).encode())
        return super().export(name, view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    data, reduction = model.coded, model.reduction()
    about: list[Block]
    shortest = None
    if options["using"] is not None:
        using = data.choose(options["using"])
        names = data.attributes.decode(using)
        about = list(verdict(reduction, names, (yield from reduction.check(using))))
    else:
        names, shortest = yield from reduction.short()
        using = data.attributes.encode(names)
        key = "shortest" if shortest else "short"
        about = [Paragraph(say(f"rough.rules.{key}", set=attribute_set(names)))]
    return Induced(model, names, shortest, about, (yield from decision_rules(data, using)))


_USING = Option("using", "rough.rules.using", "columns", follows="reduct")

TASK = Task(_run, [_USING, CUT], exports=("csv", "latex"))
