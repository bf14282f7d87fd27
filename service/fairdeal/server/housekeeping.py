"""What a worker does unasked. Any node may do any of it at any time, and no result depends on when."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.settling import contests_to_settle
from fairdeal.competition.feed.delivery import deliver, due_webhooks
from fairdeal.competition.series.ready_deals import prepare_next_deals
from fairdeal.competition.series.winner_events import announce_closed_tables
from fairdeal.oversight.admin.changes import finish_cut_off_changes
from fairdeal.oversight.admin.housekeeping import clear_outlived
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import UNAVAILABLE, describe
from fairdeal.runtime.web.errors import log_failure
from fairdeal.solver import SolverBusy

_SETTLE_EVERY_SECONDS = 5
_SWEEP_EVERY_SECONDS = 600
_DELIVER_EVERY_SECONDS = 1
_DEAL_EVERY_SECONDS = 30
_MOST_DELIVERIES = 200
_STEPS_PER_TURN = 100  # so that a match is not kept waiting behind a large challenge

log = logging.getLogger(__name__)


def keep_house(node: Node) -> None:
    next_sweep = time.monotonic()
    while True:
        if time.monotonic() >= next_sweep:
            next_sweep = time.monotonic() + _SWEEP_EVERY_SECONDS
            _survive(partial(clear_outlived, node.db), "clearing old rows")
        _survive(partial(finish_cut_off_changes, node), "following a change to an account")
        _survive(partial(announce_closed_tables, node.db), "announcing a table")
        if not _survive(partial(settle_ended_contests, node), "looking for contests to settle"):
            time.sleep(_SETTLE_EVERY_SECONDS)


def keep_delivering(node: Node) -> None:
    """Each webhook with events gets a thread of its own, so that a receiver that hangs delays only itself."""
    busy: set[str] = set()

    def work_on(webhook_id: str) -> None:
        _survive(partial(deliver, node, webhook_id), "delivering to a webhook")
        busy.discard(webhook_id)

    def start_those_due() -> None:
        for webhook_id in set(due_webhooks(node.db, _MOST_DELIVERIES - len(busy))) - busy:
            busy.add(webhook_id)
            threading.Thread(target=work_on, args=[webhook_id], daemon=True).start()

    while True:
        time.sleep(_DELIVER_EVERY_SECONDS)
        _survive(start_those_due, "looking for events to deliver")


def keep_dealing(node: Node) -> None:
    """Apart from the rest, since it waits for the solver."""
    while True:
        _survive(partial(prepare_next_deals, node), "finding the next deals")
        time.sleep(_DEAL_EVERY_SECONDS)


def settle_ended_contests(node: Node) -> bool:
    """Give each a turn, and say whether any needs another."""
    with node.db.read() as connection:
        ended = contests_to_settle(connection)
    turns = [partial(node.contests.settle, node, contest_id, _STEPS_PER_TURN) for contest_id in ended]
    return sum(_survive(turn, "settling a contest") for turn in turns) > 0


def _survive(chore: Callable[[], bool | None], what: str) -> bool:
    try:
        return bool(chore())
    except (Problem, SolverBusy, *UNAVAILABLE) as error:
        log.warning("%s must wait: %s", what, describe(error))
    except Exception as error:
        log_failure(error, what)
    return False
