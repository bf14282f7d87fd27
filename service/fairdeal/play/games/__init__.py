"""Dealing, playing and showing one game. Of a game's challenge or match, this package knows only the seal."""
