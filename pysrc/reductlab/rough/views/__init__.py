"""Rough sets in words and pictures."""
