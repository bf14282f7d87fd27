"""Taking attempts off a leaderboard, one at a time or for a whole period, and putting them back."""
