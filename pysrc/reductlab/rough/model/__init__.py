"""The mathematics of rough sets."""
