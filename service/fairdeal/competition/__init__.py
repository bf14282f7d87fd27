"""Playing against others: series of challenges, matches and ratings."""
