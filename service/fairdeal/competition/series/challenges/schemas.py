import re

from marshmallow import Schema, ValidationError, fields

from fairdeal.competition.series.schemas import OWN_SHUFFLE, PACE, PLACE_EXPIRED, ZoneQuery
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.downloads import FormatQuery
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Flag, Reply, doc, one_of, timestamp

_NONCE = "[A-Za-z0-9_-]{0,64}"


class AttemptsQuery(PageQuery, ZoneQuery, FormatQuery):
    excluded = fields.Boolean(metadata=doc("List only the attempts that are excluded, or only those that are not."))


def _well_formed_nonce(text: str) -> None:
    if not re.fullmatch(_NONCE, text):
        raise ValidationError("Must be up to 64 of A to Z, a to z, 0 to 9, _ and -.")


class NewAttemptSchema(Schema):
    nonce = fields.String(
        allow_none=True,
        validate=_well_formed_nonce,
        metadata=doc(
            "Random text that helps to order your own shuffle; send 128 bits. Other series make no use of it.",
            pattern=f"^{_NONCE}$",
        ),
    )


class ChosenDealSchema(Schema):
    deal = fields.Nested(game.DealSchema, required=True)
    allow_guessable = Flag(load_default=False, metadata=doc("Accept a deal that players could find from its hash."))


class ScoreCountSchema(Reply):
    score = game.score()
    count = fields.Integer()


class ChallengeSchema(Reply):
    id = fields.String()
    variant = game.variant()
    date = fields.String(metadata={"format": "date"})
    options = game.rule_options()
    opens_at = timestamp("For a daily, 10:00 UTC the day before.")
    closes_at = timestamp("For a daily, 12:00 UTC the day after.")
    status = one_of(("upcoming", "open", "closed"), "Only the host sees one that is `upcoming`.")
    commitment = fields.String(metadata=doc("The hash of the deal."))
    deal = fields.Nested(game.DealSchema, allow_none=True, metadata=doc("Null until the challenge closes."))
    par = fields.Integer(allow_none=True, metadata=doc("The length of the solver's win. Null unless `winnable`."))
    finishers = fields.Integer(metadata=doc("How many are on the leaderboard."))
    scores = fields.List(fields.Nested(ScoreCountSchema), metadata=doc("Their scores, best first."))
    my_game_id = fields.String(allow_none=True, metadata=doc("The caller's attempt."))
    certificate = fields.String(
        allow_none=True,
        metadata=doc("The server's signature on every attempt, as a JWS. Null until soon after the close."),
    )
    series_id = fields.String()
    dealt_by = one_of(("server", "host"), "Who picked the deal.")
    dealt_by_me = fields.Boolean(metadata=doc("Whether the caller or a fellow host picked it, which bars a place."))
    winnable = fields.Boolean(metadata=doc("Whether the server picked a deal that its solver had won."))
    own_shuffle = fields.Boolean(metadata=doc(OWN_SHUFFLE))
    place_expired = fields.Boolean(metadata=doc(PLACE_EXPIRED))
    week = fields.String(metadata=doc("The ISO week whose standings it counts in, such as `2027-W05`."))
    excluded_count = fields.Integer(
        allow_none=True, metadata=doc("How many attempts are excluded. Null until the close.")
    )
    last_excluded_at = timestamp("When the newest of those was. Null if none is, and until the close.", allow_none=True)


class RulingSchema(Reply):
    by = one_of(("host", "admin"), "Who made it.")
    reason = fields.String(allow_none=True, metadata=doc("Null if it put the attempt back."))
    at = timestamp("When it was made.")


class SeriesAttemptSchema(game.ResultSchema):
    game_id = fields.String()
    player = fields.Nested(PlayerNameSchema)
    elapsed_ms = fields.Integer(allow_none=True, metadata=doc("From the deal to the end. Null while in play."))
    median_move_ms = fields.Integer(allow_none=True, metadata=PACE)
    rank = fields.Integer(allow_none=True, metadata=doc("Null unless the attempt is on the leaderboard."))
    excluded = fields.Nested(game.ExclusionSchema, allow_none=True)
    rulings = fields.List(
        fields.Nested(RulingSchema), metadata=doc("Its last 50 exclusions and restorings, oldest first.")
    )


ChallengePageSchema = page_of(ChallengeSchema)
SeriesAttemptPageSchema = page_of(SeriesAttemptSchema)
