"""Formal concept analysis (Wille) and decision formal contexts (Xie and Gao)."""

from reductlab.fca.context import Context
from reductlab.fca.decision import DecisionContext
from reductlab.fca.lattice import Concept, Lattice
from reductlab.fca.reduction import Check, Reduction, Reducts

__all__ = ["Check", "Concept", "Context", "DecisionContext", "Lattice", "Reduction", "Reducts"]
