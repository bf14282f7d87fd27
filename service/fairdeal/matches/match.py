"""A match as it is stored. Its status, version and standings are derived, so they cannot disagree with its games.

The match's seal is its clock. While it waits, the seal is set to open a day after its creation; once it starts, at its
deadline. An open seal means that it is over: finished if it had started, and otherwise cancelled.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Integer, Select, cast, func, select

from fairdeal.engine import Deal, Rules
from fairdeal.games.game import stored_rules
from fairdeal.games.lookup import expire_overdue
from fairdeal.games.seals import Seal, open_if_due
from fairdeal.node import Node
from fairdeal.problems import not_found
from fairdeal.storage.tables import NOW, games, matches, players, seals, seats
from fairdeal.times import SECOND

# Grows with every change to the match, every round begun, every action logged, and the end.
VERSION = cast(
    matches.c.revision
    + cast(seals.c.opened, Integer)
    + select(func.coalesce(func.sum(games.c.version + 1), 0)).where(games.c.match_id == matches.c.id).scalar_subquery(),
    Integer,
)

_rematches = matches.alias("rematches")
SELECT_MATCHES = select(
    matches,
    select(_rematches.c.id).where(_rematches.c.rematch_of == matches.c.id).scalar_subquery(),
    VERSION,
    seals.c.opens_at,
    seals.c.opened,
    NOW,
).join_from(matches, seals)


class Round(NamedTuple):
    round: int
    id: str
    status: str
    score: int
    move_count: int
    updated_at: int


class Seat(NamedTuple):
    player_id: str
    name: str | None
    has_left: bool
    rounds: list[Round]

    @property
    def in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].status == "playing" else None


class Match(NamedTuple):
    id: str
    variant: str
    options: str
    rounds: int
    max_players: int
    time_limit_s: int
    public: bool
    winnable: bool
    host_id: str
    revision: int
    created_at: int
    started_at: int | None
    deals: str | None
    rematch_of: str | None
    rematch_id: str | None
    version: int
    seal: Seal
    seats: list[Seat]
    """In order of arrival."""

    @property
    def rules(self) -> Rules:
        return stored_rules(self.variant, self.options)

    @property
    def status(self) -> str:
        if self.started_at is None:
            return "cancelled" if self.seal.has_ended else "waiting"
        return "finished" if self.seal.has_ended else "playing"

    @property
    def deadline(self) -> int | None:
        return None if self.started_at is None else self.started_at + self.time_limit_s * SECOND

    @property
    def all_are_through(self) -> bool:
        return all(seat.has_left or self.is_done(seat) for seat in self.seats)

    def read_deals(self) -> list[Deal]:
        return list(orjson.loads(self.deals or "[]"))

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def is_done(self, seat: Seat) -> bool:
        """Whether a player saw every round through, in time."""
        played_all = len(seat.rounds) == self.rounds and seat.rounds[-1].status not in ("playing", "expired")
        return played_all and not seat.has_left


def read_matches(connection: Connection, statement: Select[*tuple[Any, ...]]) -> list[Match]:
    """The matches that a narrowing of SELECT_MATCHES gives. The caller has a snapshot, or their seals' locks."""
    rows = connection.execute(statement).all()
    ids = [row.id for row in rows]
    rounds: defaultdict[tuple[str, str], list[Round]] = defaultdict(list)
    begun = select(games.c.match_id, games.c.player_id, *(games.c[name] for name in Round._fields))
    for match_id, player_id, *rest in connection.execute(begun.where(games.c.match_id.in_(ids)).order_by("round")):
        rounds[match_id, player_id].append(Round(*rest))
    seated: defaultdict[str, list[Seat]] = defaultdict(list)
    taken = select(seats, players.c.name).join(players).where(seats.c.match_id.in_(ids)).order_by(seats.c.arrival)
    for seat in connection.execute(taken):
        seated[seat.match_id].append(
            Seat(seat.player_id, seat.name, seat.has_left, rounds[seat.match_id, seat.player_id])
        )
    return [Match._make([*row[:-3], Seal(*row[-3:]), seated[row.id]]) for row in rows]


def read_match(connection: Connection, match_id: str) -> Match:
    return _only(read_matches(connection, SELECT_MATCHES.where(matches.c.id == match_id)))


def find_matches(node: Node, statement: Select[*tuple[Any, ...]]) -> list[Match]:
    """Matches as they stand now, ending any whose time has come."""
    ended: set[str] = set()
    while True:
        with node.db.snapshot() as connection:
            found = read_matches(connection, statement)
        due = [match.id for match in found if match.id not in ended and _has_loose_ends(match)]
        if not due:
            return found
        for match_id in due:
            open_if_due(node.db, match_id)  # First, since it waits for any round that is still being dealt.
            expire_overdue(node, games.c.match_id == match_id)
        ended.update(due)


def find_match(node: Node, match_id: str) -> Match:
    return _only(find_matches(node, SELECT_MATCHES.where(matches.c.id == match_id)))


def _has_loose_ends(match: Match) -> bool:
    return match.seal.is_due or (match.seal.opened and any(seat.in_play for seat in match.seats))


def _only(found: list[Match]) -> Match:
    if not found:
        raise not_found("match")
    return found[0]
