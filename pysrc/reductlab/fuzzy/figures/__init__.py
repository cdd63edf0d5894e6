"""The live figures of the lessons on fuzzy rough sets."""
