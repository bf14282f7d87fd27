"""What settling does for a match: a quick one is rated, in the write that runs once."""

from collections.abc import Sequence

from sqlalchemy import delete

from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.contests.settling import Kind
from fairdeal.competition.matches.changes import end_if_all_are_through, revise
from fairdeal.competition.matches.match import DAMAGED, read_match
from fairdeal.competition.matchmaking.tables import tickets
from fairdeal.competition.ratings.store import rate
from fairdeal.play.games.game import Game


def _on_batch_checked(lock: SealLock, _sound: Sequence[Game], damaged: Sequence[str]) -> None:
    if damaged and read_match(lock.connection, lock.seal.id).rated:
        revise(lock, barred_by=DAMAGED)


def _finish(lock: SealLock) -> None:
    lock.connection.execute(delete(tickets).filter_by(match_id=lock.seal.id))
    match = read_match(lock.connection, lock.seal.id)
    if match.rated:
        revise(lock)  # Its standings gain their rating changes.
        rate(lock, match)


MATCHES = Kind(
    on_games_ended=lambda lock, games: end_if_all_are_through(lock),
    on_batch_checked=_on_batch_checked,
    prepare_finish=lambda node, match_id: _finish,
)
