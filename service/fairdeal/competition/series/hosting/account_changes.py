"""Updates a player's series after the player is renamed, banned, unbanned or erased."""

from sqlalchemy import Connection, Select, delete, exists, select, update

from fairdeal.competition.series.hosting.members import dismiss_cohost
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.series import lock_series
from fairdeal.competition.series.tables import challenges, hidden_names, members, series
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import Player, hold_player, read_player
from fairdeal.play.players.tables import erasures
from fairdeal.runtime.node import Node


def apply_account_change(node: Node, player_id: str) -> None:
    """Update a player's hosting, memberships and placings after a ban, unban or erasure commits. Safe to repeat."""
    attempts = select(games.c.id, challenges.c.series_id).join(challenges).where(games.c.player_id == player_id)
    with node.db.write() as connection:
        hold_player(connection, player_id)
        player = read_player(connection, player_id)
        _follow_host(connection, player)
        if player.banned or player.name is None:
            for series_id in connection.scalars(_cohosted_by(player_id)).all():
                dismiss_cohost(lock_series(connection, series_id), player_id, player_id)
        if player.name is None:
            # Keep a removal and a hidden name while the erased person can be recognised, or erasing would undo them.
            is_known = exists().where(erasures.c.player_id == player_id)
            connection.execute(delete(hidden_names).filter_by(player_id=player_id).where(~is_known))
            connection.execute(delete(members).filter_by(player_id=player_id).where(~(members.c.removed & is_known)))
    for game_id, series_id in node.db.execute(attempts):
        with node.db.write() as connection:
            recount(lock_series(connection, series_id), [game_id])


def revise_series_of(node: Node, player_id: str) -> None:
    """Raise the revision of each series that may show a player's name, so that no cached reply keeps the old name."""
    played = select(challenges.c.series_id).join_from(games, challenges).where(games.c.player_id == player_id)
    hosted = select(series.c.id).filter_by(host_id=player_id)
    for series_id in node.db.scalars(played.union(hosted, _cohosted_by(player_id))):
        with node.db.write() as connection:
            lock_series(connection, series_id)


def _cohosted_by(player_id: str) -> Select[str]:
    joined = select(members.c.series_id).filter_by(player_id=player_id).join(series)
    return joined.where(series.c.cohost_ids.contains(player_id))


def _follow_host(connection: Connection, player: Player) -> None:
    """Remove a banned or erased player as host of their series.

    An unban restores them wherever there is no new host.
    """
    is_erased = player.name is None
    host_id = None if player.banned or is_erased else player.id
    waiting_for = player.id if player.banned and not is_erased else None
    theirs = (series.c.host_id == player.id) | (series.c.banned_host_id == player.id)
    hosts = {"host_id": host_id, "banned_host_id": waiting_for}
    connection.execute(update(series).where(theirs).values(**hosts, revision=series.c.revision + 1))
