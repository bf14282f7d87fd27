"""Reading, locking and revising stored matches."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Integer, bindparam, cast, func, select, update

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.contests.seals import SEAL_COLUMNS, NoSuchSeal, Seal, SealLock, lock_seal
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import Match, Round, Seat
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.tables import rating_changes
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.node import Node

# A match's version. It grows when the match's row changes, a round begins, an action is logged, or the match ends.
VERSION = cast(
    matches.c.revision
    + cast(seals.c.opened, Integer)
    + select(func.coalesce(func.sum(games.c.version + 1), 0)).where(games.c.match_id == matches.c.id).scalar_subquery(),
    Integer,
)

# These statements are built once, since building one costs more than running it.
_IDS = bindparam("ids", expanding=True, type_=matches.c.id.type)
_rematches = matches.alias("rematches")
_REMATCH_ID = select(_rematches.c.id).where(_rematches.c.rematch_of == matches.c.id).scalar_subquery()
_MATCHES = select(matches, _REMATCH_ID, VERSION, *SEAL_COLUMNS).join_from(matches, seals).where(matches.c.id.in_(_IDS))
_SEAL = len(SEAL_COLUMNS)
_ROUND = games.c["id", "round", "status", "score", "move_count", "updated_at"]
_ROUNDS = select(games.c.match_id, games.c.player_id, *_ROUND).where(games.c.match_id.in_(_IDS)).order_by("round")
_OF_SEAT = (rating_changes.c.match_id == seats.c.match_id) & (rating_changes.c.player_id == seats.c.player_id)
_SEATS = (
    select(seats.c.match_id, seats.c.player_id, PUBLIC_NAME, seats.c.has_left, seats.c.departure)
    .add_columns(seats.c.seen_at, rating_changes.c.change)
    .select_from(seats.join(players).outerjoin(rating_changes, _OF_SEAT))
    .where(seats.c.match_id.in_(_IDS))
    .order_by(seats.c.arrival)
)


def read_matches(connection: Connection, ids: Collection[str]) -> list[Match]:
    """Read matches with their seats and rounds, in no particular order.

    This takes three statements, so the caller must hold a snapshot or the matches' locks to get a consistent result.
    """
    chosen = {"ids": list(ids)}
    rows = connection.execute(_MATCHES, chosen).all()
    rounds: defaultdict[tuple[str, str], list[Round]] = defaultdict(list)
    for match_id, player_id, *rest in connection.execute(_ROUNDS, chosen):
        rounds[match_id, player_id].append(Round(*rest))
    seated: defaultdict[str, list[Seat]] = defaultdict(list)
    for match_id, *seat in connection.execute(_SEATS, chosen):
        seated[match_id].append(Seat._make([*seat, rounds[match_id, seat[0]]]))
    return [Match._make([*row[:-_SEAL], Seal._make(row[-_SEAL:]), seated[row.id]]) for row in rows]


def read_match(connection: Connection, match_id: str) -> Match:
    return read_matches(connection, [match_id])[0]


def find_matches(node: Node, ids: Collection[str]) -> list[Match]:
    """Read matches, first settling (making final the result of) any that have ended."""
    tried: set[str] = set()
    while True:
        with node.db.snapshot() as connection:
            found = read_matches(connection, ids)
        ended = {match.id for match in found if match.seal.needs_settling} - tried
        if not ended:
            return found
        for match_id in ended:
            with suppress(Problem):  # If this node lacks one match's signing key, still list the others.
                node.contests.settle(node, match_id)
        tried |= ended


def find_match(node: Node, match_id: str) -> Match:
    for match in find_matches(node, [match_id]):
        return match
    raise not_found("match")


def batches_of_seats(node: Node, player_id: str) -> Iterator[ColumnElement[bool]]:
    return node.db.batches(seats.c.player_id == player_id, seats.c.match_id)


def lock_match(connection: Connection, match_id: str) -> tuple[SealLock, Match]:
    try:
        return lock_seal(connection, match_id), read_match(connection, match_id)
    except NoSuchSeal:
        raise not_found("match") from None


def revise(lock: SealLock, **changes: Any) -> None:
    """Change a match's row and raise its version, which wakes its event streams."""
    statement = update(matches).filter_by(id=lock.seal.id).values(revision=matches.c.revision + 1, **changes)
    lock.connection.execute(statement)


def end_if_all_are_through(lock: SealLock) -> None:
    """End a match before its deadline once every player has finished or left."""
    match = read_match(lock.connection, lock.seal.id)
    if not match.seal.opened and match.all_are_through:
        lock.open()
