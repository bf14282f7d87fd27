"""Renames, bans and erases players. The player's row is committed first; matches, series and ratings are updated after.

Those later updates are safe to repeat, so the job process can finish a change whose request was interrupted.
"""

import logging

from sqlalchemy import select

from fairdeal.competition.matches.playing import leave_all, show_new_name
from fairdeal.competition.ratings.store import relist
from fairdeal.competition.series.hosting.account_changes import apply_account_change, revise_series_of
from fairdeal.play.players import accounts
from fairdeal.play.players.tables import account_changes
from fairdeal.play.players.tokens import revoke_all
from fairdeal.runtime.node import Node

log = logging.getLogger(__name__)


def rename_self(node: Node, player_id: str, name: str) -> None:
    with node.db.write() as connection:
        accounts.rename(connection, player_id, name, despite_lock=False)
    show_new_name(node, player_id)
    revise_series_of(node, player_id)


def moderate(
    node: Node, player_id: str, *, name: str | None = None, name_locked: bool | None = None, banned: bool | None = None
) -> accounts.Player:
    """Apply the operator's rename, name lock and ban, and return the player.

    They share one transaction, so that the player cannot rename themselves before the lock is set.
    """
    with node.db.write() as connection:
        same_person = [] if banned is None else accounts.set_banned(connection, player_id, banned)
        if name is not None:
            accounts.rename(connection, player_id, name, despite_lock=True)
        if name_locked is not None:
            accounts.set_name_locked(connection, player_id, name_locked)
        player = accounts.read_player(connection, player_id)
        noted = [accounts.note_change(connection, one_id) for one_id in same_person]
    if banned is not None:
        _log_change(player_id, "ban" if banned else "lift")
    for change_id in noted:
        finish_change(node, change_id)
    if name is not None and not same_person:
        show_new_name(node, player_id)
        revise_series_of(node, player_id)
    return player


def erase(node: Node, player_id: str) -> None:
    with node.db.write() as connection:
        accounts.erase(connection, node.keyring, player_id)
        change_id = accounts.note_change(connection, player_id)
    _log_change(player_id, "erase")
    finish_change(node, change_id)


def sign_out(node: Node, player_id: str) -> None:
    with node.db.write() as connection:
        revoke_all(connection, accounts.read_player(connection, player_id, lock=True).id)
    _log_change(player_id, "sign-out")


def _log_change(player_id: str, change: str) -> None:
    """Log a ban, unban, erasure or sign-out, so that the operator can repeat it after restoring an older backup."""
    log.info("account changed", extra={"fields": {"player": player_id, "change": change}})


def finish_change(node: Node, change_id: str) -> None:
    player_id = node.db.scalar(select(account_changes.c.player_id).filter_by(id=change_id))
    if player_id is None:  # Another process has finished this change.
        return
    player = accounts.read_player(node.db, player_id)
    relist(node.db, player.id)
    if player.banned or player.name is None:
        leave_all(node, player.id)
    apply_account_change(node, player.id)
    show_new_name(node, player.id)
    accounts.mark_followed(node.db, change_id)
