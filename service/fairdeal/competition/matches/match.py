"""A match. Its status, version and ranks are derived from its games, so they cannot disagree with them.

The match's *seal*, the row that keeps its deals secret, also holds its end time. For a lobby that is a day after its
creation, and for a waiting quick match soon after its player's last request. Starting a match moves the end time to the
deadline. Once the seal has ended, the match is finished if it had started, and otherwise cancelled.
"""

from math import inf
from typing import NamedTuple

import orjson

from fairdeal.common.problems import Problem
from fairdeal.common.times import MINUTE, SECOND
from fairdeal.competition.contests.seals import Seal
from fairdeal.engine import Deal, Rules
from fairdeal.play.games.game import stored_rules

# How long a public lobby stays listed, and how long only its host may start it. Both count from the host's last `join`.
LISTED_FOR, WAITS_FOR_HOST = 10 * MINUTE, 3 * MINUTE
# A waiting player repeats `join` about once a minute, and counts as gone after this long without one.
GONE_AFTER = 90 * SECOND
# Both players of a quick match must ask for a round within this time, or the match is called off.
WAITS_FOR_OPPONENT = 15 * SECOND

# Why a quick match is not rated: a player never came, the two have met too often lately, a game's row was edited,
# nobody was playing near the deadline, or a player made no move.
VOID, PAIR_LIMIT, DAMAGED, ABANDONED, UNPLAYED = "void", "pair_limit", "damaged", "abandoned", "unplayed"


class Round(NamedTuple):
    game_id: str
    round: int
    status: str
    score: int
    move_count: int
    updated_at: int


class Seat(NamedTuple):
    player_id: str
    name: str | None
    has_left: bool
    departure: int | None
    seen_at: int
    rating_change: int | None
    rounds: list[Round]

    @property
    def has_moved(self) -> bool:
        return any(game.move_count for game in self.rounds)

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
    auto_start: bool
    quick: bool
    barred_by: str | None
    rematch_id: str | None
    version: int
    seal: Seal
    seats: list[Seat]  # in order of arrival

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
    def host(self) -> Seat:
        """Return a lobby's first seat, which is its host's: when a host leaves, the next to arrive takes over."""
        return self.seats[0]

    @property
    def gone(self) -> list[Seat]:
        """Return the seats of waiting players who have stopped repeating `join`.

        Only a rematch, or a public match that starts automatically, drops such players. For other matches this is
        empty.
        """
        if self.status == "waiting" and (self.rematch_of or (self.public and self.auto_start)):
            return [seat for seat in self.seats if seat.seen_at + GONE_AFTER <= self.seal.now]
        return []

    @property
    def starts_with_next_seat(self) -> bool:
        return self.auto_start and len(self.seats) + 1 == self.max_players and not self.gone

    @property
    def can_do_without_host(self) -> bool:
        return self.public or self.rematch_of is not None

    @property
    def anyone_may_start_at(self) -> int | None:
        if not self.can_do_without_host or self.status != "waiting":
            return None
        return self.host.seen_at + WAITS_FOR_HOST

    @property
    def listed_until(self) -> int | None:
        return self.host.seen_at + LISTED_FOR if self.public and self.status == "waiting" else None

    @property
    def absent(self) -> list[Seat]:
        """Return the seats in a quick match whose players have not been dealt a round."""
        return [seat for seat in self.seats if not seat.rounds] if self.quick else []

    @property
    def may_call_off_at(self) -> int | None:
        if self.started_at is None or self.seal.has_ended or not self.absent:
            return None
        return self.started_at + WAITS_FOR_OPPONENT

    @property
    def must_be_called_off(self) -> bool:
        return self.may_call_off_at is not None and self.seal.now >= self.may_call_off_at

    @property
    def first_to_leave(self) -> Seat | None:
        leavers = [seat for seat in self.seats if seat.departure is not None]
        return min(leavers, key=lambda seat: seat.departure or 0, default=None)

    @property
    def all_are_through(self) -> bool:
        return all(seat.has_left or self.is_done(seat) for seat in self.seats)

    @property
    def unrated_reason(self) -> str | None:
        """Return why a quick match is not rated, or None. It is `void` if a player got no round and no longer can."""
        is_void = any(not self.awaits(seat.player_id) for seat in self.absent) or (self.quick and not self.seats)
        return self.barred_by or (VOID if is_void else None)

    @property
    def rated(self) -> bool:
        return self.quick and self.unrated_reason is None

    def read_deals(self) -> list[Deal]:
        return list(orjson.loads(self.deals or "[]"))

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def awaits(self, player_id: str) -> bool:
        """Whether a player is waiting in this match, or has a round of it left to play."""
        seat = self.seat_of(player_id)
        return seat is not None and not (self.seal.has_ended or seat.has_left or self.is_done(seat))

    def is_done(self, seat: Seat) -> bool:
        """Whether a player finished every round before the deadline."""
        played_all = len(seat.rounds) == self.rounds and seat.rounds[-1].status not in ("playing", "expired")
        return played_all and not seat.has_left

    def total(self, seat: Seat) -> int:
        unplayed = self.rounds - len(seat.rounds)
        return sum(game.score for game in seat.rounds) + unplayed * self.rules.unplayed_score

    def elapsed_ms(self, seat: Seat) -> int | None:
        return seat.rounds[-1].updated_at - self.started_at if self.is_done(seat) and self.started_at else None

    def ranks(self) -> dict[str, int]:
        """Return {player id: rank}.

        The first to leave a quick match ranks last, so the other player can then leave and still win.
        """
        conceded = self.first_to_leave if self.quick else None
        merits = {}
        for seat in self.seats:
            elapsed = self.elapsed_ms(seat)
            merits[seat.player_id] = (seat is conceded, self.total(seat), inf if elapsed is None else elapsed)
        best_first = sorted(merits.values())
        return {player_id: best_first.index(merit) + 1 for player_id, merit in merits.items()}

    def require_not_over(self) -> None:
        if self.seal.has_ended:
            raise Problem("match_over", f"This match is over ({self.status}).")
