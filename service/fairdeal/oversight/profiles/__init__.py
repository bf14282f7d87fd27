"""What anyone can read of a player: statistics, streaks, games, challenges and matches."""
