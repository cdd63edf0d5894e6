"""Ganter's attribute exploration: questions to an expert, until the examples say all."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.core.names import Names, Universe
from reductlab.core.search import Progress
from reductlab.fca.model.basis import PseudoIntent, pseudo_intents
from reductlab.fca.model.context import Context
from reductlab.fca.model.implications import Implication, closure
from reductlab.tables.cells import clean
from reductlab.wording import comma


class Accepted(NamedTuple):
    premise: Names
    conclusion: Names


class Counterexample(NamedTuple):
    object: str
    attributes: Names


Answer: TypeAlias = Accepted | Counterexample


class Exploration:
    """Its whole state is the first context and the `answers`, which `saved` gives as JSON values.

    A refused answer raises `InputError` and changes nothing.
    """

    def __init__(self, context: Context, saved: Iterable[Mapping[str, Any]] = ()) -> None:
        self._first = context
        self._restart()
        for answer in saved:
            self.replay(answer)

    def _restart(self) -> None:
        self.context = self._first
        self.answers: list[Answer] = []
        self._questions: Iterator[Implication] | None = None
        self._question: Implication | None = None

    @property
    def question(self) -> Implication | None:
        """The first implication of the examples' basis that is not settled. None at the end."""
        if self._questions is None or self._question is None:
            # Taken out while it runs, so that a search that a limit ends is not taken as finished.
            questions, self._questions = self._questions or self._open_questions(), None
            self._question, self._questions = next(questions, None), questions
        return self._question

    @property
    def implications(self) -> list[Implication]:
        """Those accepted. At the end they are the basis of the whole domain."""
        extent = self.context.extent
        return [Implication(*each, len(extent(each.premise))) for each in self._accepted]

    @property
    def counterexamples(self) -> list[Counterexample]:
        return [answer for answer in self.answers if isinstance(answer, Counterexample)]

    def accept(self) -> None:
        question = self._asked()
        self.answers.append(Accepted(question.premise, question.conclusion))
        # The examples are as they were, so the search for questions goes on from where it stood.
        self._question = None

    def reject(self, name: str, attributes: Iterable[str]) -> None:
        """Refute the question by a new object with exactly these attributes."""
        premise, conclusion, _ = self._asked()
        has = self._ordered(attributes)
        if lacking := [each for each in premise if each not in has]:
            raise InputError("explore.error.lacks_premise", attribute=lacking[0])
        if set(conclusion) <= set(has):
            raise InputError("explore.error.has_conclusion", names=comma().join(conclusion))
        self._add(Counterexample(clean(name), has))

    def undo(self) -> None:
        """Take back the last answer, if there is one."""
        earlier = self.saved()[:-1]
        self._restart()
        for answer in earlier:
            self.replay(answer)

    def saved(self) -> list[dict[str, Any]]:
        """A counter-example also lists what it `lacks`, so that a later column is not assumed."""
        return [self._saved(answer) for answer in self.answers]

    def unanswered(self, saved: Any) -> Names:
        """The attributes that a saved counter-example neither has nor lacks, as they are new.

        One without `lacks`, as version 1 saved them, lacks all that it does not have.

        >>> exploration = Exploration(Context([["n", "even", "prime"], ["two", 1, 1]]))
        >>> exploration.unanswered({"object": "nine", "attributes": [], "lacks": ["even"]})
        ('prime',)
        """
        match saved:
            case {"object": str(), "attributes": [*has], "lacks": [*lacks]}:
                known = [*self._ordered(has), *lacks]
                return tuple(each for each in self.context.attributes.names if each not in known)
        return ()

    def replay(self, saved: Any) -> None:
        """Take one saved answer, after checking it against the examples as they are now."""
        match saved:
            case {"object": str(name), "attributes": [*has]}:
                if new := self.unanswered(saved):
                    raise InputError("explore.error.unanswered", name=name, attribute=new[0])
                self._add(Counterexample(clean(name), self._ordered(has)))
            case {"premise": [*premise], "conclusion": [*conclusion]}:
                answer = Accepted(self._ordered(premise), self._ordered(conclusion))
                if (witness := self.context.counterexample(*answer)) is not None:
                    raise InputError("explore.error.refuted", name=witness, **_sides(answer))
                self.answers.append(answer)
                self._questions = None
            case _:
                raise InputError("explore.error.not_an_answer")

    @property
    def _accepted(self) -> list[Accepted]:
        return [answer for answer in self.answers if isinstance(answer, Accepted)]

    def _saved(self, answer: Answer) -> dict[str, Any]:
        if isinstance(answer, Accepted):
            return answer._asdict()
        lacks = [each for each in self.context.attributes.names if each not in answer.attributes]
        return {**answer._asdict(), "lacks": lacks}

    def _asked(self) -> Implication:
        if (question := self.question) is None:
            raise InputError("explore.error.finished")
        return question

    def _ordered(self, attributes: Iterable[str]) -> Names:
        return self.context.attributes.decode(self.context.attributes.encode(attributes))

    def _add(self, example: Counterexample) -> None:
        context, has = self.context, set(example.attributes)
        if not example.object:
            raise InputError("explore.error.no_name")
        if example.object in context.objects.names:
            raise InputError("explore.error.name_taken", name=example.object)
        for accepted in self._accepted:
            if has.issuperset(accepted.premise) and not has.issuperset(accepted.conclusion):
                raise InputError("explore.error.breaks", name=example.object, **_sides(accepted))
        row = 1 << len(context.objects)
        columns = zip(context.attributes.names, context.incidence.columns, strict=True)
        self.context = Context.from_columns(
            Universe((*context.objects.names, example.object), "common.unknown_object"),
            {name: column | row if name in has else column for name, column in columns},
        )
        self.answers.append(example)
        self._questions = None

    def _open_questions(self) -> Iterator[Implication]:
        decode, settled = self.context.attributes.decode, set(self._accepted)
        for item in pseudo_intents(self.context.incidence):
            if isinstance(item, Progress) and item.done > limits.CONCEPTS:
                raise InputError("implications.error.too_many_intents", limit=limits.CONCEPTS)
            if isinstance(item, PseudoIntent):
                sides = Accepted(decode(item.premise), decode(item.closure ^ item.premise))
                if sides not in settled and not self._follows(sides):
                    yield Implication(*sides, item.extent.bit_count())

    def _follows(self, sides: Accepted) -> bool:
        accepted = (Implication(*each) for each in self._accepted)
        return closure(sides.premise, accepted).issuperset(sides.conclusion)


def with_attribute(saved: Mapping[str, Any], attribute: str, has: bool) -> dict[str, Any]:
    """A saved counter-example, once it is known whether it has an `unanswered` attribute.

    >>> with_attribute({"object": "nine", "attributes": [], "lacks": ["even"]}, "prime", False)
    {'object': 'nine', 'attributes': [], 'lacks': ['even', 'prime']}
    """
    side = "attributes" if has else "lacks"
    return {**saved, side: [*saved[side], attribute]}


def _sides(accepted: Accepted) -> dict[str, str]:
    return {side: ", ".join(names) or "∅" for side, names in accepted._asdict().items()}
