"""Ratings: each player's strength in each variant, estimated from their quick matches."""
