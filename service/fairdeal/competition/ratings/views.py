"""A player's ratings, and the table of the best. No query here costs more as players are added."""

from typing import Any

from sqlalchemy import Connection, Row, select

from fairdeal.common.problems import Problem
from fairdeal.competition.ratings.store import BANDS, OPPONENTS_TO_BE_LISTED
from fairdeal.competition.ratings.tables import ratings
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import around, page, paged
from fairdeal.runtime.web.replies import Json

_ORDER = (ratings.c.rating, ratings.c.player_id)
_NAME = select(PUBLIC_NAME).where(players.c.id == ratings.c.player_id).scalar_subquery().label("name")


def ratings_of(connection: Connection, player_id: str) -> list[Json]:
    theirs = connection.execute(select(ratings).filter_by(player_id=player_id).order_by(ratings.c.variant))
    return [{"variant": row.variant, **_figures(row), "opponents": row.opponents} for row in theirs]


def table_page(db: Database, variant: str, query: Json) -> Json:
    table = select(*_ORDER, ratings.c.sigma, ratings.c.matches, _NAME).filter_by(variant=variant, listed=True)
    with db.snapshot() as connection:
        if "around" in query and "cursor" not in query:
            own = connection.execute(table.filter_by(player_id=query["around"])).first()
            if own is None:
                who = f"those who have met {OPPONENTS_TO_BE_LISTED} opponents"
                raise Problem(
                    "not_found", f"That player is not in this table of {who}. Leave out `around` for its top."
                )
            rows = around(connection, table, _ORDER, own, query["limit"], descending=True)
        else:
            rows = connection.execute(paged(table, query, *_ORDER, descending=True)).all()
        ranks = BANDS.ranks(connection, [row.rating for row in rows], variant=variant)

    def view(row: Row[*tuple[Any, ...]]) -> Json:
        return {"rank": ranks[row.rating], "player": {"id": row.player_id, "name": row.name}, **_figures(row)}

    return page(rows, query, view, key=lambda row: row[: len(_ORDER)])


def _figures(row: Row[*tuple[Any, ...]]) -> Json:
    return {"rating": row.rating, "deviation": round(row.sigma), "matches": row.matches}
