"""Dealing, playing and showing one game.

All that this package knows of a challenge or match is its *seal*: the row that keeps its games secret until it ends.
"""
