from marshmallow import fields, validate

from fairdeal.competition.series.events import EVENT_TYPES
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Reply, doc, one_of, timestamp


class FeedQuery(PageQuery):
    after = fields.Integer(
        validate=validate.Range(0, 2**53 - 1),
        metadata=doc(
            "The `seq` of the last event already seen. Without it, the list starts at the oldest that is kept."
        ),
    )


class FeedEventSchema(Reply):
    id = fields.String()
    seq = fields.Integer(metadata=doc("Rises by one within a series."))
    type = one_of(EVENT_TYPES, "What happened. Pass over a type that you do not know.")
    timestamp = timestamp("When it was written.")
    data = fields.Raw(
        metadata=doc(
            "`series_id`, and for an attempt `date`, `game_id` and `player_id`. `attempt.finished` adds `status`, "
            "`score` and `move_count`, and `attempt.excluded` and `attempt.restored` add `by`. `challenge.certified` "
            "has `date`, `certificate`, `finishers` and the first ten as `winners`. `table.closed` has `period` and "
            "`winners`. Beside each `player_id` is a `player_name`, and for the admin key an `external_id`.",
            type="object",
            additionalProperties=True,
        )
    )


FeedEventPageSchema = page_of(FeedEventSchema)
