"""A formal context (U, A, I) and its derivation operators, in names."""

from collections.abc import Iterable
from typing import Self

from reductlab.core.bits import Bits, lowest, pick, union
from reductlab.core.names import Names, Universe
from reductlab.fca.model.incidence import Incidence
from reductlab.tables import Column, Table


class BaseContext:
    """What the algorithms need of a context. `Context` adds the methods that call them."""

    def __init__(self, objects: Universe, columns: dict[str, Bits]) -> None:
        self.objects = objects
        self.conditions: Names = tuple(columns)
        self.attributes = Universe(self.conditions)
        self.incidence = Incidence(list(columns.values()), len(objects))

    @classmethod
    def from_columns(cls, objects: Universe, columns: dict[str, Bits]) -> Self:
        """A context from bit sets, with no table to read.

        Args:
            objects: The objects.
            columns: For each attribute a bit set, in which bit i says that object i has it.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> Context.from_columns(animals.objects, {"bird": 0b00011}).extent("bird")
            ('owl', 'penguin')
        """
        context = cls.__new__(cls)
        BaseContext.__init__(context, objects, columns)
        return context

    def intent(self, objects: Iterable[str]) -> Names:
        """X*: the attributes that all these objects share.

        Args:
            objects: X, as a list of names or comma-separated text.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.intent(["owl", "bat"])
            ('flies', 'lungs')
        """
        return self.attributes.decode(self.incidence.intent(self.objects.encode(objects)))

    def extent(self, attributes: Iterable[str]) -> Names:
        """B*: the objects that have all these attributes.

        Args:
            attributes: B, as a list of names or comma-separated text.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.extent(["eggs", "lungs"])
            ('owl', 'penguin')
        """
        return self.objects.decode(self.incidence.extent(self.attributes.encode(attributes)))

    def is_extent(self, objects: Iterable[str]) -> bool:
        """Whether X** = X, so that some attributes pick out exactly these objects.

        Args:
            objects: X.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.is_extent("owl,bat"), animals.is_extent("owl,dolphin")
            (True, False)
        """
        return self.incidence.is_extent(self.objects.encode(objects))

    @property
    def is_regular(self) -> bool:
        """Whether every row and every column holds both a 0 and a 1.

        Xie and Gao assume it. Nothing here needs it.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.is_regular
            True
        """
        incidence = self.incidence
        everyone, with_all = incidence.all_objects, incidence.extent(incidence.all_attributes)
        rows_are_mixed = union(incidence.columns) == everyone and not with_all
        return rows_are_mixed and all(0 < column < everyone for column in incidence.columns)

    def subcontext(self, attributes: Iterable[str]) -> Self:
        """(U, B, I_B): the same objects with only these attributes.

        Args:
            attributes: B.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.subcontext("eggs,lungs").intent("owl")
            ('eggs', 'lungs')
        """
        columns = list(zip(self.attributes.names, self.incidence.columns, strict=True))
        kept = pick(columns, self.attributes.encode(attributes))
        return self.from_columns(self.objects, dict(kept))

    def counterexample(self, premise: Iterable[str], conclusion: Iterable[str]) -> str | None:
        """The first object that has the premise but not all of the conclusion, or None.

        Args:
            premise: The attributes P.
            conclusion: The attributes Q.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.counterexample(["eggs"], ["feathers"])
            'trout'
        """
        extent, encode = self.incidence.extent, self.attributes.encode
        against = extent(encode(premise)) & ~extent(encode(conclusion))
        return self.objects.names[lowest(against)] if against else None

    def holds(self, premise: Iterable[str], conclusion: Iterable[str]) -> bool:
        """Whether P → Q holds: P* ⊆ Q*, so that every object with P has Q.

        Args:
            premise: The attributes P.
            conclusion: The attributes Q.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.holds(["feathers"], ["eggs"])
            True
        """
        return self.counterexample(premise, conclusion) is None

    def to_table(self) -> Table:
        """The context as a table of 0 and 1, ready for `write_table`.

        Examples:
            >>> from reductlab import Context, example
            >>> animals = Context(example("birds-mammals"))
            >>> animals.subcontext("eggs,lungs").to_table()
            <Table: 5 × 2>
        """
        count = len(self.objects)
        columns = tuple(
            Column(name, list(format(column, f"0{count}b")[::-1]))
            for name, column in zip(self.attributes.names, self.incidence.columns, strict=True)
        )
        return Table(self.objects.names, columns, "")
