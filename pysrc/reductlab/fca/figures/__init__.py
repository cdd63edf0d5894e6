"""Live figures for the lessons on formal contexts."""

TASK = "fca-lattice"
