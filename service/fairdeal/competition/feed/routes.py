from contextlib import closing
from functools import partial

from flask import Response
from marshmallow import validate

from fairdeal.common.problems import not_found
from fairdeal.common.times import format_time
from fairdeal.competition.feed import webhooks
from fairdeal.competition.feed.sending import Sender
from fairdeal.competition.feed.webhooks import ACTIVE, PAUSED
from fairdeal.competition.series.access import HOSTS
from fairdeal.competition.series.events import EVENT_TYPES, read_events, require_known
from fairdeal.competition.series.series import Series
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.storage.database import new_id
from fairdeal.runtime.web import Answer, Json, Reply, RequestBody, created, fields
from fairdeal.runtime.web.caller import caller_or_admin
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import WEBHOOK_TESTS
from fairdeal.runtime.web.paging import PageQuery, listing, page, page_of, read_cursor
from fairdeal.runtime.web.replies import reply


class FeedQuery(PageQuery):
    after = fields.whole_number(
        0,
        2**53 - 1,
        "The `seq` of the last event already seen. Without it, the list starts at the oldest that is kept.",
        strict=False,
    )


class FeedEventSchema(Reply):
    id = fields.String()
    seq = fields.Integer("Rises by one within a series. After a restore it jumps, to 16 digits.")
    type = fields.one_of(EVENT_TYPES, "What happened. Pass over a type that you do not know.")
    timestamp = fields.Timestamp("When it was written.")
    data = fields.Unchecked(
        "`series_id`, and for an attempt `date`, `game_id` and `player_id`. `attempt.finished` adds `status`, "
        "`score` and `move_count`, and `attempt.excluded` and `attempt.restored` add `by`. `challenge.certified` "
        "has `date`, `certificate`, `finishers` and the first ten as `winners`. `table.closed` has `period` and "
        "`winners`. Beside each `player_id` is a `player_name`, and an `external_id` for the admin key or with "
        "`shows_external_ids`.",
        spec={"type": "object", "additionalProperties": True},
    )


class NewWebhookSchema(RequestBody):
    url = fields.Label("Where to post each event.", required=True, validate=validate.Length(max=2000))
    types = fields.list_of(
        fields.one_of(EVENT_TYPES, "A type of event."),
        "Those to send. Without it, all are, later releases' included.",
        allow_none=True,
        validate=validate.Length(1, 20),
    )


class WebhookSchema(Reply):
    id = fields.String()
    url = fields.String()
    types = fields.list_of(fields.String(), "Null for all.", allow_none=True)
    by = fields.one_of(("host", "admin"), "Whose it is.")
    status = fields.one_of((ACTIVE, PAUSED), "It is `paused` after a 410, or three days of failures.")
    delivered_seq = fields.Integer("The last event that was delivered, or passed over for its type.")
    last_error = fields.String("Why the last try failed. Null if it did not.", allow_none=True)
    created_at = fields.Timestamp("It gets the events that came after this.")


class CreatedWebhookSchema(WebhookSchema):
    secret = fields.String("For checking signatures, as Standard Webhooks says. It is shown only here.")


class WebhookTestSchema(Reply):
    status = fields.Integer("That of the receiver's answer. Null if there was none.", allow_none=True)
    error = fields.String("Null if the receiver took the event.", allow_none=True)


class WebhookPageSchema(page_of(WebhookSchema)):  # type: ignore[misc]
    allowed_hosts = fields.list_of(fields.String(), "The host names that a host's URL may have.")


routes = Routes("feed", "What has happened in a series, for its host.", "/series/<id:series_id>", by=HOSTS)
one_webhook = routes.under("/webhooks/<id:webhook_id>")


@routes.get(
    "/feed", listing("Oldest first.", FeedEventSchema), query=FeedQuery, errors=["feed_expired", "feed_rewound"]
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
    "/webhooks",
    created("The webhook, with its secret.", CreatedWebhookSchema),
    body=NewWebhookSchema,
    errors=["webhook_not_allowed", "too_many_webhooks"],
    idempotent=True,
)
def create_webhook(node: Node, series: Series, body: Json) -> Response:
    """Have a series' events posted to an address

    Each is signed as Standard Webhooks says, and sent at least once and in order. A host's URL must have one of the
    `allowed_hosts`, and their webhooks end when the series changes hands. A series has five at most.
    """
    webhook_id = create_once(node.db, partial(webhooks.prepare_webhook, node, series.id, caller_or_admin(), body))
    made = _find(node, series, webhook_id)
    return reply({**_view(made), "secret": made.secret(node.keyring)}, 201, location=f"/v1/series/{series.id}/webhooks")


@routes.get("/webhooks", Answer("Oldest first.", WebhookPageSchema))
def list_webhooks(node: Node, series: Series) -> Json:
    """List the webhooks

    A host sees their own, and the admin key all.
    """
    items = [_view(webhook) for webhook in webhooks.read_webhooks(node.db, series.id, caller_or_admin()).values()]
    return {"items": items, "next": None, "allowed_hosts": node.settings.webhook_hosts}


@one_webhook.delete("", Answer("Removed."))
def delete_webhook(node: Node, series: Series, webhook_id: str) -> None:
    """Remove a webhook

    Harmless to repeat.
    """
    webhooks.remove_webhook(node.db, series.id, caller_or_admin(), webhook_id)


@one_webhook.post("/test", Answer("How it fared.", WebhookTestSchema), limit=WEBHOOK_TESTS)
def test_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Send a `webhook.test` event now

    It is in no feed, has no `seq`, and changes nothing about the webhook.
    """
    webhook = _find(node, series, webhook_id)
    event = {"id": new_id(), "seq": None, "type": "webhook.test", "timestamp": format_time(series.now)}
    with closing(Sender(node, webhook)) as sender:
        return WebhookTestSchema.of(sender.send({**event, "data": {"series_id": series.id}}))


@one_webhook.post("/resume", Answer("The webhook.", WebhookSchema))
def resume_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Start a paused webhook again, or retry a failing one now

    It goes on from where it stopped, or from the oldest event that is still kept.
    """
    webhooks.resume_webhook(node.db, _find(node, series, webhook_id).id)
    return _view(_find(node, series, webhook_id))


def _view(webhook: webhooks.Webhook) -> Json:
    by = "host" if webhook.owner_id else "admin"
    return WebhookSchema.of(webhook, by=by, types=webhook.types and webhook.types.split())


def _find(node: Node, series: Series, webhook_id: str) -> webhooks.Webhook:
    if webhook := webhooks.read_webhooks(node.db, series.id, caller_or_admin()).get(webhook_id):
        return webhook
    raise not_found("webhook")
