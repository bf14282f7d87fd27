"""Audits: of one history that someone sends, and of the whole database."""
