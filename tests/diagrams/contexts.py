"""Contexts to draw."""

from random import Random

from reductlab.core.names import Universe
from reductlab.diagrams.labelling import scaled
from reductlab.diagrams.placing import around, box_of
from reductlab.fca import Context

WORDS = ["a", "x12", "lives in water", "需要水才能生存的生物", "W" * 30, "needs a long name " * 5]


def context_of(rows):
    """From each object's attributes."""
    attributes = sorted({name for row in rows.values() for name in row})
    columns = {
        name: sum(1 << index for index, row in enumerate(rows.values()) if name in row)
        for name in attributes
    }
    return Context.from_columns(Universe(tuple(rows)), columns)


def random_context(seed, objects, attributes, density, words=("",)):
    chance = Random(seed)
    names = [f"{chance.choice(words)}m{index:02}" for index in range(attributes)]
    return context_of(
        {
            f"{chance.choice(words)}g{index}": [n for n in names if chance.random() < density]
            for index in range(objects)
        }
    )


def chains(*lengths):
    """A context whose lattice is the product of chains with so many edges."""
    steps = [(chain, step) for chain, length in enumerate(lengths) for step in range(length)]
    return context_of(
        {f"g{c}{s}": [f"m{d}{t}" for d, t in steps if c != d or t < s] for c, s in steps}
    )


def boxes(diagram, mode):
    """Around every node and label."""
    labelling = diagram.labellings[mode]
    points = scaled(diagram.points, labelling.scale)
    return [*map(around, points), *(box_of(each, points[each.node]) for each in labelling.labels)]
