"""Questions about decision tables."""
