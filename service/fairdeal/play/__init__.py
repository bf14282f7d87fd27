"""Playing alone: players, their games, and advice on them."""
