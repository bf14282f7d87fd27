"""A challenge while it is open: its deal, and the attempts at it."""
