from marshmallow import Schema, fields

from fairdeal.competition.series.schemas import BEST, OWN_SHUFFLE, PACE, PLACE_EXPIRED, PeriodQuery, Zone, calendar_date
from fairdeal.competition.series.series import ADMITTED, MEMBER, REMOVED
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.downloads import FormatQuery
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Flag, Label, Name, Reply, doc, identifier, one_of, timestamp, whole_number

_ENDS_ON = "The last date on which a challenge may begin. Null if there is none."
_INVITE_ONLY = doc("Only members and the host may read or play what lies under it.")
_PUBLIC = doc("List it, and let others see its attempts among their players' games.")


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
    own_shuffle = Flag(metadata=doc(f"{OWN_SHUFFLE} True by default, unless the series is `invite_only`."))
    best = whole_number(1, 10_000, BEST, allow_none=True)
    place_expired = Flag(metadata=doc(f"{PLACE_EXPIRED} True by default."))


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
    shows_external_ids = Flag(metadata=doc("For the admin key: give the hosts `external_id` in CSV and events."))
    public_locked = Flag(metadata=doc("For the admin key: keep the host from changing `public`."))


class JoiningSchema(Schema):
    invite = Label(allow_none=True, metadata=doc("The series' `invite`, if it is `invite_only`."))


class OwnSeriesQuery(PageQuery):
    removed = fields.Boolean(load_default=False, metadata=doc("List instead those whose host has removed you."))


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
    own_shuffle = fields.Boolean(metadata=doc(OWN_SHUFFLE))
    best = fields.Integer(allow_none=True, metadata=doc(BEST))
    place_expired = fields.Boolean(metadata=doc(PLACE_EXPIRED))
    handed_over_at = timestamp("When its host was last changed. Null if never.", allow_none=True)
    handed_over_by = fields.Nested(PlayerNameSchema, allow_none=True, metadata=doc("For the host, if a player did it."))
    name_locked = fields.Boolean(metadata=doc("Whether the operator keeps the host from changing `name`."))
    public_locked = fields.Boolean(metadata=doc("Whether the operator keeps the host from changing `public`."))
    cohosts = fields.List(fields.Nested(PlayerNameSchema), metadata=doc("The members who share the host's work."))
    shows_external_ids = fields.Boolean(metadata=doc("Whether its hosts get `external_id` in CSV and events."))
    name_hidden = fields.Boolean(metadata=doc("Whether a host has hidden the caller's name in this series."))
    joined = fields.Boolean(metadata=doc("Whether the caller is a member."))
    standing = one_of(
        ("host", "cohost", MEMBER, ADMITTED, REMOVED),
        "The caller's own. One who is `admitted` was let in by the host, and has yet to join or play. Null for others.",
        allow_none=True,
    )
    current_date = calendar_date("That of the challenge that `today` names, if there is one.", allow_none=True)
    ended = fields.Boolean(metadata=doc("Whether its last challenge has closed."))


class MemberSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    joined_at = timestamp("When they joined or were admitted.")
    removed = fields.Boolean(metadata=doc("Whether the host has removed them."))
    name_hidden = fields.Boolean(metadata=doc("Whether a host has hidden their name, which is then null."))
    accepted = fields.Boolean(metadata=doc("Whether they have joined or played, and so can be made the host."))


class AttemptLuckSchema(Reply):
    date = calendar_date("That of its challenge.")
    game_id = fields.String()
    score = game.score()
    luck = fields.Float(allow_none=True, metadata=doc("As in its review. Good luck is positive. Null in Yukon."))
    cost = fields.Float(allow_none=True, metadata=doc("The cards that its moves cost against the adviser's."))
    median_move_ms = fields.Integer(allow_none=True, metadata=PACE)


class MemberLuckSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    games = fields.List(fields.Nested(AttemptLuckSchema), metadata=doc("Seven at most, newest first."))
    mean_luck = fields.Float(allow_none=True, metadata=doc("Null with no games, and in Yukon."))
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
    stands_out = fields.Boolean(metadata=doc("Whether `stands_out_for` names a reason."))
    stands_out_for = one_of(
        ("adviser", "luck"),
        "`adviser` if three of the games cost next to nothing, and `luck` if `mean_luck` is above `threshold`.",
        allow_none=True,
    )
    honest_share = fields.Float(metadata=doc("About what share of honest players stand out at any one time."))


class ActivityQuery(PeriodQuery, FormatQuery):
    pass


class ChallengeActivitySchema(Reply):
    date = calendar_date("That of the challenge.")
    started = fields.Integer(metadata=doc("How many attempts were begun."))
    finished = fields.Integer(metadata=doc("How many were won, lost or resigned in time."))
    won = fields.Integer()
    new = fields.Integer(metadata=doc("How many of the players had no earlier attempt in the series."))
    returning = fields.Integer(metadata=doc("How many had."))


class ActivitySchema(Reply):
    players = fields.Integer(metadata=doc("How many different people began an attempt in the period."))
    items = fields.List(fields.Nested(ChallengeActivitySchema), metadata=doc("Oldest first."))


SeriesPageSchema = page_of(SeriesSchema)
MemberPageSchema = page_of(MemberSchema)
