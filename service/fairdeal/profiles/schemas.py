from typing import Any

from marshmallow import ValidationError, fields

from fairdeal.challenges.dates import read_date
from fairdeal.games import schemas as game
from fairdeal.games.game import CASUAL, RANKED
from fairdeal.players.schemas import PublicPlayerSchema
from fairdeal.web.paging import PageQuery, page_of
from fairdeal.web.schemas import Reply, doc, one_of


def _date(description: str, **options: Any) -> fields.String:
    def check(text: str) -> None:
        if read_date(text) is None:
            raise ValidationError("Must be a date such as 2027-01-31.")

    return fields.String(validate=check, metadata=doc(description, format="date"), **options)


class GamesQuery(PageQuery):
    variant = game.variant()
    mode = one_of((CASUAL, RANKED), "Casual games are listed only for their player.")
    status = game.status()


class CalendarQuery(PageQuery):
    variant = game.variant()
    first = _date("The earliest date to list.", data_key="from")
    last = _date("The latest date to list.", data_key="to")


class StatisticsSchema(Reply):
    variant = game.variant()
    options = game.rule_options()
    winnable = fields.Boolean()
    played = fields.Integer()
    won = fields.Integer()
    best_score = fields.Integer()
    average_score = fields.Float(metadata=doc("To two decimal places."))


class StreakSchema(Reply):
    variant = game.variant()
    current = fields.Integer(metadata=doc("It lives until the date after its last has closed."))
    longest = fields.Integer()


class ProfileSchema(PublicPlayerSchema):
    stats = fields.List(fields.Nested(StatisticsSchema), metadata=doc("Over ranked games that are over."))
    streaks = fields.List(
        fields.Nested(StreakSchema), metadata=doc("Challenge dates in a row, on the board with at least one move.")
    )


class AttemptSchema(Reply):
    variant = game.variant()
    date = _date("The challenge's date.")
    game_id = fields.String()
    status = game.status()
    score = game.score()
    rank = fields.Integer(allow_none=True, metadata=doc("Null unless the attempt is on the leaderboard."))


AttemptPageSchema = page_of(AttemptSchema)
