"""The fuzzy and crisp models as blocks. `blocks`, `numbers` and `crisp` need no NumPy."""
