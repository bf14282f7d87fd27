"""What settling does for a match: a quick one is rated, in the write that runs once."""

from collections.abc import Sequence

from sqlalchemy import delete

from fairdeal.contests.seals import SealLock
from fairdeal.contests.settling import Kind
from fairdeal.games.game import Game
from fairdeal.matches.changes import end_if_all_are_through, revise
from fairdeal.matches.match import DAMAGED, read_match
from fairdeal.ratings.store import rate
from fairdeal.storage.tables.of_matches import tickets


def _take_in(lock: SealLock, _sound: Sequence[Game], damaged: Sequence[str]) -> None:
    if damaged and read_match(lock.connection, lock.seal.id).rated:
        revise(lock, barred_by=DAMAGED)


def _finish(lock: SealLock) -> None:
    lock.connection.execute(delete(tickets).filter_by(match_id=lock.seal.id))
    match = read_match(lock.connection, lock.seal.id)
    if match.rated:
        revise(lock)  # Its standings gain their rating changes.
        rate(lock, match)


MATCHES = Kind(game_ended=end_if_all_are_through, take_in=_take_in, prepare_finish=lambda node, match_id: _finish)
