"""What challenges and matches share: a seal that hides their deals, an order of locks, and one way to end."""
