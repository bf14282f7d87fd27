"""Results computed from attempts: each challenge's leaderboard, the standings of a period, and streaks."""
