"""Live figures for the lessons on sets and orders."""
