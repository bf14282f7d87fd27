"""Renaming, banning and erasing players, which every other feature must follow."""
