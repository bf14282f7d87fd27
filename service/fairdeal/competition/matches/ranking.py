"""Who is ahead in a match."""

from math import inf
from typing import NamedTuple

from fairdeal.competition.matches.match import Match, Seat


class Standing(NamedTuple):
    rank: int
    seat: Seat
    total: int
    elapsed_ms: int | None


def standings(match: Match) -> list[Standing]:
    """Best first, and equals in order of arrival."""
    # Whoever leaves a quick match first has lost it, so the other may leave too.
    conceded = match.first_to_leave if match.quick else None

    def merit(seat: Seat) -> tuple[bool, int, float]:
        elapsed = _elapsed(match, seat)
        return seat is conceded, _total(match, seat), inf if elapsed is None else elapsed

    seats = sorted(match.seats, key=merit)
    merits = [merit(seat) for seat in seats]
    return [
        Standing(merits.index(own) + 1, seat, _total(match, seat), _elapsed(match, seat))
        for seat, own in zip(seats, merits, strict=True)
    ]


def _total(match: Match, seat: Seat) -> int:
    return sum(game.score for game in seat.rounds) + (match.rounds - len(seat.rounds)) * match.rules.unplayed_score


def _elapsed(match: Match, seat: Seat) -> int | None:
    return seat.rounds[-1].updated_at - match.started_at if match.is_done(seat) and match.started_at else None
