"""What the solvers say of a game."""
