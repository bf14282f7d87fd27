"""A player's ratings, and the leaderboard of ratings. No query here costs more as players are added."""

from typing import Any

from marshmallow import fields
from sqlalchemy import Connection, Row, select

from fairdeal.common.problems import Problem
from fairdeal.competition.ratings.store import BANDS, OPPONENTS_TO_BE_LISTED
from fairdeal.competition.ratings.tables import ratings
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import around, page, page_of, paged
from fairdeal.runtime.web.replies import Json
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


_ORDER = (ratings.c.rating, ratings.c.player_id)
_NOT_LISTED = f"That player is not listed, which takes {OPPONENTS_TO_BE_LISTED} opponents. Leave out `around`."
_NAME = select(PUBLIC_NAME).where(players.c.id == ratings.c.player_id).scalar_subquery().label("name")


def ratings_of(connection: Connection, player_id: str) -> list[Json]:
    theirs = connection.execute(select(ratings).filter_by(player_id=player_id).order_by(ratings.c.variant))
    return [{"variant": row.variant, **_figures(row), "opponents": row.opponents} for row in theirs]


def leaderboard_page(db: Database, variant: str, query: Json) -> Json:
    listed = select(*_ORDER, ratings.c.sigma, ratings.c.matches, _NAME).filter_by(variant=variant, listed=True)
    with db.snapshot() as connection:
        if "around" in query and "cursor" not in query:
            own = connection.execute(listed.filter_by(player_id=query["around"])).first()
            if own is None:
                raise Problem("not_found", _NOT_LISTED)
            rows = around(connection, listed, _ORDER, own, query["limit"], descending=True)
        else:
            rows = connection.execute(paged(listed, query, *_ORDER, descending=True)).all()
        ranks = BANDS.ranks(connection, [row.rating for row in rows], variant=variant)

    def view(row: Row[*tuple[Any, ...]]) -> Json:
        return {"rank": ranks[row.rating], "player": {"id": row.player_id, "name": row.name}, **_figures(row)}

    return page(rows, query, view, key=lambda row: row[: len(_ORDER)])


def _figures(row: Row[*tuple[Any, ...]]) -> Json:
    return {"rating": row.rating, "deviation": round(row.sigma), "matches": row.matches}
