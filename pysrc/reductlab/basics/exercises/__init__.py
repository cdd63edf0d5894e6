"""Questions about sets and orders."""
