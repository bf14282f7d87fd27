from marshmallow import Schema, fields

from fairdeal.competition.matches.match import ABANDONED, DAMAGED, PAIR_LIMIT, UNPLAYED, VOID
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Flag, Reply, doc, one_of, timestamp, whole_number


class NewMatchSchema(Schema):
    variant = game.variant(required=True)
    options = game.rule_options(allow_none=True)
    rounds = whole_number(1, 18, "How many deals each player plays.", load_default=1)
    max_players = whole_number(2, 64, "How many seats there are.", load_default=8)
    time_limit_s = whole_number(60, 7 * 24 * 3600, "Seconds for all rounds, from the start.", load_default=1800)
    public = Flag(load_default=False, metadata=doc("List it for anyone to join. Otherwise its id is the invitation."))
    winnable = Flag(load_default=False, metadata=doc("Use only deals that the solver has won."))
    auto_start = Flag(load_default=False, metadata=doc("Start as soon as every seat is taken."))


class LobbiesQuery(PageQuery):
    variant = game.variant()


class RoundSchema(game.ResultSchema):
    round = fields.Integer(metadata=doc("Counts from 1."))
    game_id = fields.String()


class StandingSchema(Reply):
    rank = fields.Integer(
        metadata=doc("By `total`, then by `elapsed_ms`. Equals share a rank. The first to leave a quick match is last.")
    )
    player = fields.Nested(PlayerNameSchema)
    total = fields.Integer(metadata=doc("The sum of the scores. A round not begun counts 35 in Golf, 52 in Yukon."))
    elapsed_ms = fields.Integer(allow_none=True, metadata=doc("From the start to the player's last move, if `done`."))
    done = fields.Boolean(metadata=doc("Whether the player saw every round through, in time."))
    left = fields.Boolean()
    rating_change = fields.Integer(allow_none=True, metadata=doc("Once a `rated` match has finished."))
    games = fields.List(fields.Nested(RoundSchema), metadata=doc("The rounds begun."))


class MatchSchema(Reply):
    id = fields.String()
    variant = game.variant()
    options = game.rule_options()
    rounds = fields.Integer()
    max_players = fields.Integer()
    time_limit_s = fields.Integer()
    public = fields.Boolean()
    winnable = fields.Boolean()
    auto_start = fields.Boolean(metadata=doc("Whether it starts as soon as it is full."))
    quick = fields.Boolean(metadata=doc("Whether the server pairs its players."))
    rated = fields.Boolean(metadata=doc("True for a quick match, unless it comes to have an `unrated_reason`."))
    unrated_reason = one_of(
        (VOID, PAIR_LIMIT, DAMAGED, ABANDONED, UNPLAYED),
        "Why a quick match is not rated: a player was never dealt a round, the two have been rated three times in "
        "24 hours, a round was changed outside the API, time ran out with nobody finished or still moving, or a "
        "player made no move.",
        allow_none=True,
    )
    host_id = fields.String()
    status = one_of(("waiting", "playing", "finished", "cancelled"), "How the match stands.")
    version = fields.Integer(metadata=doc("Grows with every change until the match is over, each move included."))
    created_at = timestamp("A match still waiting a day later is cancelled, and a quick one sooner.")
    started_at = timestamp("When it started.", allow_none=True)
    anyone_may_start_at = timestamp(
        "In a public lobby or a rematch: when any player may start it. The host puts this off by joining again.",
        allow_none=True,
    )
    listed_until = timestamp(
        "In a public lobby: when it drops off the list. The host puts this off by joining again.", allow_none=True
    )
    may_call_off_at = timestamp(
        "While a player of a quick match has not been dealt a round: when the match is called off.", allow_none=True
    )
    deadline = timestamp("When rounds still in play expire.", allow_none=True)
    commitments = fields.List(fields.String(), allow_none=True, metadata=doc("Each round's, from the start."))
    deals = fields.List(fields.Nested(game.DealSchema), allow_none=True, metadata=doc("Each round's, at the end."))
    rematch_of = fields.String(allow_none=True, metadata=doc("The match before, whose players alone may join."))
    rematch_id = fields.String(allow_none=True, metadata=doc("The newest rematch, which may have been cancelled."))
    standings = fields.List(fields.Nested(StandingSchema), metadata=doc("Best first."))


MatchPageSchema = page_of(MatchSchema)
