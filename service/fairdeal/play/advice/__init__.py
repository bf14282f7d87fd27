"""Hints and advice during a game, and the analysis and review of a finished one."""
