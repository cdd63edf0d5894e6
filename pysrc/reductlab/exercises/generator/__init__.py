"""Tables made to order. The same order and seed give the same table on every platform."""

from reductlab.exercises.generator.making import generate
from reductlab.teaching.drafts import Order

__all__ = ["Order", "generate"]
