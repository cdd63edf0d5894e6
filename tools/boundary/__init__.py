"""Writes web/generated/: the types of all that Python and the page send each other."""
