"""The tasks on fuzzy rough sets, one a file."""
