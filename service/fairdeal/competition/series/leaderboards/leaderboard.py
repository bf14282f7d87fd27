"""Reading a leaderboard. No query here costs more as players are added."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Integer, Row, Select, cast, func, select, tuple_

from fairdeal.common.problems import Problem
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.series import name_in
from fairdeal.competition.series.tables import placings, tallies
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import around, page, paged
from fairdeal.runtime.web.replies import Json

RANK = (
    select(cast(1 + func.coalesce(func.sum(tallies.c.finishers), 0), Integer))
    .where(
        tallies.c.challenge_id == placings.c.challenge_id,
        tuple_(tallies.c.score, tallies.c.tiebreak) < tuple_(placings.c.score, placings.c.tiebreak),
    )
    .correlate(placings)
    .scalar_subquery()
)
"""The rank of a row of `placings`: one more than the number of better rows. Every rank shown comes from here."""

_ORDER = (placings.c.score, placings.c.tiebreak, placings.c.elapsed_ms, placings.c.game_id)


def leaderboard_page(db: Database, challenge: Challenge, query: Json) -> Json:
    keys = select(*_ORDER).where(placings.c.challenge_id == challenge.id)
    with db.snapshot() as connection:
        if "around" in query and "cursor" not in query:
            chosen = _around(connection, keys, challenge.id, query["around"], query["limit"])
        else:
            chosen = connection.execute(paged(keys, query, *_ORDER)).all()
        # Pick the page's rows first and join them in a second query, so that the planner cannot join the whole
        # leaderboard.
        details = (
            select(placings.c.game_id, RANK.label("rank"), games.c.player_id, games.c.status, games.c.move_count)
            .add_columns(name_in(challenge.series_id))
            .join_from(placings, games)
            .join(players)
            .where(placings.c.game_id.in_([row.game_id for row in chosen]))
        )
        by_game = {row.game_id: row for row in connection.execute(details)}

    def view(row: Row[*tuple[Any, ...]]) -> Json:
        more = by_game[row.game_id]
        return {
            "rank": more.rank,
            "player": {"id": more.player_id, "name": more.name},
            "game_id": row.game_id,
            "status": more.status,
            "score": row.score,
            "move_count": more.move_count,
            "elapsed_ms": row.elapsed_ms,
        }

    return page(chosen, query, view, key=tuple)


def top_of(connection: Connection, challenge_id: str, most: int) -> list[Json]:
    player_id = select(games.c.player_id).where(games.c.id == placings.c.game_id).scalar_subquery()
    top = select(RANK, player_id, placings.c.game_id, placings.c.score).where(placings.c.challenge_id == challenge_id)
    rows = connection.execute(top.order_by(*_ORDER).limit(most))
    return [dict(zip(("rank", "player_id", "game_id", "score"), row, strict=True)) for row in rows]


def count_finishers(connection: Connection, challenge_id: str) -> int:
    return sum(connection.scalars(select(tallies.c.finishers).filter_by(challenge_id=challenge_id)))


def _around(
    connection: Connection, keys: Select[*tuple[Any, ...]], challenge_id: str, player_id: str, limit: int
) -> Sequence[Row[*tuple[Any, ...]]]:
    attempt = select(games.c.id).filter_by(challenge_id=challenge_id, player_id=player_id).scalar_subquery()
    own = connection.execute(select(*_ORDER).where(placings.c.game_id == attempt)).first()
    if own is None:
        raise Problem("not_found", "That player is not on this leaderboard. Leave out `around` for its top.")
    return around(connection, keys, _ORDER, own, limit)
