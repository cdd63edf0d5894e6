"""Rough sets (Pawlak): regions, cores, reducts and rules of decision tables."""

from reductlab.reducts import Reducts
from reductlab.rough.methods import METHODS, Core
from reductlab.rough.reduction import Check
from reductlab.rough.regions import Approximation
from reductlab.rough.rules import Rule
from reductlab.rough.table import DecisionTable

__all__ = ["METHODS", "Approximation", "Check", "Core", "DecisionTable", "Reducts", "Rule"]
