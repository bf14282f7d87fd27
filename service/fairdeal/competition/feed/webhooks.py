"""Adding, listing, resuming and removing webhooks."""

import base64
from collections.abc import Callable, Collection
from typing import NamedTuple

import httpx
from sqlalchemy import Connection, delete, exists, func, insert, select, update

from fairdeal.common.problems import Problem, invalid
from fairdeal.competition.feed.tables import webhooks
from fairdeal.competition.series.events import LAST_SEQ
from fairdeal.competition.series.roles import lock_as_host
from fairdeal.competition.series.tables import series
from fairdeal.records.keys import Keyring
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database, new_id
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caller import OPERATOR

ACTIVE, PAUSED = "active", "paused"
MOST_WEBHOOKS = 5

_DUE_NOW = {"waiting_since": NOW, "next_try_at": NOW}
_OWNER = webhooks.c.owner_id
_HAS_SAME_HOST = series.c.handed_over_at.is_not_distinct_from(webhooks.c.handed_over_at)
_IS_UNMOVED = (series.c.id == webhooks.c.series_id) & _HAS_SAME_HOST
_IS_HOST = (series.c.host_id == _OWNER) | series.c.cohost_ids.contains(_OWNER)
IS_IN_FORCE = _OWNER.is_(None) | exists().where(_IS_UNMOVED, _IS_HOST).correlate(webhooks)
"""The SQL condition that a webhook is the operator's, or that its owner still hosts the series.

A host's webhooks end when the series is handed over or they stop being a co-host, and are suspended while they are
banned.
"""
_IS_RESTING = exists().where(_IS_UNMOVED, series.c.banned_host_id == _OWNER).correlate(webhooks)


class Webhook(NamedTuple):
    id: str
    series_id: str
    owner_id: str | None
    url: str
    types: str | None
    created_at: int
    status: str
    delivered_seq: int
    last_error: str | None
    failures: int
    failing_since: int | None

    def wants(self, event_type: str) -> bool:
        return self.types is None or event_type in self.types.split()

    def secret(self, keyring: Keyring) -> str:
        """Return the signing secret. The key file yields it, so that a copy of the database cannot reveal it."""
        return "whsec_" + base64.b64encode(bytes.fromhex(keyring.keyed_hash(f"webhook\0{self.id}"))).decode()


WEBHOOK_COLUMNS = webhooks.c[Webhook._fields]


def prepare_webhook(node: Node, series_id: str, asker: str, request: Json) -> Callable[[Connection], str]:
    """Validate a new webhook, and return a function that stores it and returns its id. It gets only later events."""
    url = read_url(request["url"])
    if asker != OPERATOR:
        require_allowed(url, node.settings.webhook_hosts)

    def store(connection: Connection) -> str:
        hosted = lock_as_host(connection, series_id, asker).series
        in_force = select(func.count()).where(webhooks.c.series_id == series_id, IS_IN_FORCE)
        if connection.execute(in_force).scalar_one() >= MOST_WEBHOOKS:
            detail = f"A series has at most {MOST_WEBHOOKS} webhooks, the operator's included. Remove one."
            raise Problem("too_many_webhooks", detail)
        new = {
            "id": (webhook_id := new_id()),
            "series_id": series_id,
            "owner_id": None if asker == OPERATOR else asker,
            "handed_over_at": hosted.handed_over_at,
            "url": request["url"],
            "types": " ".join(dict.fromkeys(request["types"])) if request.get("types") else None,
            "delivered_seq": connection.scalar(LAST_SEQ, {"series": series_id}),
        }
        connection.execute(insert(webhooks).values(**new, created_at=NOW, status=ACTIVE, failures=0, **_DUE_NOW))
        return webhook_id

    return store


def read_webhooks(db: Database, series_id: str, asker: str) -> dict[str, Webhook]:
    """Return the webhooks that `asker` may see, by id and oldest first.

    A URL can hold a secret, so a host sees only their own.
    """
    in_force = select(*WEBHOOK_COLUMNS).where(webhooks.c.series_id == series_id, IS_IN_FORCE)
    rows = db.execute(in_force.order_by(webhooks.c.created_at, webhooks.c.id))
    return {row.id: Webhook._make(row) for row in rows if asker in (OPERATOR, row.owner_id)}


def resume_webhook(db: Database, webhook_id: str) -> None:
    """Make a webhook active and due at once, unless a delivery holds its lease."""
    resting = update(webhooks).filter_by(id=webhook_id, lease=None)
    with db.write() as connection:
        connection.execute(resting.values(status=ACTIVE, failures=0, failing_since=None, last_error=None, **_DUE_NOW))


def remove_webhook(db: Database, series_id: str, asker: str, webhook_id: str) -> None:
    if webhook_id in read_webhooks(db, series_id, asker):
        with db.write() as connection:
            connection.execute(delete(webhooks).filter_by(id=webhook_id))


def forget_ended_webhooks(db: Database) -> None:
    db.sweep(webhooks, ~IS_IN_FORCE & ~_IS_RESTING)


def read_url(text: str) -> httpx.URL:
    """Parse a webhook URL with httpx, which will also send to it.

    Raises `invalid_request` unless it is http or https.
    """
    try:
        url = httpx.URL(text)
        is_sound = url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 2**16
    except (httpx.InvalidURL, UnicodeError):
        is_sound = False
    if not is_sound:
        raise invalid("url", "Must be an http or https address, such as https://example.org/hook.")
    return url


def require_allowed(url: httpx.URL, allowed_hosts: Collection[str]) -> None:
    """Raise unless the URL's host name is on the operator's list.

    Otherwise any player could reach internal addresses.
    """
    if url.raw_host.decode() not in allowed_hosts:
        allowed = f"only {', '.join(allowed_hosts)}" if allowed_hosts else "no address"
        raise Problem("webhook_not_allowed", f"The operator allows {allowed} for a host's webhooks.")
