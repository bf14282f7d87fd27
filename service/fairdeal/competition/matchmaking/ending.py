"""What settling does for a quick match: it notes who missed the match, and changes the ratings."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select, true

from fairdeal.competition.contests.seals import HAS_ENDED, SealLock
from fairdeal.competition.contests.settling import Kind
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import ABANDONED, DAMAGED, UNPLAYED, Match
from fairdeal.competition.matches.store import find_matches, read_match, revise
from fairdeal.competition.matchmaking.tables import absences, tickets
from fairdeal.competition.matchmaking.terms import NEAR_THE_END
from fairdeal.competition.ratings.store import rate
from fairdeal.engine import EXPIRE
from fairdeal.play.games.game import Game
from fairdeal.play.games.tables import entries
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import upsert

_MOST_PER_REQUEST = 20  # Background work settles the rest of a backlog.


def settle_quick_matches(node: Node, player_id: str | None = None) -> None:
    """Settle the quick matches that have ended unread, before a rating is shown: one player's, or else anyone's."""
    held = select(tickets.c.match_id).where(tickets.c.player_id == player_id if player_id else true())
    ended = select(seals.c.id).where(seals.c.id.in_(held), HAS_ENDED)
    with node.db.read() as connection:
        match_ids = connection.scalars(ended.order_by(seals.c.ends_at).limit(_MOST_PER_REQUEST)).all()
    if match_ids:
        find_matches(node, match_ids)


def _on_batch_checked(lock: SealLock, _sound: Sequence[Game], damaged: Sequence[str]) -> None:
    if damaged and read_match(lock.connection, lock.seal.id).rated:
        revise(lock, barred_by=DAMAGED)


def _finish(lock: SealLock) -> None:
    lock.connection.execute(delete(tickets).filter_by(match_id=lock.seal.id))
    match = read_match(lock.connection, lock.seal.id)
    if match.quick and match.status == "finished":
        _note_attendance(lock.connection, match)
    if match.rated:
        # The reason is stored, so that a match stays rated by the rules of the release that settled it.
        reason = _why_not_rate(lock.connection, match)
        revise(lock, barred_by=reason)  # With no reason too: the version must rise to show the rating changes.
        if reason is None:
            rate(lock, match.variant, match.ranks())


def _note_attendance(connection: Connection, match: Match) -> None:
    """For a finished quick match. If it was void, whoever left first is at fault, or else whoever never came."""
    ended_at = min(match.seal.opened_at or match.seal.now, match.seal.ends_at)
    at_fault = [match.first_to_leave] if match.first_to_leave else match.absent
    for seat in sorted(match.seats):  # Every transaction locks absences in order of player id.
        if not match.absent:
            connection.execute(delete(absences).filter_by(player_id=seat.player_id))
        elif seat in at_fault:
            first = upsert(connection, absences).values(player_id=seat.player_id, in_a_row=1, last_at=ended_at)
            another = {"in_a_row": absences.c.in_a_row + 1, "last_at": ended_at}
            connection.execute(first.on_conflict_do_update(index_elements=["player_id"], set_=another))


def _why_not_rate(connection: Connection, match: Match) -> str | None:
    if not any(seat.has_left or match.is_done(seat) for seat in match.seats) and not _was_busy(connection, match):
        return ABANDONED  # The server may have been down.
    winners = [seat for seat in match.seats if match.ranks()[seat.player_id] == 1]
    return None if all(any(game.move_count for game in seat.rounds) for seat in winners) else UNPLAYED


def _was_busy(connection: Connection, match: Match) -> bool:
    rounds = [game.game_id for seat in match.seats for game in seat.rounds]
    late = (entries.c.at > match.seal.ends_at - NEAR_THE_END) & (entries.c.action != EXPIRE)
    return bool(connection.scalar(select(exists().where(entries.c.game_id.in_(rounds), late))))


MATCHES = Kind(on_batch_checked=_on_batch_checked, prepare_finish=lambda node, match_id: _finish)
