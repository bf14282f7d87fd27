from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date

import orjson
from sqlalchemy import func, select

from fairdeal.challenges import dates
from fairdeal.challenges.challenge import Challenge
from fairdeal.records.chain import digest
from fairdeal.storage.database import Database
from fairdeal.storage.tables import games, tallies
from fairdeal.times import format_time
from fairdeal.web.replies import Json


def challenge_viewer(db: Database, shown: Sequence[Challenge], viewer_id: str | None) -> Callable[[Challenge], Json]:
    """The view of any of some challenges, with what they all need read at once."""
    ids = [challenge.id for challenge in shown]
    spread = (tallies.c.challenge_id, tallies.c.score)
    counts = select(*spread, func.sum(tallies.c.finishers)).where(tallies.c.challenge_id.in_(ids))
    mine = select(games.c.challenge_id, games.c.id).where(games.c.challenge_id.in_(ids), games.c.player_id == viewer_id)
    scores: defaultdict[str, list[Json]] = defaultdict(list)
    with db.read() as connection:
        for challenge_id, score, count in connection.execute(counts.group_by(*spread).order_by(*spread)):
            scores[challenge_id].append({"score": score, "count": count})
        my_games = {row.challenge_id: row.id for row in connection.execute(mine)} if viewer_id else {}

    def view(challenge: Challenge) -> Json:
        deal, closed = orjson.loads(challenge.deal), challenge.seal.opened
        return {
            "id": challenge.id,
            "variant": challenge.variant,
            "date": challenge.date,
            "options": orjson.loads(challenge.options),
            "opens_at": format_time(dates.opens_at(date.fromisoformat(challenge.date))),
            "closes_at": format_time(challenge.seal.ends_at),
            "status": "closed" if closed else "open",
            "commitment": digest(deal),
            "deal": deal if closed else None,
            "par": challenge.par,
            "finishers": sum(tally["count"] for tally in scores[challenge.id]),
            "scores": scores[challenge.id],
            "my_game_id": my_games.get(challenge.id),
        }

    return view
