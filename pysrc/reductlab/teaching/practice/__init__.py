"""Questions that mark themselves.

A subject's `exercises/steps.py` has the questions at its steps, so its model knows nothing of
them. Those that a lesson asks by name are in its `exercises/named.py`.
"""
