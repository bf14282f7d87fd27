"""What the operator may do to players, and the changes to an account that other features must follow."""
