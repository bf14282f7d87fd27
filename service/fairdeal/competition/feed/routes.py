from contextlib import closing
from functools import partial

from flask import Response

from fairdeal.common.times import format_time
from fairdeal.competition.feed import schemas, webhooks
from fairdeal.competition.feed.reading import read_events, require_known
from fairdeal.competition.feed.sending import Sender
from fairdeal.competition.series import access
from fairdeal.runtime.node import current_node
from fairdeal.runtime.storage.columns import new_id
from fairdeal.runtime.web.caller import caller, viewer_or_admin
from fairdeal.runtime.web.idempotency import KEY_PARAMETER, create_once
from fairdeal.runtime.web.limits import WEBHOOK_TESTS
from fairdeal.runtime.web.paging import page, read_cursor
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("feed", "What has happened in a series, for its host.")

_WEBHOOKS = "/series/<id:series_id>/webhooks"
_WEBHOOK = f"{_WEBHOOKS}/<id:webhook_id>"


@routes.operation(
    "GET",
    "/series/<id:series_id>/feed",
    {200: Answer("Oldest first.", schemas.FeedEventPageSchema)},
    only_for="host",
    query=schemas.FeedQuery,
    errors=["feed_expired", "feed_rewound"],
)
def get_feed(series_id: str, query: Json) -> Response:
    """List a series' events

    Each is written with what causes it, and never appears behind one that was already shown. Events are kept for at
    least 30 days.
    """
    node, series = current_node(), access.hosted_series(series_id)
    [after] = read_cursor(query, int) or [query.get("after", 0)]
    with node.db.read() as connection:
        if query.keys() & {"after", "cursor"}:
            require_known(connection, series.id, after)
        found = read_events(connection, series, after, query["limit"] + 1, _asker())
    return reply(page(found, query, view=lambda event: event, key=lambda event: [event["seq"]]))


@routes.operation(
    "POST",
    _WEBHOOKS,
    {201: Answer("The webhook, with its secret.", schemas.CreatedWebhookSchema)},
    only_for="host",
    body=schemas.NewWebhookSchema,
    errors=["webhook_not_allowed", "too_many_webhooks", "idempotency_key_reused", "rate_limited"],
    parameters=[KEY_PARAMETER],
)
def create_webhook(series_id: str, body: Json) -> Response:
    """Have a series' events posted to an address

    Each is signed as Standard Webhooks says, and sent at least once and in order. A host's URL must have one of the
    `allowed_hosts`, and their webhooks end when the series changes hands. A series has five at most.
    """
    node, series, asker = current_node(), access.hosted_series(series_id), access.rate_limited_caller()
    webhook_id = create_once(node.db, partial(webhooks.prepare_webhook, node, series.id, asker, body))
    made = _named_webhook(series_id, webhook_id)
    return reply({**made.view(), "secret": made.secret(node.keyring)}, 201, location=f"/v1/series/{series.id}/webhooks")


@routes.operation("GET", _WEBHOOKS, {200: Answer("Oldest first.", schemas.WebhookPageSchema)}, only_for="host")
def list_webhooks(series_id: str) -> Response:
    """List the webhooks

    A host sees their own, and the admin key all.
    """
    node, series = current_node(), access.hosted_series(series_id)
    items = [webhook.view() for webhook in webhooks.list_webhooks(node.db, series.id, _asker())]
    return reply({"items": items, "next": None, "allowed_hosts": node.settings.webhook_hosts})


@routes.operation("DELETE", _WEBHOOK, {204: Answer("Removed.")}, only_for="host", errors=["rate_limited"])
def delete_webhook(series_id: str, webhook_id: str) -> Response:
    """Remove a webhook

    Harmless to repeat.
    """
    series = access.hosted_series(series_id)
    webhooks.remove_webhook(current_node().db, series.id, access.rate_limited_caller(), webhook_id)
    return no_content()


@routes.operation(
    "POST",
    f"{_WEBHOOK}/test",
    {200: Answer("How it fared.", schemas.WebhookTestSchema)},
    only_for="host",
    errors=["rate_limited"],
)
def test_webhook(series_id: str, webhook_id: str) -> Response:
    """Send a `webhook.test` event now

    It is in no feed, has no `seq`, and changes nothing about the webhook.
    """
    node, series, webhook = current_node(), access.hosted_series(series_id), _named_webhook(series_id, webhook_id)
    node.limiter.spend(WEBHOOK_TESTS, _asker())
    event = {"id": new_id(), "seq": None, "type": "webhook.test", "timestamp": format_time(series.now)}
    with closing(Sender(node, webhook)) as sender:
        outcome = sender.send({**event, "data": {"series_id": series.id}})
    return reply({"status": outcome.status, "error": outcome.error})


@routes.operation(
    "POST",
    f"{_WEBHOOK}/resume",
    {200: Answer("The webhook.", schemas.WebhookSchema)},
    only_for="host",
    errors=["rate_limited"],
)
def resume_webhook(series_id: str, webhook_id: str) -> Response:
    """Start a paused webhook again, or retry a failing one now

    It goes on from where it stopped, or from the oldest event that is still kept.
    """
    webhook = _named_webhook(series_id, webhook_id)
    access.rate_limited_caller()
    webhooks.resume_webhook(current_node().db, webhook.id)
    return reply(_named_webhook(series_id, webhook_id).view())


def _asker() -> str:
    return viewer_or_admin() or caller()


def _named_webhook(series_id: str, webhook_id: str) -> webhooks.Webhook:
    return webhooks.find_webhook(current_node().db, access.hosted_series(series_id).id, _asker(), webhook_id)
