from fairdeal.competition.series.roles import ADMITTED, MEMBER, REMOVED
from fairdeal.competition.series.schemas import BEST, OWN_SHUFFLE, PACE, PLACE_EXPIRED, PeriodQuery, Zone, calendar_date
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web import Reply, RequestBody, fields
from fairdeal.runtime.web.downloads import FormatQuery
from fairdeal.runtime.web.paging import PageQuery

_ENDS_ON = "The last date on which a challenge may begin. Null if there is none."
_INVITE_ONLY = "Only members and the host may read or play what lies under it."
_PUBLIC = "List it, and let others see its attempts among their players' games."


class NewSeriesSchema(RequestBody):
    name = fields.Name("What players see.", longest=60, required=True)
    variant = game.variant(required=True)
    options = game.rule_options(allow_none=True)
    tz = Zone("The IANA time zone at whose midnight each challenge opens.", load_default="UTC")
    period_days = fields.whole_number(1, 31, "How many days each challenge lasts.", load_default=1)
    starts_on = calendar_date("The first challenge's date: today, unless it is a later one.", allow_none=True)
    ends_on = calendar_date(_ENDS_ON, allow_none=True)
    difficulty = game.difficulty()
    invite_only = fields.Flag(_INVITE_ONLY, load_default=False)
    public = fields.Flag(_PUBLIC, load_default=False)
    own_shuffle = fields.Flag(f"{OWN_SHUFFLE} True by default, unless the series is `invite_only`.")
    best = fields.whole_number(1, 10_000, BEST, allow_none=True)
    place_expired = fields.Flag(f"{PLACE_EXPIRED} True by default.")


class SeriesChangeSchema(RequestBody):
    name = fields.Name("What players see.", longest=60)
    public = fields.Flag(_PUBLIC)
    ends_on = calendar_date(
        f"{_ENDS_ON} It cannot cut off a challenge that has opened, and is final once passed. Deals put for later "
        "dates are dropped. Today's date calls off a series that has not begun.",
        allow_none=True,
    )
    starts_on = calendar_date(
        "The first challenge's date, until that has opened. Deals put for dates that it leaves out are dropped."
    )
    host_id = fields.identifier("A member who has joined or played, and who becomes the host in your place.")
    name_locked = fields.Flag("For the admin key: keep the host from changing `name`.")
    shows_external_ids = fields.Flag("For the admin key: give the hosts `external_id` in CSV and events.")
    public_locked = fields.Flag("For the admin key: keep the host from changing `public`.")


class JoiningSchema(RequestBody):
    invite = fields.Label("The series' `invite`, if it is `invite_only`.", allow_none=True)


class OwnSeriesQuery(PageQuery):
    removed = fields.Boolean("List instead those whose host has removed you.", load_default=False)


class SeriesSchema(Reply):
    id = fields.String("`golf` and `yukon` are the built-in dailies.")
    name = fields.String("The host's own text.")
    variant = game.variant()
    options = game.rule_options()
    tz = fields.String("Null for the dailies, whose dates are open in every zone.", allow_none=True)
    period_days = fields.Integer()
    starts_on = calendar_date("The first challenge's date.")
    ends_on = calendar_date(_ENDS_ON, allow_none=True)
    difficulty = game.difficulty()
    invite_only = fields.Boolean(_INVITE_ONLY)
    public = fields.Boolean(_PUBLIC)
    host_id = fields.String("Null if the operator alone hosts it.", allow_none=True)
    host = fields.nested(PlayerNameSchema, allow_none=True)
    invite = fields.String("The code to join with. Null for all but the host.", allow_none=True)
    created_at = fields.Timestamp("When the series was made.")
    own_shuffle = fields.Boolean(OWN_SHUFFLE)
    best = fields.Integer(BEST, allow_none=True)
    place_expired = fields.Boolean(PLACE_EXPIRED)
    handed_over_at = fields.Timestamp("When its host was last changed. Null if never.", allow_none=True)
    handed_over_by = fields.nested(PlayerNameSchema, "For the host, if a player did it.", allow_none=True)
    name_locked = fields.Boolean("Whether the operator keeps the host from changing `name`.")
    public_locked = fields.Boolean("Whether the operator keeps the host from changing `public`.")
    cohosts = fields.list_of(PlayerNameSchema, "The members who share the host's work.")
    shows_external_ids = fields.Boolean("Whether its hosts get `external_id` in CSV and events.")
    name_hidden = fields.Boolean("Whether a host has hidden the caller's name in this series.")
    joined = fields.Boolean("Whether the caller is a member.")
    standing = fields.one_of(
        ("host", "cohost", MEMBER, ADMITTED, REMOVED),
        "The caller's own. One who is `admitted` was let in by the host, and has yet to join or play. Null for others.",
        allow_none=True,
    )
    current_date = calendar_date("That of the challenge that `today` names, if there is one.", allow_none=True)
    ended = fields.Boolean("Whether its last challenge has closed.")


class MemberSchema(Reply):
    player = fields.nested(PlayerNameSchema)
    joined_at = fields.Timestamp("When they joined or were admitted.")
    removed = fields.Boolean("Whether the host has removed them.")
    name_hidden = fields.Boolean("Whether a host has hidden their name, which is then null.")
    accepted = fields.Boolean("Whether they have joined or played, and so can be made the host.")


class AttemptLuckSchema(Reply):
    date = calendar_date("That of its challenge.")
    game_id = fields.String()
    score = game.score()
    luck = fields.Float("As in its review. Good luck is positive. Null in Yukon.", allow_none=True)
    cost = fields.Float("The cards that its moves cost against the adviser's.", allow_none=True)
    median_move_ms = fields.Integer(PACE, allow_none=True)


class MemberLuckSchema(Reply):
    player = fields.nested(PlayerNameSchema)
    games = fields.list_of(AttemptLuckSchema, "Seven at most, newest first.")
    mean_luck = fields.Float("Null with no games, and in Yukon.", allow_none=True)
    mean_cost = fields.Float("As in the games' reviews: 0 for one who plays just as the adviser does.", allow_none=True)
    threshold = fields.Float(
        "The mean that few honest players pass, over so many deals of this difficulty. Null with no games, and "
        "where it is not measured: with own shuffles or other rules than the default, or if the host picked a deal.",
        allow_none=True,
    )
    stands_out = fields.Boolean("Whether `stands_out_for` names a reason.")
    stands_out_for = fields.one_of(
        ("adviser", "luck"),
        "`adviser` if three of the games cost next to nothing, and `luck` if `mean_luck` is above `threshold`.",
        allow_none=True,
    )
    honest_share = fields.Float("About what share of honest players stand out at any one time.")


class ActivityQuery(PeriodQuery, FormatQuery):
    pass


class ChallengeActivitySchema(Reply):
    date = calendar_date("That of the challenge.")
    started = fields.Integer("How many attempts were begun.")
    finished = fields.Integer("How many were won, lost or resigned in time.")
    won = fields.Integer()
    new = fields.Integer("How many of the players had no earlier attempt in the series.")
    returning = fields.Integer("How many had.")


class ActivitySchema(Reply):
    players = fields.Integer("How many different people began an attempt in the period.")
    items = fields.list_of(ChallengeActivitySchema, "Oldest first.")
