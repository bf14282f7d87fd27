"""The background jobs, which the job process runs.

There is no separate queue: each job queries the ordinary tables for what is due. Any number of job processes may run,
any of them may be killed at any moment, and no result depends on when a job runs.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prometheus_client.core import GaugeMetricFamily, Metric
from sqlalchemy import Connection, exists, func, select

from fairdeal.common.times import DAY, SECOND
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.settling import contests_to_settle
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.feed.delivery import deliver, due_webhooks
from fairdeal.competition.feed.webhooks import forget_ended_webhooks
from fairdeal.competition.matches.playing import call_off_if_due
from fairdeal.competition.matchmaking.ending import matches_to_call_off
from fairdeal.competition.series.challenges.dealing import prepare_next_deal, series_to_deal_for
from fairdeal.competition.series.events import forget_old_events
from fairdeal.competition.series.leaderboards.counting import challenges_to_count
from fairdeal.competition.series.leaderboards.winners import announce_closed_tables, series_to_announce
from fairdeal.competition.series.proofs.tree_building import build_tree, trees_to_build
from fairdeal.competition.series.tables import challenges, hidden_names, members, period_exclusions
from fairdeal.oversight.accounts.changes import finish_change
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import cut_off_changes
from fairdeal.play.players.erased_accounts import forget_erased
from fairdeal.play.players.tables import erasures
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database, read_clock, sweep_expired
from fairdeal.runtime.web.tables import rate_counters

SWEEP_EVERY_SECONDS = 600

_ERASED = erasures.c.player_id
_HAS_OPEN_ATTEMPT = exists().where(
    games.c.player_id == _ERASED, games.c.challenge_id.is_not(None), games.c.deadline > NOW
)
_IS_DEALER = (challenges.c.dealer_id == _ERASED) | challenges.c.staff_ids.contains(_ERASED)
_KNOWS_SEALED_DEAL = exists().where(_IS_DEALER, seals.c.id == challenges.c.id, ~seals.c.settled, ~HAS_ENDED)
_WAS_REMOVED = exists().where(members.c.player_id == _ERASED, members.c.removed)
_WAS_HIDDEN = exists().where(hidden_names.c.player_id == _ERASED)
_WAS_LATELY_EXCLUDED = exists().where(period_exclusions.c.player_id == _ERASED, period_exclusions.c.at > NOW - 62 * DAY)


def sweep_due(connection: Connection) -> dict[str, int]:
    """Return the sweep job's single item, which is always due.

    Its time comes from the oldest rate counter, so that the lag metric grows if old rows are not being deleted.
    """
    oldest = connection.scalar(select(func.min(rate_counters.c.expires_at))) or read_clock(connection)
    return {"all": oldest + SWEEP_EVERY_SECONDS * SECOND}


def clear_outlived(db: Database) -> None:
    sweep_expired(db)
    forget_old_events(db)
    forget_ended_webhooks(db)
    forget_erased(db, unless=_HAS_OPEN_ATTEMPT | _KNOWS_SEALED_DEAL | _WAS_REMOVED | _WAS_HIDDEN | _WAS_LATELY_EXCLUDED)


class Job(NamedTuple):
    due: Callable[[Connection], Mapping[str, int]]
    """Returns {item id: time it became due} for the items that this job should work on."""
    do: Callable[[Node, str], bool | None]
    """Works on one item. Returns True to be called again as soon as the other items have had a turn."""
    every_seconds: float = 1
    threads: int = 0
    """How many items to work on at once, for a job that waits on other servers. With 0, items run one at a time."""


JOBS = {
    "count": Job(challenges_to_count, lambda node, challenge_id: node.contests.await_counting(node, challenge_id)),
    "settle": Job(contests_to_settle, lambda node, contest_id: node.contests.take_step(node, contest_id)),
    "call_off": Job(matches_to_call_off, call_off_if_due),
    "announce": Job(series_to_announce, announce_closed_tables),
    "trees": Job(trees_to_build, build_tree),
    "webhooks": Job(due_webhooks, deliver, threads=200),
    "accounts": Job(cut_off_changes, finish_change, every_seconds=5),
    "deal": Job(series_to_deal_for, prepare_next_deal, every_seconds=30),
    "sweep": Job(sweep_due, lambda node, _: clear_outlived(node.db), every_seconds=SWEEP_EVERY_SECONDS),
}


def lag_metric(db: Database) -> Metric:
    """Return the gauge of how late each job is. It comes from the database, so it works with no job process running."""
    lags = GaugeMetricFamily("fairdeal_job_lag_seconds", "How long a job's oldest work has waited.", labels=["job"])
    with db.read() as connection:
        now = read_clock(connection)
        for name, job in JOBS.items():
            lags.add_metric([name], max(0, now - min(job.due(connection).values(), default=now)) / SECOND)
    return lags
