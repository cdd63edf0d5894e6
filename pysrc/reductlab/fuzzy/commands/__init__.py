"""The commands on fuzzy rough sets that are more than a task."""
