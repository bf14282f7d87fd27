"""Matches: players race through the same sealed deals against one clock."""
