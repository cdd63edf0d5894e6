"""All that follows from a set of attributes, under the basis or under typed implications."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from reductlab import limits
from reductlab.errors import InputError
from reductlab.fca import Implication
from reductlab.fca.chaining import Chain, parse_implications, typed_attributes
from reductlab.fca.implications import search_basis
from reductlab.present.blocks import Block, Paragraph, View
from reductlab.present.fca.rules import RuleList
from reductlab.present.fca.setting import Setting
from reductlab.present.notation import attribute_set
from reductlab.search import Search
from reductlab.steps import Step
from reductlab.tables import Table
from reductlab.tasks import Option, Options, Outcome, Task
from reductlab.wording import say


@dataclass
class Chained(Outcome):
    setting: Setting
    chain: Chain
    typed: bool

    def to_json(self) -> dict[str, Any]:
        chain = self.chain
        used = [step.implication._asdict() for step in chain.applied]
        keys = self.setting.roles.keys()
        return {**keys, "set": chain.start, "closure": chain.closure, "used": used}

    def report(self, view: View) -> Iterator[Block]:
        start, closure = attribute_set(self.chain.start), attribute_set(self.chain.closure)
        yield self.setting.roles
        key = "implications.closure.typed" if self.typed else "implications.closure.basis"
        yield Paragraph(say(key, set=start, closure=closure), "good")
        if used := [step.implication for step in self.chain.applied]:
            yield Paragraph(say("implications.closure.used", count=len(used)))
            yield RuleList(used, view)

    def derivation(self) -> Step:
        import reductlab.present.fca.chaining  # noqa: F401  (registers the frames)

        return self.chain


def _run(table: Table, options: Options) -> Search[Outcome]:
    setting, start = Setting.of_all_columns(table), typed_attributes(table, options["set"])
    context, text = setting.conditions, str(options["under"] or "").strip()
    implications: Sequence[Implication]
    if text:
        implications = parse_implications(table, context, text)
    else:
        basis = yield from search_basis(context, limits.RULES)
        if not basis.complete:
            raise InputError("implications.error.basis_too_large", option="under")
        implications = basis.rules
    return Chained(setting, Chain(context.attributes, start, implications), bool(text))


_OPTIONS = [
    Option("set", "implications.option.set", "columns"),
    Option("under", "implications.option.under", "text"),
]

TASK = Task(_run, _OPTIONS, context=True, steps=True)
