"""Readers for the files of other solitaire programs, and for what `fairdeal solve` prints."""
