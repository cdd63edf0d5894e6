"""Live figures for the lessons on sets, orders and Boolean formulas."""
