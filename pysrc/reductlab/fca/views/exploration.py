"""An exploration on the page. Its answers live in the view, so a saved view resumes it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self, TypedDict

from reductlab.core.errors import InputError
from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.fca import Context, Exploration, Implication
from reductlab.fca.model.exploration import search_question, with_attribute
from reductlab.fca.views.rules import RuleList, implication
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute_set, focus, one_object
from reductlab.teaching.pieces import Grid, Paragraph, Piece, Title, View
from reductlab.wording import say
from reductlab.wording.rich import Rich, name


class AskedImplication(TypedDict):
    premise: Names
    conclusion: Names


class Completions(TypedDict):
    yes: Sequence[Any]
    no: Sequence[Any]


class Answering(Piece):
    """The buttons, and the form that sets `attempt` to a counter-example for Python to judge."""

    answers: Sequence[Any]
    question: AskedImplication | None
    attributes: Sequence[str]
    refusal: Rich | None
    judged: tuple[Any, Any] | None
    """The view's answers and attempt, if the page is to store `answers` in their place."""
    completions: Completions | None
    """While a new column is asked about, the answers after "yes" and after "no"."""


class MissingMark(NamedTuple):
    """The answer at this position is a counter-example that is older than the attribute."""

    position: int
    attribute: str


class Session:
    """The view's `answers` replayed. `find` also judges its `attempt`, which the page then removes.

    An answer that an edit of the table has overturned is set aside, and stays in the view.
    """

    def __init__(self, context: Context, view: View) -> None:
        saved = view.get("answers")
        self.answers = list(saved) if isinstance(saved, list) else []
        self.exploration = Exploration(context)
        self._attributes = context.attributes.names
        self.set_aside: dict[int, Rich] = {}
        self.gaps: list[MissingMark] = []
        self.refusal: Rich | None = None
        for position in range(len(self.answers)):
            self._replay(position)
        unchanged = view.get("attempt") is None and self.answers == (saved or [])
        self._judged = None if unchanged else (saved, view.get("attempt"))

    @classmethod
    def find(cls, context: Context, view: View) -> Search[Self]:
        """The session after the attempt, which is judged against the question that was open."""
        session = cls(context, view)
        match view.get("attempt"):
            case {"object": str(new), "attributes": [*has]}:
                try:
                    yield from search_question(session.exploration)
                    session.exploration.reject(new, has)
                    session.answers.append(session.exploration.saved()[-1])
                except InputError as error:
                    session.refusal = say(error.key, **error.details)
        return session

    @property
    def fitting(self) -> list[Any]:
        """The answers that are not set aside."""
        return [each for at, each in enumerate(self.answers) if at not in self.set_aside]

    def pieces(self, view: View) -> Iterator[Piece]:
        exploration, sides, completions = self.exploration, None, None
        yield from (Paragraph(text, "warning") for text in self.set_aside.values())
        if self.gaps:
            position, attribute = self.gaps[0]
            yield from asking_about(self.answers[position]["object"], attribute)
            completions = Completions(yes=self._completed(True), no=self._completed(False))
        else:
            question = yield from meanwhile(search_question(exploration))
            yield from asking(exploration)
            if question:
                sides = AskedImplication(premise=question.premise, conclusion=question.conclusion)
        yield Answering(
            self.answers, sides, self._attributes, self.refusal, self._judged, completions
        )
        yield from so_far(exploration, view)

    def _replay(self, position: int) -> None:
        answer = self.answers[position]
        try:
            if new := self.exploration.unanswered(answer):
                self.gaps.append(MissingMark(position, new[0]))
                return
            self.exploration.replay(answer)
        except InputError as error:
            reason = name(str(error))
            self.set_aside[position] = say("explore.set_aside", number=position + 1, reason=reason)
            return
        # Version 1 has no "lacks". A deleted column leaves it, as a new one may get its name.
        if "object" in answer and "premise" not in answer:
            lacks = [a for a in self._attributes if a not in answer["attributes"]]
            self.answers[position] = {**answer, "lacks": lacks}

    def _completed(self, has: bool) -> Sequence[Any]:
        position, attribute = self.gaps[0]
        answers = list(self.answers)
        answers[position] = with_attribute(answers[position], attribute, has)
        return answers


def asking_about(counterexample: str, attribute: str) -> Iterator[Piece]:
    yield Title(say("explore.new_column.title", name=counterexample, attribute=attribute))
    yield Paragraph(say("explore.new_column.text"))


def asking(exploration: Exploration) -> Iterator[Piece]:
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


def so_far(exploration: Exploration, view: View) -> Iterator[Piece]:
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


def session_bytes(answers: Sequence[Any]) -> bytes:
    return json.dumps({"answers": answers}, ensure_ascii=False, indent=1).encode()
