"""What every change to a match is made of."""

from typing import Any

from sqlalchemy import Connection, update

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.contests.seals import NoSuchSeal, SealLock, lock_seal
from fairdeal.competition.matches.match import Match, read_match
from fairdeal.competition.matches.tables import matches


def lock_match(connection: Connection, match_id: str) -> tuple[SealLock, Match]:
    try:
        return lock_seal(connection, match_id), read_match(connection, match_id)
    except NoSuchSeal:
        raise not_found("match") from None


def revise(lock: SealLock, **changes: Any) -> None:
    statement = update(matches).filter_by(id=lock.seal.id).values(revision=matches.c.revision + 1, **changes)
    lock.connection.execute(statement)


def end_if_all_are_through(lock: SealLock) -> None:
    match = read_match(lock.connection, lock.seal.id)
    if not match.seal.opened and match.all_are_through:
        lock.open()


def match_over(match: Match) -> Problem:
    return Problem("match_over", f"This match is over ({match.status}).")
