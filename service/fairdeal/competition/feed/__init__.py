"""Telling a host's own site what has happened in their series."""
