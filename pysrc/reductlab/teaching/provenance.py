"""What an export was made under, so that it can be understood and repeated away from the screen."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reductlab.teaching.results import yes_or_no
from reductlab.teaching.task import CUT_SHORT, Option, Options, Outcome, load_task, wording_key
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, name


class Provenance(NamedTuple):
    title: Rich
    facts: Sequence[tuple[Rich, Rich]]


def provenance(task: str, given: Options, outcome: Outcome) -> Provenance:
    """The task's title, what the outcome assumes, and every option, defaults included."""
    facts = [*outcome.assumptions(), *option_facts(load_task(task).options, given)]
    if outcome.status() == CUT_SHORT:
        facts.append((say("results.partial.label"), say("results.partial.text")))
    return Provenance(say(f"{wording_key(task)}.title"), facts)


def option_facts(options: Sequence[Option], given: Options) -> Iterator[tuple[Rich, Rich]]:
    """An option with a control of its own may have moved since, so the outcome states it."""
    for option in options:
        value = option.parse(given.get(option.name))
        if value is not None and not (option.command_only or option.own_control):
            yield say(f"{option.wording}.label"), _worded(option, value)


def _worded(option: Option, value: Any) -> Rich:
    if option.kind == "flag":
        return yes_or_no(value)
    if option.kind == "choice":
        return say(f"{option.wording}.{value}")
    return joined(comma(), map(name, value)) if isinstance(value, list) else name(str(value))
