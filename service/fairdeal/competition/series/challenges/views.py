"""Challenges as each viewer sees them. No viewer sees a deal before its challenge has closed."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import orjson
from sqlalchemy import func, select

from fairdeal.common.periods import week_of
from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.tables import exclusions, tallies
from fairdeal.play.games.tables import games
from fairdeal.records.chain import digest
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.replies import Json


def challenge_viewer(db: Database, shown: Sequence[Challenge], viewer_id: str | None) -> Callable[[Challenge], Json]:
    """Return a function that makes the JSON of any challenge in `shown`. The data for all of them is read up front."""
    ids = [challenge.id for challenge in shown]
    spread = (tallies.c.challenge_id, tallies.c.score)
    counts = select(*spread, func.sum(tallies.c.finishers)).where(tallies.c.challenge_id.in_(ids))
    mine = select(games.c.challenge_id, games.c.id).where(games.c.challenge_id.in_(ids), games.c.player_id == viewer_id)
    noted = select(exclusions.c.challenge_id, func.count(), func.max(exclusions.c.at))
    noted = noted.where(exclusions.c.challenge_id.in_(ids)).group_by(exclusions.c.challenge_id)
    scores: defaultdict[str, list[Json]] = defaultdict(list)
    with db.read() as connection:
        for challenge_id, score, count in connection.execute(counts.group_by(*spread).order_by(*spread)):
            scores[challenge_id].append({"score": score, "count": count})
        my_games = {row.challenge_id: row.id for row in connection.execute(mine)} if viewer_id else {}
        has_closed = any(challenge.seal.opened for challenge in shown)
        excluded = {key: (count, at) for key, count, at in connection.execute(noted)} if has_closed else {}

    def view(challenge: Challenge) -> Json:
        deal = challenge.read_deal()
        count, latest = excluded.get(challenge.id, (0, None)) if challenge.seal.opened else (None, None)
        return {
            "id": challenge.id,
            "variant": challenge.variant,
            "date": challenge.date,
            "options": orjson.loads(challenge.options),
            "opens_at": format_time(challenge.opens_at),
            "closes_at": format_time(challenge.seal.ends_at),
            "status": challenge.status,
            "commitment": digest(deal),
            "deal": deal if challenge.seal.opened else None,
            "par": challenge.par,
            "finishers": sum(tally["count"] for tally in scores[challenge.id]),
            "scores": scores[challenge.id],
            "my_game_id": my_games.get(challenge.id),
            "certificate": challenge.certificate,
            "series_id": challenge.series_id,
            "dealt_by": challenge.dealt_by,
            "dealt_by_me": viewer_id in challenge.dealers,
            "winnable": challenge.par is not None,
            "own_shuffle": challenge.own_shuffle,
            "place_expired": challenge.place_expired,
            "week": week_of(challenge.day),
            "excluded_count": count,
            "last_excluded_at": format_optional_time(latest),
        }

    return view
