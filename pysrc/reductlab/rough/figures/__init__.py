"""The figures of the rough-set lessons."""
