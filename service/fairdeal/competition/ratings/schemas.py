from marshmallow import fields

from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.paging import page_of
from fairdeal.runtime.web.schemas import Reply, doc


class _Figures(Reply):
    rating = fields.Integer(metadata=doc("The estimate of the player's strength. A newcomer's is 1500."))
    deviation = fields.Integer(metadata=doc("How unsure that is, as a standard deviation. A newcomer's is 250."))
    matches = fields.Integer(metadata=doc("How many rated matches it comes from."))


class RatingSchema(_Figures):
    variant = game.variant()
    opponents = fields.Integer(metadata=doc("How many different players those were against. The table needs five."))


class RatedPlayerSchema(_Figures):
    rank = fields.Integer(metadata=doc("By `rating`. Equals share a rank."))
    player = fields.Nested(PlayerNameSchema)


RatedPlayerPageSchema = page_of(RatedPlayerSchema)
