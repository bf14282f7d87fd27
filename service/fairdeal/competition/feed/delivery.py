"""Delivers each webhook's events at least once and in order.

A job process takes a lease on a webhook, sends with no transaction open, and saves its progress about once a second. If
that process is killed, the lease expires and another resumes from the saved point, so a few events may be sent twice.
"""

import time
from contextlib import closing
from typing import Any

from prometheus_client.core import GaugeMetricFamily, Metric
from sqlalchemy import Connection, func, select, update

from fairdeal.common.times import DAY, HOUR, SECOND
from fairdeal.competition.feed.sending import ANSWER_SECONDS, Outcome, Sender
from fairdeal.competition.feed.tables import webhooks
from fairdeal.competition.feed.webhooks import ACTIVE, IS_IN_FORCE, PAUSED, WEBHOOK_COLUMNS, Webhook
from fairdeal.competition.series.events import read_events
from fairdeal.competition.series.series import read_series
from fairdeal.competition.series.tables import events
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database, new_id, read_clock
from fairdeal.runtime.web.caller import OPERATOR

_NOTE_EVERY_SECONDS = 1.0
_LEASE = int((ANSWER_SECONDS + 5 * _NOTE_EVERY_SECONDS) * SECOND)
_FIRST_RETRY, _LONGEST_RETRY, _PAUSED_AFTER = 5 * SECOND, HOUR, 3 * DAY
_LONGEST_RETRY_AFTER = DAY
_EVENTS_PER_READ = 50
_GONE = 410

_IS_UNSENT = (events.c.series_id == webhooks.c.series_id) & (events.c.seq > webhooks.c.delivered_seq)
BACKLOG = select(func.count()).where(_IS_UNSENT).correlate(webhooks).scalar_subquery()
_UNSENT = select(events.c.at).where(_IS_UNSENT).correlate(webhooks)
# If `waiting_since` is in the future, the clock was set back. Treat the wait as over, or deliveries would stall.
_HAS_WAITED = (webhooks.c.next_try_at <= NOW) | (webhooks.c.waiting_since > NOW)
_IS_DUE = (webhooks.c.status == ACTIVE) & _HAS_WAITED & _UNSENT.exists() & IS_IN_FORCE

_GAUGES = {
    "fairdeal_webhooks": ("How many there are.", func.count()),
    "fairdeal_webhook_backlog": ("Events that they have yet to get.", func.sum(BACKLOG)),
    "fairdeal_webhook_failures": ("Tries that have failed since each last worked.", func.sum(webhooks.c.failures)),
}


def due_webhooks(connection: Connection) -> dict[str, int]:
    """Return {webhook id: time it became due} for webhooks with an event to send.

    Those with the fewest failures come first, so that failing webhooks do not delay healthy ones.
    """
    due = select(webhooks.c.id, webhooks.c.next_try_at, _UNSENT.order_by(events.c.seq).limit(1).scalar_subquery())
    rows = connection.execute(due.where(_IS_DUE).order_by(webhooks.c.failures, webhooks.c.next_try_at))
    return {webhook_id: max(next_try_at, oldest) for webhook_id, next_try_at, oldest in rows}


def deliver(node: Node, webhook_id: str) -> None:
    """Send a webhook's events until there are no more or one fails, unless another process holds its lease."""
    lease = new_id()
    due = update(webhooks).where(webhooks.c.id == webhook_id, _IS_DUE)
    taking = due.values(lease=lease, waiting_since=NOW, next_try_at=NOW + _LEASE)
    with node.db.write() as connection:
        row = connection.execute(taking.returning(*WEBHOOK_COLUMNS)).first()
    webhook = Webhook._make(row) if row else None
    if webhook is None:
        return
    with closing(Sender(node, webhook)) as sender:
        while webhook:
            seq, outcome = _send_some(node.db, sender, webhook)
            with node.db.write() as connection:
                webhook = _note(connection, webhook, lease, seq, outcome)


def _send_some(db: Database, sender: Sender, webhook: Webhook) -> tuple[int, Outcome | None]:
    """Send for about a second. Returns the `seq` of the last event dealt with, and the outcome of the last send."""
    seq, outcome, until = webhook.delivered_seq, None, time.monotonic() + _NOTE_EVERY_SECONDS
    with db.read() as connection:
        series = read_series(connection, webhook.series_id)
        unsent = read_events(connection, series, seq, _EVENTS_PER_READ, webhook.owner_id or OPERATOR)
    for event in unsent:
        if webhook.wants(event["type"]) and (outcome := sender.send(event)).error:
            break
        seq = event["seq"]
        if time.monotonic() > until:
            break
    return seq, outcome


def _note(connection: Connection, webhook: Webhook, lease: str, seq: int, outcome: Outcome | None) -> Webhook | None:
    """Store the progress, or schedule a retry. Returns the updated webhook if this process keeps the lease."""
    now, changes = read_clock(connection), dict[str, Any](delivered_seq=seq)
    may_write = webhooks.c.lease == lease
    if outcome and outcome.error:
        # Trying every address of a host name can outlast the lease, and another process then takes it. Store the
        # failure even so, unless that process has delivered more, or a dead receiver's webhook would never be paused.
        may_write |= (webhooks.c.delivered_seq == seq) & (webhooks.c.status == ACTIVE)
        failures, since = (0, now) if seq > webhook.delivered_seq else (webhook.failures, webhook.failing_since or now)
        wait = min(_FIRST_RETRY * 2 ** min(failures, 20), _LONGEST_RETRY)
        wait = max(wait, int(min(outcome.retry_after * SECOND, _LONGEST_RETRY_AFTER)))
        status = PAUSED if outcome.status == _GONE or now >= since + _PAUSED_AFTER else ACTIVE
        changes |= {"last_error": outcome.error, "failures": failures + 1, "failing_since": since, "status": status}
        changes |= {"lease": None, "next_try_at": now + wait}
    else:
        changes |= {"last_error": None, "failures": 0, "failing_since": None} if outcome else {}
        is_done = seq == webhook.delivered_seq
        changes |= {"lease": None, "next_try_at": now} if is_done else {"next_try_at": now + _LEASE}
    held = update(webhooks).filter_by(id=webhook.id).where(may_write, IS_IN_FORCE)
    row = connection.execute(held.values(**changes, waiting_since=now).returning(*WEBHOOK_COLUMNS)).first()
    return Webhook._make(row) if row and "lease" not in changes else None


def webhook_metrics(db: Database) -> list[Metric]:
    """Return the webhook gauges for Prometheus. They come from the database, so every node reports the same values."""
    sums = select(webhooks.c.status, *(value for _, value in _GAUGES.values())).where(IS_IN_FORCE)
    by_status = {status: values for status, *values in db.rows(sums.group_by(webhooks.c.status))}
    families = [GaugeMetricFamily(name, meaning, labels=["status"]) for name, (meaning, _) in _GAUGES.items()]
    for status in (ACTIVE, PAUSED):
        for family, value in zip(families, by_status.get(status, [0] * len(families)), strict=True):
            family.add_metric([status], float(value))
    return list(families)
