"""Variable precision, Bayesian and fuzzy rough sets, after Wei Ling, Zhang Wanlin and Li Yang.

`table.FuzzyTable` is the fuzzy model, on NumPy. `crisp` and `settings` need only the standard
library, so nothing is imported here. The formulas of the fuzzy model are this project's
reconstruction: the manual says which are usual and which are our choice.
"""
