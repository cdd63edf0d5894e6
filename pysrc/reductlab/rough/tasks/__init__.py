"""The tasks on rough sets, one a file."""
