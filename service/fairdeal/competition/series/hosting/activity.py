"""Counts how many players each challenge had, and how many of them were new to the series.

Each counter has a `kind`: `started`, a final status such as `won`, or the name of a period (`all`, a month or a week).
A period's counter counts the attempts that were their player's first in that period.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, bindparam, func, select

from fairdeal.common.periods import ALL_TIME, periods_of
from fairdeal.competition.contests.rank_bands import add_to_counts
from fairdeal.competition.series.challenge import Attempt, Challenge, in_period
from fairdeal.competition.series.tables import activity_counts, challenges
from fairdeal.play.games.tables import games
from fairdeal.records.certificates import FINISHED_IN_TIME
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json

# Each counter is split over this many rows, so that attempts starting at once do not all wait for one row lock.
_SHARDS = 16

# The player's three latest other dates in this series. At most three challenges are open at once, so these include the
# nearest date played before, and after, the challenge being started.
_LAST_PLAYED = select(challenges.c.date).filter_by(series_id=bindparam("series")).join(games)
_LAST_PLAYED = _LAST_PLAYED.where(games.c.player_id == bindparam("player"), challenges.c.id != bindparam("challenge"))
_LAST_PLAYED = _LAST_PLAYED.order_by(challenges.c.date.desc()).limit(3)


def count_starts(connection: Connection, challenge: Challenge, player_ids: Iterable[str]) -> None:
    """Count newly started attempts. Call this last in their transaction, since it locks rows that other starts need."""
    counts = Counter[tuple[str, str, int]]()
    for player_id in player_ids:
        which = {"series": challenge.series_id, "challenge": challenge.id, "player": player_id}
        seen = {one for day in connection.scalars(_LAST_PLAYED, which) for one in periods_of(date.fromisoformat(day))}
        kinds = {"started", *periods_of(challenge.day)} - seen
        counts.update((challenge.id, kind, ord(player_id[0]) % _SHARDS) for kind in kinds)
    add_to_counts(connection, activity_counts.c.attempts, counts)


def count_endings(connection: Connection, ended: Iterable[Attempt]) -> None:
    add_to_counts(connection, activity_counts.c.attempts, Counter((one.challenge_id, one.status, 0) for one in ended))


def activity(db: Database, series_id: str, period: str) -> Json:
    keys, by_date = (challenges.c.date, activity_counts.c.kind), defaultdict[str, Counter[str]](Counter)
    sums = select(*keys, func.sum(activity_counts.c.attempts)).where(in_period(series_id, period)).group_by(*keys)
    sums = sums.outerjoin_from(challenges, activity_counts, activity_counts.c.challenge_id == challenges.c.id)
    for day, kind, attempts in db.execute(sums.order_by(challenges.c.date)):
        by_date[day][kind] = attempts
    items = [
        {
            "date": day,
            "started": counts["started"],
            "finished": sum(counts[status] for status in FINISHED_IN_TIME),
            "won": counts["won"],
            "new": counts[ALL_TIME],
            "returning": counts["started"] - counts[ALL_TIME],
        }
        for day, counts in by_date.items()
    ]
    return {"players": sum(counts[period] for counts in by_date.values()), "items": items}
