"""What the operator sees of webhooks. The figures are the whole installation's, and so the same on every node."""

from prometheus_client.core import GaugeMetricFamily, Metric
from sqlalchemy import func, select

from fairdeal.competition.feed.delivery import BACKLOG
from fairdeal.competition.feed.tables import webhooks
from fairdeal.competition.feed.webhooks import ACTIVE, IS_IN_FORCE, PAUSED
from fairdeal.runtime.storage.database import Database

_GAUGES = {
    "fairdeal_webhooks": ("How many there are.", func.count()),
    "fairdeal_webhook_backlog": ("Events that they have yet to get.", func.sum(BACKLOG)),
    "fairdeal_webhook_failures": ("Tries that have failed since each last worked.", func.sum(webhooks.c.failures)),
}


def webhook_metrics(db: Database) -> list[Metric]:
    sums = select(webhooks.c.status, *(value for _, value in _GAUGES.values())).where(IS_IN_FORCE)
    with db.read() as connection:
        by_status = {status: values for status, *values in connection.execute(sums.group_by(webhooks.c.status))}
    families = [GaugeMetricFamily(name, meaning, labels=["status"]) for name, (meaning, _) in _GAUGES.items()]
    for status in (ACTIVE, PAUSED):
        for family, value in zip(families, by_status.get(status, [0] * len(families)), strict=True):
            family.add_metric([status], float(value))
    return list(families)
