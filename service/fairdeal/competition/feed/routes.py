from contextlib import closing
from functools import partial

from flask import Response

from fairdeal.common.times import format_time
from fairdeal.competition.feed import schemas, webhooks
from fairdeal.competition.feed.reading import read_events, require_known
from fairdeal.competition.feed.sending import Sender
from fairdeal.competition.series.access import HOSTS
from fairdeal.competition.series.series import Series
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.storage.columns import new_id
from fairdeal.runtime.web.caller import caller_or_admin
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import WEBHOOK_TESTS
from fairdeal.runtime.web.paging import page, read_cursor
from fairdeal.runtime.web.replies import Answer, Json, created, reply

routes = Routes("feed", "What has happened in a series, for its host.")

_WEBHOOKS = "/series/<id:series_id>/webhooks"
_WEBHOOK = f"{_WEBHOOKS}/<id:webhook_id>"


@routes.get(
    "/series/<id:series_id>/feed",
    Answer("Oldest first.", schemas.FeedEventPageSchema),
    by=HOSTS,
    query=schemas.FeedQuery,
    errors=["feed_expired", "feed_rewound"],
)
def get_feed(node: Node, series: Series, query: Json) -> Json:
    """List a series' events

    Each is written with what causes it, and never appears behind one that was already shown. Events are kept for at
    least 30 days.
    """
    [after] = read_cursor(query, int) or [query.get("after", 0)]
    with node.db.read() as connection:
        if query.keys() & {"after", "cursor"}:
            require_known(connection, series.id, after)
        found = read_events(connection, series, after, query["limit"] + 1, caller_or_admin())
    return page(found, query, view=lambda event: event, key=lambda event: [event["seq"]])


@routes.post(
    _WEBHOOKS,
    created("The webhook, with its secret.", schemas.CreatedWebhookSchema),
    by=HOSTS,
    body=schemas.NewWebhookSchema,
    errors=["webhook_not_allowed", "too_many_webhooks"],
    idempotent=True,
)
def create_webhook(node: Node, series: Series, body: Json) -> Response:
    """Have a series' events posted to an address

    Each is signed as Standard Webhooks says, and sent at least once and in order. A host's URL must have one of the
    `allowed_hosts`, and their webhooks end when the series changes hands. A series has five at most.
    """
    asker = caller_or_admin()
    webhook_id = create_once(node.db, partial(webhooks.prepare_webhook, node, series.id, asker, body))
    made = webhooks.find_webhook(node.db, series.id, asker, webhook_id)
    return reply({**made.view(), "secret": made.secret(node.keyring)}, 201, location=f"/v1/series/{series.id}/webhooks")


@routes.get(_WEBHOOKS, Answer("Oldest first.", schemas.WebhookPageSchema), by=HOSTS)
def list_webhooks(node: Node, series: Series) -> Json:
    """List the webhooks

    A host sees their own, and the admin key all.
    """
    items = [webhook.view() for webhook in webhooks.list_webhooks(node.db, series.id, caller_or_admin())]
    return {"items": items, "next": None, "allowed_hosts": node.settings.webhook_hosts}


@routes.delete(_WEBHOOK, Answer("Removed."), by=HOSTS)
def delete_webhook(node: Node, series: Series, webhook_id: str) -> None:
    """Remove a webhook

    Harmless to repeat.
    """
    webhooks.remove_webhook(node.db, series.id, caller_or_admin(), webhook_id)


@routes.post(f"{_WEBHOOK}/test", Answer("How it fared.", schemas.WebhookTestSchema), by=HOSTS, limit=WEBHOOK_TESTS)
def test_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Send a `webhook.test` event now

    It is in no feed, has no `seq`, and changes nothing about the webhook.
    """
    webhook = webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id)
    event = {"id": new_id(), "seq": None, "type": "webhook.test", "timestamp": format_time(series.now)}
    with closing(Sender(node, webhook)) as sender:
        outcome = sender.send({**event, "data": {"series_id": series.id}})
    return {"status": outcome.status, "error": outcome.error}


@routes.post(f"{_WEBHOOK}/resume", Answer("The webhook.", schemas.WebhookSchema), by=HOSTS)
def resume_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Start a paused webhook again, or retry a failing one now

    It goes on from where it stopped, or from the oldest event that is still kept.
    """
    webhook = webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id)
    webhooks.resume_webhook(node.db, webhook.id)
    return webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id).view()
