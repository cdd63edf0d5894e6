"""Attribute reduction for formal contexts, rough sets and fuzzy rough sets.

>>> rows = [["U", "a", "b", "d"], ["1", 1, 1, 1], ["2", 0, 1, 0], ["3", 0, 0, 0]]
>>> DecisionContext(rows, decision="d").reducts().reducts
[('a',)]
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from reductlab.core.check import Check as Check
    from reductlab.core.criterion import Clauses as Clauses
    from reductlab.core.criterion import reducts_from_clauses as reducts_from_clauses
    from reductlab.core.errors import Ambiguity as Ambiguity
    from reductlab.core.errors import InputError as InputError
    from reductlab.core.model import Model as Model
    from reductlab.core.reducts import Reducts as Reducts
    from reductlab.core.relation import Relation as Relation
    from reductlab.core.set_test import SetTest as SetTest
    from reductlab.core.set_test import reducts_where as reducts_where
    from reductlab.fca import Context as Context
    from reductlab.fca import DecisionContext as DecisionContext
    from reductlab.fca.model.exploration import Exploration as Exploration
    from reductlab.fuzzy.model.crisp import crisp_regions as crisp_regions
    from reductlab.fuzzy.model.table import FuzzyTable as FuzzyTable
    from reductlab.rough import DecisionTable as DecisionTable
    from reductlab.tables import Table as Table
    from reductlab.tables import parse_table as parse_table
    from reductlab.tables import read_table as read_table
    from reductlab.tables import scale as scale
    from reductlab.tables import write_table as write_table
    from reductlab.tables.model import TableModel as TableModel
    from reductlab.teaching.examples import example as example
    from reductlab.wording import speaking as speaking

# Loaded on first use, so that the command and the browser pay only for the model that they run.
_HOMES = {
    "Ambiguity": "core.errors",
    "Check": "core.check",
    "Clauses": "core.criterion",
    "Context": "fca",
    "DecisionContext": "fca",
    "DecisionTable": "rough",
    "Exploration": "fca.model.exploration",
    "FuzzyTable": "fuzzy.model.table",
    "InputError": "core.errors",
    "Model": "core.model",
    "Reducts": "core.reducts",
    "Relation": "core.relation",
    "SetTest": "core.set_test",
    "Table": "tables",
    "TableModel": "tables.model",
    "crisp_regions": "fuzzy.model.crisp",
    "example": "teaching.examples",
    "parse_table": "tables",
    "read_table": "tables",
    "reducts_from_clauses": "core.criterion",
    "reducts_where": "core.set_test",
    "scale": "tables",
    "speaking": "wording",
    "write_table": "tables",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
