"""Code shared by the two kinds of contest, challenges and matches: keeping deals secret, locking, and final results."""
