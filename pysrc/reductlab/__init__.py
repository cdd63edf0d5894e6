"""Attribute reduction for formal contexts, rough sets and fuzzy rough sets."""
