"""Clearing away tokens and pairing codes that have expired."""

from fairdeal.play.players.tables import pairings, tokens
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.sweeping import sweep


def forget_expired_credentials(db: Database, now: int) -> None:
    sweep(db, tokens, tokens.c.expires_at <= now)
    sweep(db, pairings, pairings.c.expires_at <= now)
