import re
from typing import Any

from marshmallow import Schema, ValidationError, fields

from fairdeal.common.periods import read_date
from fairdeal.competition.series.schemas import Zone
from fairdeal.competition.series.series import ADMITTED, MEMBER, REMOVED
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.names import Name
from fairdeal.runtime.web.paging import page_of
from fairdeal.runtime.web.schemas import Flag, Label, Reply, doc, identifier, one_of, timestamp, whole_number

_ENDS_ON = "The last date on which a challenge may begin. Null if there is none."
_INVITE_ONLY = doc("Only members and the host may read or play what lies under it.")
_OWN_SHUFFLE = "Everyone gets the same face-up cards, and the face-down ones in an order of their own."
_PLACE_EXPIRED = "An attempt that is still in play at the close is placed with the score that it has."
_BEST = "Only so many of a player's lowest scores count in a table. Null if all do."
_NONCE = "[A-Za-z0-9_-]{0,64}"
_PACE = doc("The usual wait before a move. Null with no move.")
_PUBLIC = doc("List it, and let others see its attempts among their players' games.")


def calendar_date(description: str, **options: Any) -> fields.String:
    def check(text: str) -> None:
        if read_date(text) is None:
            raise ValidationError("Must be a date such as 2027-01-31.")

    return fields.String(validate=check, metadata=doc(description, format="date"), **options)


class NewSeriesSchema(Schema):
    name = Name("What players see.", longest=60, required=True)
    variant = game.variant(required=True)
    options = game.rule_options(allow_none=True)
    tz = Zone(load_default="UTC", metadata=doc("The IANA time zone at whose midnight each challenge opens."))
    period_days = whole_number(1, 31, "How many days each challenge lasts.", load_default=1)
    starts_on = calendar_date("The first challenge's date: today, unless it is a later one.", allow_none=True)
    ends_on = calendar_date(_ENDS_ON, allow_none=True)
    difficulty = game.difficulty()
    invite_only = Flag(load_default=False, metadata=_INVITE_ONLY)
    public = Flag(load_default=False, metadata=_PUBLIC)
    own_shuffle = Flag(metadata=doc(f"{_OWN_SHUFFLE} True by default, unless the series is `invite_only`."))
    best = whole_number(1, 10_000, _BEST, allow_none=True)
    place_expired = Flag(metadata=doc(f"{_PLACE_EXPIRED} True by default."))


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


class SeriesChangeSchema(Schema):
    name = Name("What players see.", longest=60)
    public = Flag(metadata=_PUBLIC)
    ends_on = calendar_date(
        f"{_ENDS_ON} It cannot cut off a challenge that has opened, and is final once passed. Deals put for later "
        "dates are dropped. Today's date calls off a series that has not begun.",
        allow_none=True,
    )
    starts_on = calendar_date(
        "The first challenge's date, until that has opened. Deals put for dates that it leaves out are dropped."
    )
    host_id = identifier("A member who has joined or played, and who becomes the host in your place.")
    name_locked = Flag(metadata=doc("For the admin key: keep the host from changing `name`."))
    public_locked = Flag(metadata=doc("For the admin key: keep the host from changing `public`."))


class JoiningSchema(Schema):
    invite = Label(allow_none=True, metadata=doc("The series' `invite`, if it is `invite_only`."))


class ChosenDealSchema(Schema):
    deal = fields.Nested(game.DealSchema, required=True)
    allow_guessable = Flag(load_default=False, metadata=doc("Accept a deal that players could find from its hash."))


class NewExclusionSchema(Schema):
    reason = Name("Shown to the player at once, and to all after the close.", longest=200, required=True)


class SeriesSchema(Reply):
    id = fields.String(metadata=doc("`golf` and `yukon` are the built-in dailies."))
    name = fields.String(metadata=doc("The host's own text."))
    variant = game.variant()
    options = game.rule_options()
    tz = fields.String(allow_none=True, metadata=doc("Null for the dailies, whose dates are open in every zone."))
    period_days = fields.Integer()
    starts_on = calendar_date("The first challenge's date.")
    ends_on = calendar_date(_ENDS_ON, allow_none=True)
    difficulty = game.difficulty()
    invite_only = fields.Boolean(metadata=_INVITE_ONLY)
    public = fields.Boolean(metadata=_PUBLIC)
    host_id = fields.String(allow_none=True, metadata=doc("Null if the operator alone hosts it."))
    host = fields.Nested(PlayerNameSchema, allow_none=True)
    invite = fields.String(allow_none=True, metadata=doc("The code to join with. Null for all but the host."))
    created_at = timestamp("When the series was made.")
    own_shuffle = fields.Boolean(metadata=doc(_OWN_SHUFFLE))
    best = fields.Integer(allow_none=True, metadata=doc(_BEST))
    place_expired = fields.Boolean(metadata=doc(_PLACE_EXPIRED))
    handed_over_at = timestamp("When its host was last changed. Null if never.", allow_none=True)
    name_locked = fields.Boolean(metadata=doc("Whether the operator keeps the host from changing `name`."))
    public_locked = fields.Boolean(metadata=doc("Whether the operator keeps the host from changing `public`."))
    joined = fields.Boolean(metadata=doc("Whether the caller is a member."))
    standing = one_of(
        ("host", MEMBER, ADMITTED, REMOVED),
        "The caller's own. One who is `admitted` was let in by the host, and has yet to join or play. Null for others.",
        allow_none=True,
    )
    current_date = calendar_date("That of the challenge that `today` names, if there is one.", allow_none=True)
    ended = fields.Boolean(metadata=doc("Whether its last challenge has closed."))


class MemberSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    joined_at = timestamp("When they joined or were admitted.")
    removed = fields.Boolean(metadata=doc("Whether the host has removed them."))
    accepted = fields.Boolean(metadata=doc("Whether they have joined or played, and so can be made the host."))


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
    status = one_of(("open", "closed"), "Whether attempts can be played.")
    commitment = fields.String(metadata=doc("The hash of the deal."))
    deal = fields.Nested(game.DealSchema, allow_none=True, metadata=doc("Null until the challenge closes."))
    par = fields.Integer(metadata=doc("The length of the solver's win."))
    finishers = fields.Integer(metadata=doc("How many are on the leaderboard."))
    scores = fields.List(fields.Nested(ScoreCountSchema), metadata=doc("Their scores, best first."))
    my_game_id = fields.String(allow_none=True, metadata=doc("The caller's attempt."))
    certificate = fields.String(
        allow_none=True,
        metadata=doc("The server's signature on every attempt, as a JWS. Null until soon after the close."),
    )


class SeriesChallengeSchema(ChallengeSchema):
    status = one_of(("upcoming", "open", "closed"), "Only the host sees one that is `upcoming`.")
    par = fields.Integer(allow_none=True, metadata=doc("The length of the solver's win. Null unless `winnable`."))
    series_id = fields.String()
    dealt_by = one_of(("server", "host"), "Who picked the deal.")
    dealt_by_me = fields.Boolean(metadata=doc("Whether the caller picked it, and so cannot be placed in it."))
    winnable = fields.Boolean(metadata=doc("Whether the server picked a deal that its solver had won."))
    own_shuffle = fields.Boolean(metadata=doc(_OWN_SHUFFLE))
    place_expired = fields.Boolean(metadata=doc(_PLACE_EXPIRED))
    week = fields.String(metadata=doc("The ISO week whose standings it counts in, such as `2027-W05`."))
    excluded_count = fields.Integer(
        allow_none=True, metadata=doc("How many attempts are excluded. Null until the close.")
    )
    last_excluded_at = timestamp("When the newest of those was. Null if none is, and until the close.", allow_none=True)


class PlacingSchema(game.ResultSchema):
    rank = fields.Integer(metadata=doc("By score, and among wins by fewer moves. Equals share a rank: 1, 2, 2, 4."))
    player = fields.Nested(PlayerNameSchema)
    game_id = fields.String()
    elapsed_ms = fields.Integer(metadata=doc("From the attempt's deal to its end. Orders equals, fastest first."))


class RulingSchema(Reply):
    by = one_of(("host", "admin"), "Who made it.")
    reason = fields.String(allow_none=True, metadata=doc("Null if it put the attempt back."))
    at = timestamp("When it was made.")


class SeriesAttemptSchema(game.ResultSchema):
    game_id = fields.String()
    player = fields.Nested(PlayerNameSchema)
    elapsed_ms = fields.Integer(allow_none=True, metadata=doc("From the deal to the end. Null while in play."))
    median_move_ms = fields.Integer(allow_none=True, metadata=_PACE)
    rank = fields.Integer(allow_none=True, metadata=doc("Null unless the attempt is on the leaderboard."))
    excluded = fields.Nested(game.ExclusionSchema, allow_none=True)
    rulings = fields.List(
        fields.Nested(RulingSchema), metadata=doc("Its last 50 exclusions and restorings, oldest first.")
    )


class AttemptLuckSchema(Reply):
    date = calendar_date("That of its challenge.")
    game_id = fields.String()
    score = game.score()
    luck = fields.Float(metadata=doc("As in the game's review, in cards. Good luck is positive."))
    median_move_ms = fields.Integer(allow_none=True, metadata=_PACE)


class MemberLuckSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    games = fields.List(fields.Nested(AttemptLuckSchema), metadata=doc("Seven at most, newest first."))
    mean_luck = fields.Float(allow_none=True, metadata=doc("Null with no games."))
    mean_cost = fields.Float(
        allow_none=True, metadata=doc("As in the games' reviews: 0 for one who plays just as the adviser does.")
    )
    threshold = fields.Float(
        allow_none=True,
        metadata=doc(
            "The mean that few honest players pass, over so many deals of this difficulty. Null with no games, and "
            "where it is not measured: with own shuffles or other rules than the default, or if the host picked a deal."
        ),
    )
    stands_out = fields.Boolean(metadata=doc("Whether `mean_luck` is above `threshold`."))
    honest_share = fields.Float(metadata=doc("About what share of honest players stand out at any one time."))


class SeriesStandingSchema(Reply):
    rank = fields.Integer(metadata=doc("By `total`, then by more wins. Equals share a rank."))
    player = fields.Nested(PlayerNameSchema)
    total = fields.Integer(
        metadata=doc("The sum of the scores that count, with 35 in Golf or 52 in Yukon for a challenge not placed in.")
    )
    scored = fields.Integer(metadata=doc("`total`, less what it counts for the challenges that are still `to_play`."))
    to_play = fields.Integer(metadata=doc("How many challenges `total` counts as missed, though they are still open."))
    played = fields.Integer(metadata=doc("How many of the period's challenges the player is placed in."))
    won = fields.Integer()
    streak = fields.Integer(metadata=doc("Their current run of challenges in the series, whatever the period."))


SeriesPageSchema = page_of(SeriesSchema)
MemberPageSchema = page_of(MemberSchema)
ChallengePageSchema = page_of(ChallengeSchema)
SeriesChallengePageSchema = page_of(SeriesChallengeSchema)
PlacingPageSchema = page_of(PlacingSchema)
SeriesAttemptPageSchema = page_of(SeriesAttemptSchema)
SeriesStandingPageSchema = page_of(
    SeriesStandingSchema,
    period=fields.String(),
    best=fields.Integer(allow_none=True, metadata=doc(_BEST)),
    challenges=fields.Integer(metadata=doc("How many the period has had so far, open ones included.")),
    closed=fields.Boolean(metadata=doc("Whether the period is over, and all its challenges are certified.")),
    final=fields.Boolean(metadata=doc("Whether it is closed, and the host can no longer change it.")),
    final_at=timestamp(
        "When the host's time runs out. Null if the period has no challenge or no end.", allow_none=True
    ),
)
