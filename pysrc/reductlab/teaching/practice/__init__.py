"""Questions that mark themselves, and tables made to order.

A question attaches to a kind of step in `<model>/steps.py`, so the models know nothing of it. The
questions that a lesson asks by name are in `<model>/named.py`.
"""
