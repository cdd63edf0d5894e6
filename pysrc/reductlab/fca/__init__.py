"""Formal concept analysis (Wille) and decision formal contexts (Xie and Gao)."""

from reductlab.fca.associations import Association
from reductlab.fca.context import Context
from reductlab.fca.decision import DecisionContext
from reductlab.fca.exploration import Exploration
from reductlab.fca.implications import Implication, Rules, closure
from reductlab.fca.lattice import Concept, Lattice
from reductlab.fca.reduction import Check, Reduction
from reductlab.reducts import Reducts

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
