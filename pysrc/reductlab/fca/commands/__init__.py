"""The commands on formal contexts that are more than a task."""
