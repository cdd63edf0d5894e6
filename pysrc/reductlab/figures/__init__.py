"""The lessons' live figures, one a file.

`fca.derive` is `figure(table, view)` in `figures/fca/derive.py`. It yields blocks, and is called
again with a new view whenever the reader uses one of its controls.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TypeAlias

from reductlab.present.blocks import Block, View
from reductlab.tables import Table

Figure: TypeAlias = Callable[[Table, View], Iterable[Block]]


def load_figure(name: str) -> Figure:
    figure: Figure = import_module(f"{__name__}.{name.replace('-', '_')}").figure
    return figure
