"""An exploration on the page. Its answers live in the view, so a saved view resumes it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from reductlab.errors import InputError
from reductlab.fca import Context, Exploration, Implication
from reductlab.names import Names
from reductlab.present.blocks import Block, Grid, Paragraph, Title, View
from reductlab.present.fca.rules import RuleList, implication
from reductlab.present.notation import attribute_set, focus, one_object
from reductlab.wording import say
from reductlab.wording.rich import Rich, name


@dataclass
class Answering(Block):
    """The buttons, and the form that sets `attempt` to a counter-example for Python to judge."""

    answers: Sequence[Any]
    question: dict[str, Names] | None
    attributes: Sequence[str]
    refusal: Rich | None


class Session:
    """The view's `answers` replayed, and then its `attempt`.

    An answer that an edit of the table has overturned is set aside, and stays in the view.
    """

    def __init__(self, context: Context, view: View) -> None:
        saved = view.get("answers")
        self.answers = list(saved) if isinstance(saved, list) else []
        self.exploration = Exploration(context)
        self.set_aside: list[Rich] = []
        self.refusal: Rich | None = None
        for number, answer in enumerate(self.answers, 1):
            try:
                self.exploration.replay(answer)
            except InputError as error:
                reason = name(str(error))
                self.set_aside.append(say("explore.set_aside", number=number, reason=reason))
        match view.get("attempt"):
            case {"object": str(new), "attributes": [*has]}:
                try:
                    self.exploration.reject(new, has)
                    self.answers.append(self.exploration.saved()[-1])
                except InputError as error:
                    self.refusal = say(error.key, **error.details)

    def blocks(self, view: View) -> Iterator[Block]:
        exploration = self.exploration
        yield from (Paragraph(text, "warning") for text in self.set_aside)
        yield from asking(exploration)
        question = exploration.question
        sides = {"premise": question[0], "conclusion": question[1]} if question else None
        yield Answering(self.answers, sides, exploration.context.attributes.names, self.refusal)
        yield from so_far(exploration, view)


def asking(exploration: Exploration) -> Iterator[Block]:
    question = exploration.question
    if question is None:
        yield Title(say("explore.finished.title"))
        yield Paragraph(say("explore.finished.text"), "good")
        return
    premise, conclusion, _ = question
    rule, number = implication(premise, conclusion), len(exploration.answers) + 1
    lit = focus(exploration.context.extent(premise), premise)
    yield Title(say("explore.question.title", number=number, rule=rule), lit)
    sides = {"premise": attribute_set(premise), "conclusion": attribute_set(conclusion)}
    yield Paragraph(say(_wording(question), **sides))


def _wording(question: Implication) -> str:
    if not question.support:
        return "explore.question.unseen"
    return "explore.question.text" if question.premise else "explore.question.always"


def so_far(exploration: Exploration, view: View) -> Iterator[Block]:
    if accepted := exploration.implications:
        yield Paragraph(say("explore.accepted", count=len(accepted)))
        yield RuleList(accepted, view, len(exploration.context.attributes))
    if examples := exploration.counterexamples:
        rows = [[one_object(each.object), attribute_set(each.attributes)] for each in examples]
        yield Grid([say("explore.counterexample"), say("explore.has")], rows)


def state(exploration: Exploration) -> dict[str, Any]:
    """The keys of the command's JSON."""
    question = exploration.question
    return {
        "implications": [each._asdict() for each in exploration.implications],
        "counterexamples": [each._asdict() for each in exploration.counterexamples],
        "question": question._asdict() if question else None,
        "complete": question is None,
    }


def session_bytes(exploration: Exploration) -> bytes:
    return json.dumps({"answers": exploration.saved()}, ensure_ascii=False, indent=1).encode()
