"""All that is held about a player, as one download."""
