"""What a ban, its lifting or an erasure means for a player's series."""

from sqlalchemy import delete, select, update

from fairdeal.common.pacing import paced
from fairdeal.competition.contests.seals import lock_seal
from fairdeal.competition.series.boards.placings import place
from fairdeal.competition.series.tables import members, series
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node


def apply_account_change(node: Node, player_id: str) -> None:
    """Bring every series up to date with a change to a player that has been committed. Harmless to repeat."""
    attempts = select(games.c.id, games.c.challenge_id).filter_by(player_id=player_id)
    with node.db.read() as connection:
        player = connection.execute(select(players.c.name, players.c.banned).filter_by(id=player_id)).one()
        hosted = connection.scalars(select(series.c.id).filter_by(host_id=player_id)).all()
        rows = connection.execute(attempts.where(games.c.challenge_id.is_not(None))).all()
    for series_id in hosted if player.banned or player.name is None else ():
        with node.db.write() as connection:
            connection.execute(update(series).filter_by(id=series_id, host_id=player_id).values(host_id=None))
    if player.name is None:
        with node.db.write() as connection:
            connection.execute(delete(members).filter_by(player_id=player_id))
    for game_id, challenge_id in paced(rows):
        with node.db.write() as connection:
            place(lock_seal(connection, challenge_id), game_id)
