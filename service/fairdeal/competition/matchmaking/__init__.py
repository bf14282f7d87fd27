"""Quick matches: finding an opponent in one call."""
