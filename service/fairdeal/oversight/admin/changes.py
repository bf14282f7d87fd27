"""Renaming, banning and erasing. The player's row is committed first, and the rest then catches up with it.

Each is harmless to repeat, which is how one that was interrupted is finished.
"""

from fairdeal.competition.matches.departures import leave_all, show_new_name
from fairdeal.competition.ratings.store import relist
from fairdeal.competition.series.departures import apply_account_change
from fairdeal.play.players import accounts
from fairdeal.runtime.node import Node


def rename_self(node: Node, player_id: str, name: str) -> None:
    with node.db.write() as connection:
        accounts.rename(connection, player_id, name, despite_lock=False)
    show_new_name(node, player_id)


def moderate(
    node: Node, player_id: str, *, name: str | None = None, name_locked: bool | None = None, banned: bool | None = None
) -> accounts.Player:
    """Make the operator's changes together, so that the player cannot get a name in before its lock."""
    with node.db.write() as connection:
        same_person = [] if banned is None else accounts.set_banned(connection, player_id, banned)
        if name is not None:
            accounts.rename(connection, player_id, name, despite_lock=True)
        if name_locked is not None:
            accounts.set_name_locked(connection, player_id, name_locked)
        player = accounts.read_player(connection, player_id)
    for one_id in same_person:
        _catch_up(node, one_id, has_gone=bool(banned))
    if name is not None and not same_person:
        show_new_name(node, player_id)
    return player


def erase(node: Node, player_id: str) -> None:
    accounts.erase(node, player_id)
    _catch_up(node, player_id, has_gone=True)


def _catch_up(node: Node, player_id: str, *, has_gone: bool) -> None:
    relist(node.db, player_id)
    if has_gone:
        leave_all(node, player_id)
    apply_account_change(node, player_id)
    show_new_name(node, player_id)
