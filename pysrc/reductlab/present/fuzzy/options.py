"""The options that the fuzzy tasks share. NumPy is imported only when a table is opened."""

from typing import TYPE_CHECKING

from reductlab.fuzzy import settings
from reductlab.tables import Table
from reductlab.tasks import Option, Options

if TYPE_CHECKING:
    from reductlab.fuzzy.table import FuzzyTable

EPSILON = Option("epsilon", "fuzzy.option.epsilon", "decimal", str(settings.EPSILON))
BETA = Option("beta", "fuzzy.option.beta", "decimal")
ALGORITHM = Option("algorithm", "fuzzy.option.algorithm", "choice", "default", settings.ALGORITHMS)
SEED = Option("seed", "fuzzy.option.seed", "integer", 0)
RUNS = Option("runs", "fuzzy.option.runs", "integer", settings.RUNS)
USING = Option("using", "fuzzy.option.using", "columns")
SIMILARITY = (
    Option(
        "implication",
        "fuzzy.option.implication",
        "choice",
        settings.IMPLICATION,
        settings.IMPLICATIONS,
    ),
    Option("radius", "fuzzy.option.radius", "decimal", str(settings.RADIUS)),
    Option("no_scale", "fuzzy.option.no_scale", "flag", False),
)


def fuzzy_table(table: Table, options: Options) -> "FuzzyTable":
    from reductlab.fuzzy.table import FuzzyTable

    return FuzzyTable(
        table,
        beta=None if options.get("beta") is None else float(options["beta"]),
        radius=float(options["radius"]),
        implication=options["implication"],
        scale=not options["no_scale"],
    )
