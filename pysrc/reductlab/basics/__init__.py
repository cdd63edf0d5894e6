"""Sets, orders and Boolean formulas: what the other subjects take for granted."""
