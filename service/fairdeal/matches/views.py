"""A match as everyone sees it: progress and commitments, and no card until it is over."""

from math import inf

from fairdeal.matches.match import Match, Seat
from fairdeal.records.chain import digest
from fairdeal.times import format_optional_time, format_time
from fairdeal.web.replies import Json


def match_view(match: Match) -> Json:
    deals = match.read_deals()
    return {
        "id": match.id,
        "variant": match.variant,
        "options": dict(match.rules.options),
        "rounds": match.rounds,
        "max_players": match.max_players,
        "time_limit_s": match.time_limit_s,
        "public": match.public,
        "winnable": match.winnable,
        "host_id": match.host_id,
        "status": match.status,
        "version": match.version,
        "created_at": format_time(match.created_at),
        "started_at": format_optional_time(match.started_at),
        "anyone_may_start_at": format_optional_time(match.anyone_may_start_at),
        "deadline": format_optional_time(match.deadline),
        "commitments": [digest(deal) for deal in deals] or None,
        "deals": deals if deals and match.seal.opened else None,
        "rematch_of": match.rematch_of,
        "rematch_id": match.rematch_id,
        "standings": _standings(match),
    }


def _standings(match: Match) -> list[Json]:
    rows = sorted((_standing(match, seat) for seat in match.seats), key=_merit)
    merits = [_merit(row) for row in rows]
    return [{"rank": merits.index(merit) + 1, **row} for row, merit in zip(rows, merits, strict=True)]


def _merit(standing: Json) -> tuple[int, float]:
    return standing["total"], inf if standing["elapsed_ms"] is None else standing["elapsed_ms"]


def _standing(match: Match, seat: Seat) -> Json:
    done = match.is_done(seat)
    unplayed = (match.rounds - len(seat.rounds)) * match.rules.unplayed_score
    return {
        "player": {"id": seat.player_id, "name": seat.name},
        "total": sum(game.score for game in seat.rounds) + unplayed,
        "elapsed_ms": seat.rounds[-1].updated_at - match.started_at if done and match.started_at else None,
        "done": done,
        "left": seat.has_left,
        "games": [
            {
                "round": game.round,
                "game_id": game.id,
                "status": game.status,
                "score": game.score,
                "move_count": game.move_count,
            }
            for game in seat.rounds
        ],
    }
