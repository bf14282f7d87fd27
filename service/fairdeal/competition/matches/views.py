"""A match as everyone sees it: progress and commitments, and no card until it is over."""

from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matches.ranking import Standing, standings
from fairdeal.records.chain import digest
from fairdeal.runtime.web.replies import Json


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
        "auto_start": match.auto_start,
        "quick": match.quick,
        "rated": match.rated,
        "unrated_reason": match.unrated_reason,
        "host_id": match.host_id,
        "status": match.status,
        "version": match.version,
        "created_at": format_time(match.created_at),
        "started_at": format_optional_time(match.started_at),
        "anyone_may_start_at": format_optional_time(match.anyone_may_start_at),
        "listed_until": format_optional_time(match.listed_until),
        "may_call_off_at": format_optional_time(match.may_call_off_at),
        "deadline": format_optional_time(match.deadline),
        "commitments": [digest(deal) for deal in deals] or None,
        "deals": deals if deals and match.seal.opened else None,
        "rematch_of": match.rematch_of,
        "rematch_id": match.rematch_id,
        "standings": [_standing_view(match, standing) for standing in standings(match)],
    }


def _standing_view(match: Match, standing: Standing) -> Json:
    seat = standing.seat
    return {
        "rank": standing.rank,
        "player": {"id": seat.player_id, "name": seat.name},
        "total": standing.total,
        "elapsed_ms": standing.elapsed_ms,
        "done": match.is_done(seat),
        "left": seat.has_left,
        "rating_change": seat.rating_change,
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
