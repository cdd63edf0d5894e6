"""The options that the fuzzy tasks share. NumPy is imported only when a table is opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from reductlab.fuzzy.model import settings
from reductlab.tables import Table
from reductlab.teaching.task import Option, Options

if TYPE_CHECKING:
    from reductlab.fuzzy.model.table import FuzzyTable


def _option(name: str, kind: Any, default: object = None, choices: Sequence[str] = ()) -> Option:
    """One that keeps its value when the workbench changes to another fuzzy task."""
    return Option(name, f"fuzzy.option.{name}", kind, default, choices, follows="table")


EPSILON = _option("epsilon", "decimal", str(settings.EPSILON))
BETA = _option("beta", "decimal")
ALGORITHM = _option("algorithm", "choice", "default", settings.ALGORITHMS)
SEED = _option("seed", "integer", 0)
RUNS = _option("runs", "integer", settings.RUNS)
USING = Option("using", "fuzzy.option.using", "columns", follows="reduct")
SIMILARITY = (
    _option("implication", "choice", settings.IMPLICATION, settings.IMPLICATIONS),
    _option("radius", "decimal", str(settings.RADIUS)),
    _option("no_scale", "flag", False),
)


def fuzzy_table(table: Table, options: Options) -> "FuzzyTable":
    from reductlab.fuzzy.model.table import FuzzyTable

    return FuzzyTable(
        table,
        beta=None if options.get("beta") is None else float(options["beta"]),
        radius=float(options["radius"]),
        implication=options["implication"],
        scale=not options["no_scale"],
    )


def options_of(model: settings.Settings) -> dict[str, str]:
    """The options from which `fuzzy_table` makes this model."""
    options = {"implication": model.implication, "radius": f"{model.radius:g}"}
    if model.beta is not None:
        options["beta"] = f"{model.beta:g}"
    return options if model.scale else {**options, "no_scale": "true"}
