"""Ganter's attribute exploration: questions to an expert, until the examples say all."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.core.names import Names, Universe
from reductlab.core.search import Progress, Search, finish
from reductlab.fca.model.basis import pseudo_intents
from reductlab.fca.model.context import Context, as_context
from reductlab.fca.model.implications import Implication, closure
from reductlab.tables.cells import as_text, clean
from reductlab.wording import comma


class Accepted(NamedTuple):
    """The answer yes: the implication holds in the whole domain."""

    premise: Names
    conclusion: Names


class Counterexample(NamedTuple):
    """The answer no: a new object, with all the attributes that it has."""

    object: str
    attributes: Names


Answer: TypeAlias = Accepted | Counterexample


class Exploration:
    """Attribute exploration: find the implications of a whole domain by asking an expert.

    Each `question` is an implication that holds in the examples so far. The expert accepts it,
    or rejects it with a counter-example. A refused answer raises `InputError` and changes nothing.

    Args:
        context: The first examples: a `Context`, or anything that one can be made from.
        saved: Earlier answers to go on from, as `saved` gave them.

    Attributes:
        context: The first examples and the counter-examples.
        answers: The answers so far, in order.

    Examples:
        >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
        >>> exploration.reject("three", ["prime"])
        >>> exploration.reject("four", ["even"])
        >>> exploration.question is None, exploration.context.objects
        (True, ('two', 'three', 'four'))

    References:
        Ganter's attribute exploration.
    """

    def __init__(self, context: Any, saved: Iterable[Mapping[str, Any]] = ()) -> None:
        self._first = as_context(context)
        if not isinstance(saved, Iterable):
            raise InputError("explore.error.not_an_answer")
        self._start_from(saved)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._first, self.saved())

    def _start_from(self, saved: Iterable[Mapping[str, Any]]) -> None:
        self.context = self._first
        self.answers: list[Answer] = []
        self._questions: Iterator[Implication | Progress] | None = None
        self._question: Implication | None = None
        for answer in saved:
            self.replay(answer)

    @property
    def question(self) -> Implication | None:
        """The first implication of the examples' basis that is not settled. None at the end.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.question
            Implication(premise=(), conclusion=('even', 'prime'), support=1)
        """
        return finish(search_question(self))

    @property
    def implications(self) -> list[Implication]:
        """Those accepted. At the end they are the basis of the whole domain.

        Examples:
            >>> from reductlab import Context
            >>> numbers = Exploration(Context([["U", "even", "prime"], ["two", 1, 1]]))
            >>> numbers.reject("three", ["prime"])
            >>> numbers.accept()
            >>> numbers.implications
            [Implication(premise=(), conclusion=('prime',), support=2)]
        """
        extent = self.context.extent
        return [Implication(*each, len(extent(each.premise))) for each in self._accepted]

    @property
    def counterexamples(self) -> list[Counterexample]:
        """The objects that were added to refute a question, in order.

        Examples:
            >>> from reductlab import Context
            >>> numbers = Exploration(Context([["U", "even", "prime"], ["two", 1, 1]]))
            >>> numbers.reject("three", ["prime"])
            >>> len(numbers.counterexamples)
            1
        """
        return [answer for answer in self.answers if isinstance(answer, Counterexample)]

    def accept(self) -> None:
        """Answer that the question holds in the whole domain.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.reject("three", ["prime"])
            >>> exploration.accept()
            >>> exploration.implications
            [Implication(premise=(), conclusion=('prime',), support=2)]
        """
        question = self._asked()
        self.answers.append(Accepted(question.premise, question.conclusion))
        # The examples are as they were, so the search for questions goes on from where it stood.
        self._question = None

    def reject(self, name: str, attributes: Iterable[str]) -> None:
        """Refute the question by a new object.

        Args:
            name: A name that no example has.
            attributes: All that the object has: the premise, but not all of the conclusion.

        Raises:
            InputError: If the object does not refute the question, breaks an accepted
                implication or repeats a name.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.reject("three", ["prime"])
            >>> exploration.counterexamples
            [Counterexample(object='three', attributes=('prime',))]
        """
        premise, conclusion, _ = self._asked()
        has = self._ordered(attributes)
        if lacking := [each for each in premise if each not in has]:
            raise InputError("explore.error.lacks_premise", attribute=lacking[0])
        if set(conclusion) <= set(has):
            raise InputError("explore.error.has_conclusion", names=comma().join(conclusion))
        self._add(Counterexample(clean(as_text(name)), has))

    def undo(self) -> None:
        """Take back the last answer, if there is one.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.accept()
            >>> exploration.undo()
            >>> exploration.answers
            []
        """
        self._start_from(self.saved()[:-1])

    def saved(self) -> list[dict[str, Any]]:
        """The answers as JSON values, from which a new `Exploration` can go on.

        A counter-example also lists what it `lacks`, so that nothing is assumed of a later column.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.reject("three", ["prime"])
            >>> exploration.saved()
            [{'object': 'three', 'attributes': ('prime',), 'lacks': ['even']}]
        """
        return [self._saved(answer) for answer in self.answers]

    def unanswered(self, saved: Any) -> Names:
        """The attributes that a saved counter-example neither has nor lacks, as they are new.

        Args:
            saved: One item of `saved()`. Without `lacks`, as version 1 saved them, it lacks all
                that it does not have.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.unanswered({"object": "nine", "attributes": [], "lacks": ["even"]})
            ('prime',)
        """
        match saved:
            case {"object": str(), "attributes": [*has], "lacks": [*lacks]}:
                known = [*self._ordered(has), *lacks]
                return tuple(each for each in self.context.attributes.names if each not in known)
        return ()

    def replay(self, saved: Any) -> None:
        """Take one saved answer, after checking it against the examples as they are now.

        Args:
            saved: One item of `saved()`.

        Examples:
            >>> exploration = Exploration([["number", "even", "prime"], ["two", 1, 1]])
            >>> exploration.replay({"object": "four", "attributes": ["even"], "lacks": ["prime"]})
            >>> exploration.question.conclusion
            ('even',)
        """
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

    def _open_questions(self) -> Iterator[Implication | Progress]:
        decode, settled = self.context.attributes.decode, set(self._accepted)
        for item in pseudo_intents(self.context.incidence):
            if isinstance(item, Progress):
                if item.done > limits.CONCEPTS:
                    raise InputError("implications.error.too_many_intents", limit=limits.CONCEPTS)
                yield item
            else:
                sides = Accepted(decode(item.premise), decode(item.closure ^ item.premise))
                if sides not in settled and not self._follows(sides):
                    yield Implication(*sides, item.extent.bit_count())

    def _follows(self, sides: Accepted) -> bool:
        return closure(sides.premise, self._accepted).issuperset(sides.conclusion)


def search_question(exploration: Exploration) -> Search[Implication | None]:
    if exploration._questions is None or exploration._question is None:
        # Taken out while it runs, so that a search that is cut off is not taken as finished.
        questions = exploration._questions or exploration._open_questions()
        exploration._questions = None
        while isinstance(item := next(questions, None), Progress):
            yield item
        exploration._question, exploration._questions = item, questions
    return exploration._question


def with_attribute(saved: Mapping[str, Any], attribute: str, has: bool) -> dict[str, Any]:
    """A saved counter-example, once it is known whether it has an `unanswered` attribute.

    >>> with_attribute({"object": "nine", "attributes": [], "lacks": ["even"]}, "prime", False)
    {'object': 'nine', 'attributes': [], 'lacks': ['even', 'prime']}
    """
    side = "attributes" if has else "lacks"
    return {**saved, side: [*saved[side], attribute]}


def _sides(accepted: Accepted) -> dict[str, str]:
    return {side: ", ".join(names) or "∅" for side, names in accepted._asdict().items()}
