"""Switches for a set of a context's objects or attributes, with the set that they stand at."""

from reductlab.core.bits import Bits
from reductlab.fca.model.base import BaseContext
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.pieces import Piece, View
from reductlab.wording.rich import Rich


def choose_objects(context: BaseContext, view: View, key: str, label: Rich) -> tuple[Bits, Piece]:
    names = context.objects.names
    chosen = switched_on(view, key, names, ())
    return context.objects.encode(chosen), switches(label, key, names, chosen, "objects")


def choose_attributes(
    context: BaseContext, view: View, key: str, label: Rich
) -> tuple[Bits, Piece]:
    names = context.attributes.names
    chosen = switched_on(view, key, names, ())
    return context.attributes.encode(chosen), switches(label, key, names, chosen)
