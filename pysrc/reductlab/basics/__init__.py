"""Sets, orders and Boolean formulas: what the other subjects take for granted."""

from reductlab.subjects import Subject

SUBJECT = Subject(__name__, order=10, context=True, figure_task="fca-lattice", topics=("boolean",))
