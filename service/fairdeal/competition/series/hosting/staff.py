"""Co-hosts, who share a host's work, and the names that hosts hide."""

from sqlalchemy import delete, exists, update

from fairdeal.common.problems import Problem, invalid
from fairdeal.competition.series.series import MEMBER, SeriesLock, lock_series, memberships, refuse_cohost, require_host
from fairdeal.competition.series.tables import challenges, hidden_names, series
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import hold_player, read_player
from fairdeal.runtime.storage.database import Database, insert_if_new

MOST_COHOSTS = 5


def appoint_cohost(db: Database, series_id: str, player_id: str, asker: str) -> None:
    """Harmless to repeat."""
    with db.write() as connection:
        is_present = hold_player(connection, player_id)
        hosted = lock_series(connection, series_id).series
        require_host(hosted, asker)
        refuse_cohost(hosted, asker, "choose co-hosts")
        if player_id in hosted.cohosts:
            return
        if (
            not is_present
            or player_id == hosted.host_id
            or memberships(connection, [series_id], player_id).get(series_id) != MEMBER
        ):
            raise invalid("player_id", "Must be the id of another member of this series, who has joined or played.")
        if len(hosted.cohosts) >= MOST_COHOSTS:
            raise Problem("too_many_cohosts", f"A series has at most {MOST_COHOSTS} co-hosts. Remove one first.")
        connection.execute(
            update(series).filter_by(id=series_id).values(cohost_ids=" ".join([*hosted.cohosts, player_id]))
        )
        # A new co-host could be told the deals already picked, so they get no place at those they have yet to begin.
        has_begun = exists().where(games.c.challenge_id == challenges.c.id, games.c.player_id == player_id)
        picked = (
            update(challenges)
            .filter_by(series_id=series_id, certificate=None)
            .where(challenges.c.dealer_id.is_not(None))
        )
        connection.execute(picked.where(~has_begun).values(staff_ids=challenges.c.staff_ids + f" {player_id}"))


def dismiss_cohost(lock: SeriesLock, player_id: str, asker: str) -> None:
    """Does nothing to a player who is no co-host."""
    connection, hosted = lock
    if player_id in hosted.cohosts:
        if asker != player_id:
            require_host(hosted, asker)
            refuse_cohost(hosted, asker, "remove another co-host")
        staying = " ".join(cohost for cohost in hosted.cohosts if cohost != player_id)
        connection.execute(update(series).filter_by(id=hosted.id).values(cohost_ids=staying))


def set_name_hidden(db: Database, series_id: str, player_id: str, *, is_hidden: bool) -> None:
    """Harmless to repeat."""
    with db.write() as connection:
        read_player(connection, player_id)
        lock_series(connection, series_id)  # So that no worker gives a reply that it built before.
        if is_hidden:
            insert_if_new(connection, hidden_names, series_id=series_id, player_id=player_id)
        else:
            connection.execute(delete(hidden_names).filter_by(series_id=series_id, player_id=player_id))
