"""What settling does for a match: a quick one is rated, in the write that runs once."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select

from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.contests.settling import Kind
from fairdeal.competition.matches.match import ABANDONED, DAMAGED, UNPLAYED, Match, read_match
from fairdeal.competition.matches.ranking import standings
from fairdeal.competition.matches.store import end_if_all_are_through, revise
from fairdeal.competition.matchmaking.absences import note_attendance
from fairdeal.competition.matchmaking.tables import tickets
from fairdeal.competition.matchmaking.terms import NEAR_THE_END
from fairdeal.competition.ratings.store import rate
from fairdeal.engine import EXPIRE
from fairdeal.play.games.game import Game
from fairdeal.play.games.tables import entries


def _on_batch_checked(lock: SealLock, _sound: Sequence[Game], damaged: Sequence[str]) -> None:
    if damaged and read_match(lock.connection, lock.seal.id).rated:
        revise(lock, barred_by=DAMAGED)


def _finish(lock: SealLock) -> None:
    lock.connection.execute(delete(tickets).filter_by(match_id=lock.seal.id))
    match = read_match(lock.connection, lock.seal.id)
    if match.quick and match.status == "finished":
        note_attendance(lock.connection, match)
    if match.rated:
        # The reason is stored, so that a match stays rated by the rules of the release that settled it.
        reason = _why_not_rate(lock.connection, match)
        revise(lock, barred_by=reason)  # Also without a reason, since its standings then gain their rating changes.
        if reason is None:
            rate(lock, match.variant, {standing.seat.player_id: standing.rank for standing in standings(match)})


def _why_not_rate(connection: Connection, match: Match) -> str | None:
    if not any(seat.has_left or match.is_done(seat) for seat in match.seats) and not _was_busy(connection, match):
        return ABANDONED  # The server may have been down.
    winners = [standing.seat for standing in standings(match) if standing.rank == 1]
    return None if all(any(game.move_count for game in seat.rounds) for seat in winners) else UNPLAYED


def _was_busy(connection: Connection, match: Match) -> bool:
    rounds = [game.id for seat in match.seats for game in seat.rounds]
    late = (entries.c.at > match.seal.ends_at - NEAR_THE_END) & (entries.c.action != EXPIRE)
    return bool(connection.scalar(select(exists().where(entries.c.game_id.in_(rounds), late))))


MATCHES = Kind(
    on_games_ended=lambda lock, games: end_if_all_are_through(lock),
    on_batch_checked=_on_batch_checked,
    prepare_finish=lambda node, match_id: _finish,
)
