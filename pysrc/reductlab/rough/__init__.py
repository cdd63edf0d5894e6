"""Rough sets (Pawlak): regions, cores, reducts and rules of decision tables."""

from reductlab.core.reducts import Reducts
from reductlab.rough.model.methods import METHODS, Core
from reductlab.rough.model.reduction import Check
from reductlab.rough.model.regions import Approximation
from reductlab.rough.model.rules import Rule
from reductlab.rough.model.table import DecisionTable

__all__ = ["METHODS", "Approximation", "Check", "Core", "DecisionTable", "Reducts", "Rule"]
