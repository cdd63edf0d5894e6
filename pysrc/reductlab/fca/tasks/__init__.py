"""The tasks on formal contexts, one a file."""
