"""The options that the fuzzy tasks share. NumPy is imported only when a table is opened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from reductlab.core.arguments import check_epsilon
from reductlab.core.search import Search
from reductlab.fuzzy.model import settings
from reductlab.tables import Table
from reductlab.teaching.task import Option, Options

if TYPE_CHECKING:
    from reductlab.fuzzy.model.classical import DuboisPradeTable
    from reductlab.fuzzy.model.table import FuzzyTable


CLASSICAL = "dubois-prade"
_MODELS = ("inclusion", CLASSICAL)


def _option(name: str, kind: Any, default: object = None, choices: Sequence[str] = ()) -> Option:
    """One that keeps its value when the workbench changes to another fuzzy task."""
    return Option(name, f"fuzzy.option.{name}", kind, default, choices, follows="table")


def _rare(option: Option) -> Option:
    return replace(option, rare=True)


def of_inclusion(option: Option) -> Option:
    """In a task that offers both models, one that only the paper's has."""
    return replace(option, rare=True, needs=("model", _MODELS[:1]))


MODEL = _option("model", "choice", _MODELS[0], _MODELS)
EPSILON = _option("epsilon", "decimal", str(settings.EPSILON))
MODELS_EPSILON = replace(EPSILON, wording="fuzzy.option.models_epsilon", default=None)
"""Each model has its own default."""
BETA = _option("beta", "decimal")
ALGORITHM = _option("algorithm", "choice", "default", settings.ALGORITHMS)
SEED = _rare(_option("seed", "integer", 0))
RUNS = _option("runs", "integer", settings.RUNS)
USING = Option("using", "fuzzy.option.using", "columns", follows="reduct")
_IMPLICATION = _option("implication", "choice", settings.IMPLICATION, settings.IMPLICATIONS)
_SCALING = (
    _rare(_option("radius", "decimal", str(settings.RADIUS))),
    _rare(_option("no_scale", "flag", False)),
)
SIMILARITY = (_rare(_IMPLICATION), *_SCALING)
EITHER_MODEL = (MODEL, MODELS_EPSILON, of_inclusion(BETA), of_inclusion(_IMPLICATION), *_SCALING)


def given_epsilon(options: Options) -> float:
    usual = 0 if options["model"] == CLASSICAL else settings.EPSILON
    return check_epsilon(usual if options["epsilon"] is None else options["epsilon"])


def unused_by_classical(options: Options) -> list[str]:
    """The paper's own options that were set."""
    own = (BETA, _IMPLICATION, ALGORITHM)
    return [each.name for each in own if options.get(each.name, each.default) != each.default]


def classical_table(table: Table, options: Options) -> "Search[DuboisPradeTable]":
    """With its positive region found, which may compare all pairs of objects."""
    from reductlab.fuzzy.model.classical import DuboisPradeTable
    from reductlab.fuzzy.model.scaled import scale_columns

    model = DuboisPradeTable(table, radius=float(options["radius"]), scale=not options["no_scale"])
    yield from scale_columns(model)
    yield from model.positive.find_whole()
    return model


def fuzzy_table(table: Table, options: Options) -> "FuzzyTable":
    from reductlab.fuzzy.model.table import FuzzyTable

    return FuzzyTable(
        table,
        beta=None if options.get("beta") is None else float(options["beta"]),
        radius=float(options["radius"]),
        implication=options["implication"],
        scale=not options["no_scale"],
    )


def scaled_table(table: Table, options: Options) -> "Search[FuzzyTable]":
    from reductlab.fuzzy.model.scaled import scale_columns

    model = fuzzy_table(table, options)
    yield from scale_columns(model)
    return model


def options_of(model: settings.Settings) -> dict[str, str]:
    """The options from which `fuzzy_table` makes this model."""
    options = {"implication": model.implication, "radius": f"{model.radius:g}"}
    if model.beta is not None:
        options["beta"] = f"{model.beta:g}"
    return options if model.scale else {**options, "no_scale": "true"}
