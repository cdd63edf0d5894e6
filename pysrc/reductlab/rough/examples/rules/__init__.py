"""The rough-set examples whose rows follow from a rule."""
