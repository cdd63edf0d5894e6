"""Example tables that follow from a rule. Each module has `rows()`, without the header."""
