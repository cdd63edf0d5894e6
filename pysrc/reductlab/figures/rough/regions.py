"""The positive region and γ, for the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.present.blocks import Block, View
from reductlab.present.rough.picture import switchable_regions
from reductlab.rough.coded import Coded
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    return switchable_regions(Coded(table), view)
