from marshmallow import Schema, fields, validate

from fairdeal.competition.feed.webhooks import ACTIVE, PAUSED
from fairdeal.competition.series.events import EVENT_TYPES
from fairdeal.runtime.web.paging import PageQuery, page_of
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
