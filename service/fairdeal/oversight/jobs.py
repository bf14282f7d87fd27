"""The work that no request waits for, which the job process does.

The queue is the tables themselves: each job asks them what is due. Any number of job processes may run, any of them may
be killed at any moment, and no result depends on when a job runs.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prometheus_client.core import GaugeMetricFamily, Metric
from sqlalchemy import Connection

from fairdeal.common.times import SECOND
from fairdeal.competition.contests.settling import contests_to_settle
from fairdeal.competition.feed.delivery import deliver, due_webhooks
from fairdeal.competition.matches.playing import call_off_if_due
from fairdeal.competition.matchmaking.ending import matches_to_call_off
from fairdeal.competition.series.challenges.ready_deals import prepare_next_deal, series_to_deal_for
from fairdeal.competition.series.leaderboards.counting import challenges_to_count
from fairdeal.competition.series.leaderboards.winners import announce_closed_tables, series_to_announce
from fairdeal.competition.series.proofs.tree_building import build_tree, trees_to_build
from fairdeal.oversight.accounts.changes import finish_change
from fairdeal.oversight.accounts.housekeeping import SWEEP_EVERY_SECONDS, clear_outlived, sweep_due
from fairdeal.play.players.accounts import cut_off_changes
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database, read_clock


class Job(NamedTuple):
    due: Callable[[Connection], Mapping[str, int]]
    """The id of each thing that waits for the job, with the time since which it has waited."""
    do: Callable[[Node, str], bool | None]
    """Works on one of those things. True if it should be called again as soon as the others have had a turn."""
    every_seconds: float = 1
    threads: int = 0
    """For a job that waits on other people's servers, how many things it may work on at once."""


JOBS = {
    "count": Job(challenges_to_count, lambda node, challenge_id: node.contests.await_counting(challenge_id)),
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
    """The figures come from the database, so every node reports them, even when no job process is running."""
    lags = GaugeMetricFamily("fairdeal_job_lag_seconds", "How long a job's oldest work has waited.", labels=["job"])
    with db.read() as connection:
        now = read_clock(connection)
        for name, job in JOBS.items():
            lags.add_metric([name], max(0, now - min(job.due(connection).values(), default=now)) / SECOND)
    return lags
