"""Granules that may overlap, as a picture, and what an object's granule says of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from reductlab.core.bits import Bits, members
from reductlab.core.lazy import LazySequence
from reductlab.rough.model.blocks import Group
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.relations import Equivalence, TableRelation
from reductlab.rough.views.picture import (
    BlockPicture,
    Region,
    attribute_switches,
    by_decision,
    dependency_formula,
    regrouping,
)
from reductlab.teaching.controls import one_of
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import object_set, one_object, symbol
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich

_DRAWN_OBJECTS = 10_000
_LISTED_GRANULES = 30


def granule_symbol(relation: TableRelation, x: int, attributes: str = "B") -> Rich:
    letter = "D^+" if relation.family == "ordered" else "R"
    return formula(f"{letter}_{attributes}({{x}})", x=one_object(relation.data.table.objects[x]))


def granule_picture(
    relation: TableRelation, using: Bits, positive: Bits, attributes: str = "B"
) -> BlockPicture:
    """Each object's granule, with the object first, in the region that the object belongs to."""
    data = relation.data

    def granule(x: int) -> Group:
        return [x, *members(relation.granule(x, using) ^ 1 << x)]

    def granules(objects: Bits) -> Sequence[Group]:
        return LazySequence(members(objects), granule)

    regions = [
        Region("positive", say(f"granules.picture.positive.{relation.family}"), granules(positive)),
        Region(
            "boundary",
            say(f"granules.picture.boundary.{relation.family}"),
            granules(relation.everyone ^ positive),
        ),
    ]
    if not data.decision_names:
        regions = [Region("plain", say("granules.picture.plain"), granules(relation.everyone))]
    return by_decision(data, regions, lambda each: granule_symbol(relation, each[0], attributes))


def why_placed(relation: TableRelation, x: int, using: Bits, positive: Bits) -> Paragraph:
    """The granule of x, and why x is in the positive region or not."""
    data = relation.data
    granule = object_set(data.names(members(relation.granule(x, using))))
    sets = {"granule": formula("{r} = {set}", r=granule_symbol(relation, x), set=granule)}
    own = one_object(data.table.objects[x])
    if positive >> x & 1:
        return Paragraph(say(f"granules.placed.inside.{relation.family}", own=own, **sets))
    first, second = map(one_object, data.names(relation.conflict(x, using)))
    key = f"granules.placed.outside.{relation.family}"
    return Paragraph(say(key, own=own, x=first, y=second, **sets))


def chosen_object(data: CodedTable, view: View) -> int:
    objects = data.table.objects
    return objects.index(view["object"]) if view.get("object") in objects else 0


def _object_chooser(data: CodedTable, x: int) -> Iterator[Piece]:
    """In a small table, the keyboard's way to what pressing a point does."""
    if len(objects := data.table.objects) <= _LISTED_GRANULES:
        names = {each: symbol(each) for each in objects}
        yield one_of(say("granules.figure.object"), "object", names, objects[x])


def under(
    relation: TableRelation, using: Bits, view: View, deltas: Sequence[str] = ()
) -> Iterator[Piece]:
    """The table as a set of attributes sees it, with γ: its blocks, a plot or its granules."""
    data = relation.data
    if isinstance(relation, Equivalence):
        yield from regrouping(data, using)
        return
    from reductlab.rough.views.scatter import plot_of

    positive = yield from meanwhile(relation.find_positive(using))
    x = chosen_object(data, view)
    if plot := plot_of(relation, using, x, deltas):
        yield from _object_chooser(data, x)
        yield plot
        if data.decision_names:
            yield why_placed(relation, x, using, positive)
    elif len(data.rows) <= _LISTED_GRANULES:
        yield granule_picture(relation, using, positive)
    if data.decision_names:
        yield dependency_formula(Fraction(positive.bit_count(), len(data.rows)), len(data.rows))


def is_drawn(relation: TableRelation) -> bool:
    """A picture is made in one go, so it must not have to compare too many pairs."""
    return isinstance(relation, Equivalence) or len(relation.rows) <= _DRAWN_OBJECTS


def switchable(relation: TableRelation, view: View) -> Iterator[Piece]:
    if is_drawn(relation):
        control, using = attribute_switches(relation.data, view)
        yield control
        yield from under(relation, using, view)
