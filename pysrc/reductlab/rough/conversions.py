"""`reductlab convert --cut` writes a table with its numbers cut into intervals."""

from reductlab import rough
from reductlab.teaching.task import Option

CONVERSIONS = [
    (
        Option("cut", "rough.cut", "text", repeats=True),
        lambda table, cut: rough.DecisionTable(table, cut=cut).table,
    )
]
