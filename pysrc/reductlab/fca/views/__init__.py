"""Formal contexts, as readers see them."""
