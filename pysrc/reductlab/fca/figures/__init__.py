"""Live figures for the lessons on formal contexts."""
