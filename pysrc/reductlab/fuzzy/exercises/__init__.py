"""Questions about the crisp and the fuzzy models."""
