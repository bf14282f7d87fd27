"""Renaming, banning and erasing players, and applying those changes to every other feature."""
