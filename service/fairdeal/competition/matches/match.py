"""A match as it is stored. Its status, version and standings are derived, so they cannot disagree with its games.

The match's seal is its clock. While it waits, the seal ends a day after its creation, or for a quick match soon
after its player last asked; once it starts, at its deadline. An open seal means that it is over: finished if it had
started, and otherwise cancelled.
"""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Integer, bindparam, cast, func, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.common.times import MINUTE, SECOND
from fairdeal.competition.contests.seals import SEAL_COLUMNS, Seal
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.tables import rating_changes
from fairdeal.engine import Deal, Rules
from fairdeal.play.games.game import stored_rules
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.node import Node

# A lobby outlives its host's attention by this much: a public one stays listed, and waits for the host to start it.
LISTED_FOR, WAITS_FOR_HOST = 10 * MINUTE, 3 * MINUTE
# The player of a quick match has this long to ask for a round, before their opponent may call it off.
WAITS_FOR_OPPONENT = 15 * SECOND

# Why a quick match is not rated.
VOID, PAIR_LIMIT, DAMAGED, ABANDONED, UNPLAYED = "void", "pair_limit", "damaged", "abandoned", "unplayed"

# Grows with every change to the match, every round begun, every action logged, and the end.
VERSION = cast(
    matches.c.revision
    + cast(seals.c.opened, Integer)
    + select(func.coalesce(func.sum(games.c.version + 1), 0)).where(games.c.match_id == matches.c.id).scalar_subquery(),
    Integer,
)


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
    departure: int | None
    rating_change: int | None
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
    host_seen_at: int | None
    auto_start: bool
    quick: bool
    barred_by: str | None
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
    def can_do_without_host(self) -> bool:
        return self.public or self.rematch_of is not None

    @property
    def anyone_may_start_at(self) -> int | None:
        if not self.can_do_without_host or self.status != "waiting":
            return None
        return (self.host_seen_at or self.created_at) + WAITS_FOR_HOST

    @property
    def listed_until(self) -> int | None:
        return (self.host_seen_at or self.created_at) + LISTED_FOR if self.public and self.status == "waiting" else None

    @property
    def absent(self) -> list[Seat]:
        """The players of a quick match who have not been dealt a round."""
        return [seat for seat in self.seats if not seat.rounds] if self.quick else []

    @property
    def may_call_off_at(self) -> int | None:
        if self.started_at is None or self.seal.has_ended or not self.absent:
            return None
        return self.started_at + WAITS_FOR_OPPONENT

    @property
    def first_to_leave(self) -> Seat | None:
        gone = [seat for seat in self.seats if seat.departure is not None]
        return min(gone, key=lambda seat: seat.departure or 0, default=None)

    @property
    def all_are_through(self) -> bool:
        return all(seat.has_left or self.is_done(seat) for seat in self.seats)

    @property
    def is_void(self) -> bool:
        """Whether a player was never dealt a round, and now cannot be."""
        return self.status == "cancelled" or any(
            not seat.rounds and (seat.has_left or self.seal.has_ended) for seat in self.seats
        )

    @property
    def unrated_reason(self) -> str | None:
        return self.barred_by or (VOID if self.quick and self.is_void else None)

    @property
    def rated(self) -> bool:
        return self.quick and self.unrated_reason is None

    def read_deals(self) -> list[Deal]:
        return list(orjson.loads(self.deals or "[]"))

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def has_rounds_for(self, seat: Seat) -> bool:
        return self.status == "playing" and not seat.has_left and not self.is_done(seat)

    def is_done(self, seat: Seat) -> bool:
        """Whether a player saw every round through, in time."""
        played_all = len(seat.rounds) == self.rounds and seat.rounds[-1].status not in ("playing", "expired")
        return played_all and not seat.has_left


# Built once: building these costs more than running them.
_IDS = bindparam("ids", expanding=True, type_=matches.c.id.type)
_rematches = matches.alias("rematches")
_REMATCH_ID = select(_rematches.c.id).where(_rematches.c.rematch_of == matches.c.id).scalar_subquery()
_MATCHES = select(matches, _REMATCH_ID, VERSION, *SEAL_COLUMNS).join_from(matches, seals).where(matches.c.id.in_(_IDS))
_SEAL = len(SEAL_COLUMNS)
_ROUNDS = select(*games.c["match_id", "player_id", *Round._fields]).where(games.c.match_id.in_(_IDS)).order_by("round")
_OF_SEAT = (rating_changes.c.match_id == seats.c.match_id) & (rating_changes.c.player_id == seats.c.player_id)
_SEATS = (
    select(seats.c.match_id, seats.c.player_id, PUBLIC_NAME, seats.c.has_left, seats.c.departure)
    .add_columns(rating_changes.c.change)
    .select_from(seats.join(players).outerjoin(rating_changes, _OF_SEAT))
    .where(seats.c.match_id.in_(_IDS))
    .order_by(seats.c.arrival)
)


def read_matches(connection: Connection, ids: Collection[str]) -> list[Match]:
    """In no order. The caller has a snapshot, or their seals' locks."""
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
    return _only(read_matches(connection, [match_id]))


def find_matches(node: Node, ids: Collection[str]) -> list[Match]:
    """Matches as they stand now, settling any that have ended."""
    tried: set[str] = set()
    while True:
        with node.db.snapshot() as connection:
            found = read_matches(connection, ids)
        ended = {match.id for match in found if match.seal.needs_settling} - tried
        if not ended:
            return found
        for match_id in ended:
            with suppress(Problem):  # A key that this node lacks must not hide a whole list.
                node.contests.settle(node, match_id)
        tried |= ended


def find_match(node: Node, match_id: str) -> Match:
    return _only(find_matches(node, [match_id]))


def _only(found: list[Match]) -> Match:
    if not found:
        raise not_found("match")
    return found[0]
