"""The mathematics of variable precision, Bayesian and fuzzy rough sets."""
