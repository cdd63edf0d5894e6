"""The figures of the rough-set lessons."""

TASK = "rough-reducts"
