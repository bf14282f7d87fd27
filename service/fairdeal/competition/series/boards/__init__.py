"""What follows from attempts: leaderboards, standings and streaks. All are written with the attempt, and audited."""
