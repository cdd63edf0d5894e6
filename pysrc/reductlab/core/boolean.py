"""Multiplying out a monotone Boolean function by distribution and absorption, as steps.

A term is a conjunction of attributes, a factor a disjunction of terms, and the function the
conjunction of its factors. This is the route that a learner follows; `hitting` gives the answers.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeAlias

from reductlab.core import limits
from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, in_table_order, is_subset
from reductlab.core.names import Names, Universe
from reductlab.core.steps import LazySteps, Step

Terms: TypeAlias = Sequence[Bits]


class Expansion:
    """The running product of `count` factors. `factor` gives None for one too long to list."""

    def __init__(
        self, attributes: Universe, count: int, factor: Callable[[int], Terms | None]
    ) -> None:
        self.attributes = attributes
        self.count = count
        self._factor = factor
        self._multiplications: list[Multiply] = []
        self._products = 0

    def step(self, index: int) -> Step:
        """The multiplication of factor `index + 1` into the product of those before it."""
        done = self._multiplications
        while len(done) <= index:
            left = done[-1].result if done else self._factor(0)
            right = self._factor(len(done) + 1)
            if left is None or right is None:
                return TooManyProducts(len(done) + 2)
            products = self._products + len(left) * len(right)
            if products > limits.PRODUCTS:
                return TooManyProducts(len(done) + 2)
            self._products = products
            in_detail = products <= limits.PRODUCTS_ONE_BY_ONE
            done.append(Multiply(self.attributes, len(done) + 2, left, right, in_detail))
        return done[index]


class NormalForm(Step):
    """The whole way to the minimal disjunctive normal form, whose terms are `terms`."""

    expansion: Expansion
    terms: Sequence[Names]
    complete: bool

    def expand(self) -> Sequence[Step]:
        return LazySteps(max(self.expansion.count - 1, 0), self.expansion.step)


class Multiply(Step):
    """Factor `number`, counted from 1, joins the product of the factors before it."""

    attributes: Universe
    number: int
    left: Terms
    right: Terms
    in_detail: bool

    @cached_property
    def products(self) -> list[Bits]:
        return [term | other for term in self.left for other in self.right]

    @cached_property
    def result(self) -> list[Bits]:
        return in_table_order(minimal_sets(self.products))

    @cached_property
    def absorbed(self) -> list[int]:
        """The positions of the products that go. Of equal ones, the first stays."""
        staying = {self.products.index(term) for term in self.result}
        return [position for position in range(len(self.products)) if position not in staying]

    def expand(self) -> Sequence[Step]:
        if not self.in_detail:
            return ()
        made = len(self.products)
        return LazySteps(
            made + len(self.absorbed),
            lambda move: Distribute(self, move) if move < made else Absorb(self, move - made),
        )


class Distribute(Step):
    """The product at `position` is formed."""

    within: Multiply
    position: int

    @property
    def operands(self) -> tuple[Bits, Bits]:
        row, column = divmod(self.position, len(self.within.right))
        return self.within.left[row], self.within.right[column]


class Absorb(Step):
    """One more product is struck out, after `earlier` others."""

    within: Multiply
    earlier: int

    @property
    def position(self) -> int:
        return self.within.absorbed[self.earlier]

    @property
    def absorber(self) -> Bits:
        term = self.within.products[self.position]
        return next(kept for kept in self.within.result if is_subset(kept, term))


class TooManyProducts(Step):
    """Multiplying out stopped at factor `number`."""

    number: int
