"""Where “Open in the workbench” leads from the figures that show the model under one subset."""

from collections.abc import Sequence

from reductlab.core.bits import Bits
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.views.options import options_of
from reductlab.teaching.figure import InWorkbench


def in_model(
    table: FuzzyTable, subset: Bits, target: int = 0, stays: Sequence[str] = (), **options: str
) -> InWorkbench:
    using = list(table.universe.decode(subset))
    settings = {**options_of(table.settings), "using": using, **options}
    return InWorkbench("fuzzy-model", settings, {"target": target}, stays)
