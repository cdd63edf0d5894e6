"""A context's bit sets in notation."""

from collections.abc import Sequence

from reductlab.core.bits import Bits
from reductlab.fca.model.base import BaseContext
from reductlab.teaching.notation import attribute_set, family, focus, object_set
from reductlab.wording.rich import Focus, Rich


def objects_of(context: BaseContext, objects: Bits) -> Rich:
    return object_set(context.objects.decode(objects), len(context.objects))


def attributes_of(context: BaseContext, attributes: Bits) -> Rich:
    return attribute_set(context.attributes.decode(attributes))


def extent_family(context: BaseContext, extents: Sequence[Bits]) -> Rich:
    return family(extents, lambda extent: objects_of(context, extent))


def attribute_family(context: BaseContext, sets: Sequence[Bits]) -> Rich:
    return family(sets, lambda attributes: attributes_of(context, attributes))


def rectangle(context: BaseContext, objects: Bits, attributes: Bits) -> Focus:
    return focus(context.objects.decode(objects), context.attributes.decode(attributes))
