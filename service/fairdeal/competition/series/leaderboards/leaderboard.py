"""Reading a leaderboard. No query here costs more as players are added."""

from sqlalchemy import Connection, Integer, cast, func, select, tuple_

from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.roles import name_in
from fairdeal.competition.series.tables import placings, tallies
from fairdeal.play.games import schemas as game
from fairdeal.play.games.tables import games
from fairdeal.play.players.schemas import PlayerNameSchema, named
from fairdeal.play.players.tables import players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json, fields
from fairdeal.runtime.web.paging import page, page_around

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


_NOT_PLACED = "That player is not on this leaderboard. Leave out `around` for its top."


class PlacingSchema(game.ResultSchema):
    rank = fields.Integer("By score, and among wins by fewer moves. Equals share a rank: 1, 2, 2, 4.")
    player = fields.nested(PlayerNameSchema)
    game_id = fields.String()
    elapsed_ms = fields.Integer("From the attempt's deal to its end. Orders equals, fastest first.")


def leaderboard_page(db: Database, challenge: Challenge, query: Json) -> Json:
    keys = select(*_ORDER).where(placings.c.challenge_id == challenge.id)
    if "around" in query:
        attempt = select(games.c.id).filter_by(challenge_id=challenge.id, player_id=query["around"])
        query = {**query, "around": attempt.scalar_subquery()}
    details = select(placings, RANK.label("rank"), *games.c["player_id", "status", "move_count"])
    details = details.add_columns(name_in(challenge.series_id)).join_from(placings, games).join(players)
    with db.snapshot() as connection:
        # Pick the page's rows first and join them in a second query, so that the planner cannot join the whole
        # leaderboard.
        chosen = page_around(connection, keys, query, _ORDER, _NOT_PLACED)
        joined = connection.execute(details.where(placings.c.game_id.in_([row.game_id for row in chosen])))
        views = {row.game_id: PlacingSchema.of(row, player=named(row)) for row in joined}
    return page(chosen, query, lambda row: views[row.game_id], key=tuple)


def top_of(connection: Connection, challenge_id: str, most: int) -> list[Json]:
    player_id = select(games.c.player_id).where(games.c.id == placings.c.game_id).scalar_subquery()
    top = select(RANK, player_id, placings.c.game_id, placings.c.score).where(placings.c.challenge_id == challenge_id)
    rows = connection.execute(top.order_by(*_ORDER).limit(most))
    return [dict(zip(("rank", "player_id", "game_id", "score"), row, strict=True)) for row in rows]


def count_finishers(connection: Connection, challenge_id: str) -> int:
    return sum(connection.scalars(select(tallies.c.finishers).filter_by(challenge_id=challenge_id)))
