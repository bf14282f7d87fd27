from contextlib import closing
from functools import partial

from flask import Response
from marshmallow import Schema, fields, validate

from fairdeal.common.times import format_time
from fairdeal.competition.feed import webhooks
from fairdeal.competition.feed.sending import Sender
from fairdeal.competition.feed.webhooks import ACTIVE, PAUSED
from fairdeal.competition.series.access import HOSTS
from fairdeal.competition.series.events import EVENT_TYPES, read_events, require_known
from fairdeal.competition.series.series import Series
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.storage.columns import new_id
from fairdeal.runtime.web.caller import caller_or_admin
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import WEBHOOK_TESTS
from fairdeal.runtime.web.paging import PageQuery, page, page_of, read_cursor
from fairdeal.runtime.web.replies import Answer, Json, created, reply
from fairdeal.runtime.web.schemas import Label, Reply, doc, one_of, timestamp


class FeedQuery(PageQuery):
    after = fields.Integer(
        validate=validate.Range(0, 2**53 - 1),
        metadata=doc(
            "The `seq` of the last event already seen. Without it, the list starts at the oldest that is kept."
        ),
    )


class FeedEventSchema(Reply):
    id = fields.String()
    seq = fields.Integer(metadata=doc("Rises by one within a series. After a restore it jumps, to 16 digits."))
    type = one_of(EVENT_TYPES, "What happened. Pass over a type that you do not know.")
    timestamp = timestamp("When it was written.")
    data = fields.Raw(
        metadata=doc(
            "`series_id`, and for an attempt `date`, `game_id` and `player_id`. `attempt.finished` adds `status`, "
            "`score` and `move_count`, and `attempt.excluded` and `attempt.restored` add `by`. `challenge.certified` "
            "has `date`, `certificate`, `finishers` and the first ten as `winners`. `table.closed` has `period` and "
            "`winners`. Beside each `player_id` is a `player_name`, and an `external_id` for the admin key or with "
            "`shows_external_ids`.",
            type="object",
            additionalProperties=True,
        )
    )


class NewWebhookSchema(Schema):
    url = Label(required=True, validate=validate.Length(max=2000), metadata=doc("Where to post each event."))
    types = fields.List(
        one_of(EVENT_TYPES, "A type of event."),
        allow_none=True,
        validate=validate.Length(1, 20),
        metadata=doc("Those to send. Without it, all are, later releases' included."),
    )


class WebhookSchema(Reply):
    id = fields.String()
    url = fields.String()
    types = fields.List(fields.String(), allow_none=True, metadata=doc("Null for all."))
    by = one_of(("host", "admin"), "Whose it is.")
    status = one_of((ACTIVE, PAUSED), "It is `paused` after a 410, or three days of failures.")
    delivered_seq = fields.Integer(metadata=doc("The last event that was delivered, or passed over for its type."))
    last_error = fields.String(allow_none=True, metadata=doc("Why the last try failed. Null if it did not."))
    created_at = timestamp("It gets the events that came after this.")


class CreatedWebhookSchema(WebhookSchema):
    secret = fields.String(metadata=doc("For checking signatures, as Standard Webhooks says. It is shown only here."))


class WebhookTestSchema(Reply):
    status = fields.Integer(allow_none=True, metadata=doc("That of the receiver's answer. Null if there was none."))
    error = fields.String(allow_none=True, metadata=doc("Null if the receiver took the event."))


FeedEventPageSchema = page_of(FeedEventSchema)
WebhookPageSchema = page_of(
    WebhookSchema,
    allowed_hosts=fields.List(fields.String(), metadata=doc("The host names that a host's URL may have.")),
)


routes = Routes("feed", "What has happened in a series, for its host.")

_WEBHOOKS = "/series/<id:series_id>/webhooks"
_WEBHOOK = f"{_WEBHOOKS}/<id:webhook_id>"


@routes.get(
    "/series/<id:series_id>/feed",
    Answer("Oldest first.", FeedEventPageSchema),
    by=HOSTS,
    query=FeedQuery,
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
    created("The webhook, with its secret.", CreatedWebhookSchema),
    by=HOSTS,
    body=NewWebhookSchema,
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


@routes.get(_WEBHOOKS, Answer("Oldest first.", WebhookPageSchema), by=HOSTS)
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


@routes.post(f"{_WEBHOOK}/test", Answer("How it fared.", WebhookTestSchema), by=HOSTS, limit=WEBHOOK_TESTS)
def test_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Send a `webhook.test` event now

    It is in no feed, has no `seq`, and changes nothing about the webhook.
    """
    webhook = webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id)
    event = {"id": new_id(), "seq": None, "type": "webhook.test", "timestamp": format_time(series.now)}
    with closing(Sender(node, webhook)) as sender:
        outcome = sender.send({**event, "data": {"series_id": series.id}})
    return {"status": outcome.status, "error": outcome.error}


@routes.post(f"{_WEBHOOK}/resume", Answer("The webhook.", WebhookSchema), by=HOSTS)
def resume_webhook(node: Node, series: Series, webhook_id: str) -> Json:
    """Start a paused webhook again, or retry a failing one now

    It goes on from where it stopped, or from the oldest event that is still kept.
    """
    webhook = webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id)
    webhooks.resume_webhook(node.db, webhook.id)
    return webhooks.find_webhook(node.db, series.id, caller_or_admin(), webhook_id).view()
