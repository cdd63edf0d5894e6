"""Formal concept analysis (Wille) and decision formal contexts (Xie and Gao)."""

from reductlab.core.reducts import Reducts
from reductlab.fca.model.associations import Association
from reductlab.fca.model.context import Context
from reductlab.fca.model.decision import DecisionContext
from reductlab.fca.model.exploration import Exploration
from reductlab.fca.model.implications import Implication, Rules, closure
from reductlab.fca.model.lattice import Concept, Lattice
from reductlab.fca.model.reduction import Check, Reduction

__all__ = [
    "Association",
    "Check",
    "Concept",
    "Context",
    "DecisionContext",
    "Exploration",
    "Implication",
    "Lattice",
    "Reduction",
    "Reducts",
    "Rules",
    "closure",
]
