"""Ratings: how strong quick matches show each player to be, in each variant."""
