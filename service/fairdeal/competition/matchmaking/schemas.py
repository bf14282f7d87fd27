from marshmallow import Schema

from fairdeal.play.games import schemas as game


class QuickMatchRequestSchema(Schema):
    variant = game.variant(required=True)
