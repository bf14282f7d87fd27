"""How many played each challenge of a period, and how many of them had played before."""

from collections import Counter

from sqlalchemy import exists, select

from fairdeal.common.periods import read_period
from fairdeal.competition.series.challenge import in_period
from fairdeal.competition.series.tables import challenges
from fairdeal.play.games.tables import games
from fairdeal.records.certificates import FINISHED_IN_TIME
from fairdeal.runtime.storage.batches import batches
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.replies import Json


def activity(db: Database, series_id: str, period: str) -> Json:
    first, _ = map(str, read_period(period) or ())
    with db.read() as connection:
        dealt = select(challenges.c.id, challenges.c.date).where(in_period(series_id, period))
        days = connection.execute(dealt.order_by(challenges.c.date)).all()
    items, players = [], 0
    for challenge_id, day in days:
        statuses, last_played = _count_attempts(db, series_id, challenge_id, day)
        players += sum(count for earlier, count in last_played.items() if earlier is None or earlier < first)
        started, new = statuses.total(), last_played[None]
        finished = sum(statuses[status] for status in FINISHED_IN_TIME)
        items.append(
            {
                "date": day,
                "started": started,
                "finished": finished,
                "won": statuses["won"],
                "new": new,
                "returning": started - new,
            }
        )
    return {"players": players, "items": items}


def _count_attempts(
    db: Database, series_id: str, challenge_id: str, day: str
) -> tuple[Counter[str], Counter[str | None]]:
    """Count a challenge's attempts twice: by status, and by the date on which their player last played before."""
    other = games.alias()
    was_played = exists().where(other.c.challenge_id == challenges.c.id, other.c.player_id == games.c.player_id)
    earlier = select(challenges.c.date).filter_by(series_id=series_id).where(challenges.c.date < day)
    latest = earlier.where(was_played.correlate(challenges, games)).order_by(challenges.c.date.desc()).limit(1)
    statuses, last_played = Counter[str](), Counter[str | None]()
    for batch in batches(db, games.c.challenge_id == challenge_id, games.c.player_id):
        with db.read() as connection:
            for status, date in connection.execute(select(games.c.status, latest.scalar_subquery()).where(batch)):
                statuses[status] += 1
                last_played[date] += 1
    return statuses, last_played
