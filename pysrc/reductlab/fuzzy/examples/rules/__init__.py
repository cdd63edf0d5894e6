"""The fuzzy examples whose rows follow from a rule."""
