"""Live figures for the lessons on sets and orders."""

TASK = "fca-lattice"
