"""The fuzzy and crisp models as pieces. `pieces`, `numbers` and `crisp` need no NumPy."""
