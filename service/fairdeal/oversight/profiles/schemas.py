from marshmallow import fields

from fairdeal.competition.ratings.schemas import RatingSchema
from fairdeal.competition.series.schemas import calendar_date
from fairdeal.play.games import schemas as game
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.players.schemas import PublicPlayerSchema
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Reply, doc, identifier, one_of


class GamesQuery(PageQuery):
    variant = game.variant()
    mode = one_of((CASUAL, RANKED), "Casual games are listed only for their player.")
    status = game.status()


class CalendarQuery(PageQuery):
    variant = game.variant()
    series = identifier("List the attempts at this series, in place of those at the dailies.")
    first = calendar_date("The earliest date to list.", data_key="from")
    last = calendar_date("The latest date to list.", data_key="to")


class MatchesQuery(PageQuery):
    over = fields.Boolean(metadata=doc("List only the matches that are over, or only those that are not."))


class StatisticsSchema(Reply):
    variant = game.variant()
    options = game.rule_options()
    winnable = fields.Boolean()
    played = fields.Integer()
    won = fields.Integer()
    best_score = fields.Integer()
    average_score = fields.Float(metadata=doc("To two decimal places."))


class ModeStatisticsSchema(StatisticsSchema):
    mode = one_of((CASUAL, RANKED), "Which games these are.")


class OwnStatisticsSchema(Reply):
    stats = fields.List(fields.Nested(ModeStatisticsSchema), metadata=doc("Over games that are over."))
    series_stats = fields.List(
        fields.Nested(StatisticsSchema), metadata=doc("Over attempts at hosted series, which `stats` leaves out.")
    )


class StreakSchema(Reply):
    variant = game.variant()
    current = fields.Integer(metadata=doc("It lives until the date after its last has closed."))
    longest = fields.Integer()


class ProfileSchema(PublicPlayerSchema):
    stats = fields.List(
        fields.Nested(StatisticsSchema),
        metadata=doc("Over ranked games that are over, but for attempts at hosted series."),
    )
    streaks = fields.List(
        fields.Nested(StreakSchema), metadata=doc("Challenge dates in a row, on the board with at least one move.")
    )
    ratings = fields.List(fields.Nested(RatingSchema), metadata=doc("For each variant with a rated match."))


class AttemptSchema(Reply):
    variant = game.variant()
    date = calendar_date("The challenge's date.")
    game_id = fields.String()
    status = game.status()
    score = game.score()
    rank = fields.Integer(allow_none=True, metadata=doc("Null unless the attempt is on the leaderboard."))


AttemptPageSchema = page_of(AttemptSchema)
