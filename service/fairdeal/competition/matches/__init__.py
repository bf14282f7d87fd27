"""Matches: players race through the same secret deals against one clock."""
