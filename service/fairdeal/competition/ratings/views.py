"""A player's ratings, and the leaderboard of ratings. No query here costs more as players are added."""

from sqlalchemy import select

from fairdeal.competition.ratings.store import BANDS, OPPONENTS_TO_BE_LISTED
from fairdeal.competition.ratings.tables import ratings
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema, named
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.storage.database import AnyRow, Database
from fairdeal.runtime.web import Json, Reply, fields
from fairdeal.runtime.web.paging import page, page_around


class _Figures(Reply):
    rating = fields.Integer("The estimate of the player's strength. A newcomer's is 1500.")
    deviation = fields.Integer("How unsure that is, as a standard deviation. A newcomer's is 250.")
    matches = fields.Integer("How many rated matches it comes from.")


class RatingSchema(_Figures):
    variant = game.variant()
    opponents = fields.Integer("How many different players those were against. The table needs five.")


class RatedPlayerSchema(_Figures):
    rank = fields.Integer("By `rating`. Equals share a rank.")
    player = fields.nested(PlayerNameSchema)


_ORDER = (ratings.c.rating, ratings.c.player_id)
_NOT_LISTED = f"That player is not listed, which takes {OPPONENTS_TO_BE_LISTED} opponents. Leave out `around`."
_NAME = select(PUBLIC_NAME).where(players.c.id == ratings.c.player_id).scalar_subquery().label("name")


def ratings_of(db: Database, player_id: str) -> list[Json]:
    theirs = db.execute(select(ratings).filter_by(player_id=player_id).order_by(ratings.c.variant))
    return [RatingSchema.of(row, deviation=round(row.sigma)) for row in theirs]


def leaderboard_page(db: Database, variant: str, query: Json) -> Json:
    listed = select(*_ORDER, ratings.c.sigma, ratings.c.matches, _NAME).filter_by(variant=variant, listed=True)
    with db.snapshot() as connection:
        rows = page_around(connection, listed, query, _ORDER, _NOT_LISTED, descending=True)
        ranks = BANDS.ranks(connection, [row.rating for row in rows], variant=variant)

    def view(row: AnyRow) -> Json:
        return RatedPlayerSchema.of(row, rank=ranks[row.rating], player=named(row), deviation=round(row.sigma))

    return page(rows, query, view, key=lambda row: row[: len(_ORDER)])
