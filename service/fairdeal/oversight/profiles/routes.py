from typing import Any

from sqlalchemy import ColumnElement, Row, case, select

from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.matches.lists import own_page
from fairdeal.competition.matches.routes import MATCHES
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.ratings.views import ratings_of
from fairdeal.competition.series.access import entered_series
from fairdeal.competition.series.challenges.attempts import SELECT_GAMES
from fairdeal.competition.series.leaderboards.leaderboard import RANK
from fairdeal.competition.series.tables import challenges, placings, series
from fairdeal.oversight.profiles import schemas
from fairdeal.oversight.profiles.statistics import HOSTED, IS_HOSTED_ATTEMPT, batches_of_games, statistics, streaks
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.games.lookup import expire_overdue, find_games
from fairdeal.play.games.schemas import GamePageSchema
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import summary_view
from fairdeal.play.players.accounts import find_player
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller, viewer, viewer_or_admin
from fairdeal.runtime.web.paging import page, paged
from fairdeal.runtime.web.replies import Answer, Json

routes = Routes("profiles", "What anyone can read of a player.")


@routes.get("/players/<id:player_id>", Answer("The player.", schemas.ProfileSchema))
def get_player(node: Node, player_id: str) -> Json:
    """Read a player's statistics, streaks and ratings"""
    player = find_player(node.db, player_id)
    settle_quick_matches(node, player_id)
    stats = statistics(node, player_id)[RANKED]
    with node.db.read() as connection:
        results = {
            "stats": stats,
            "streaks": streaks(connection, player_id),
            "ratings": ratings_of(connection, player_id),
        }
    return {**player.view(), **results}


@routes.get("/me/stats", Answer("By mode.", schemas.OwnStatisticsSchema), by=PLAYER)
def get_my_stats(node: Node) -> Json:
    """Read your statistics, casual games included"""
    found = statistics(node, caller())
    rows = [{"mode": mode, **row} for mode in (CASUAL, RANKED) for row in found[mode]]
    return {"stats": rows, "series_stats": found[HOSTED]}


@routes.get(
    "/players/<id:player_id>/games",
    Answer("Newest first, without boards.", GamePageSchema),
    query=schemas.GamesQuery,
    errors=["corrupt_game"],
)
def list_player_games(node: Node, player_id: str, query: Json) -> Json:
    """List a player's games

    Others see only the ranked ones, and of attempts at hosted series only those at public ones.
    """
    viewer_id = viewer_or_admin()
    _up_to_date(node, player_id)
    filters = [games.c[name] == query[name] for name in ("variant", "mode", "status") if name in query]
    if viewer_id != player_id:
        filters += [games.c.mode == RANKED, ~IS_HOSTED_ATTEMPT | series.c.public]
    theirs = SELECT_GAMES.where(games.c.player_id == player_id, *filters)
    found = find_games(node, paged(theirs, query, games.c.created_at, games.c.id, descending=True))
    return page(
        found, query, lambda row: summary_view(row, viewer_id), key=lambda row: (row.game.created_at, row.game.id)
    )


@routes.get(
    "/players/<id:player_id>/challenges",
    Answer("Newest first.", schemas.AttemptPageSchema),
    query=schemas.CalendarQuery,
    errors=["not_a_member"],
)
def list_player_challenges(node: Node, player_id: str, query: Json) -> Json:
    """Read a player's calendar of challenges"""
    _up_to_date(node, player_id)
    day, rank = challenges.c.date, case((placings.c.game_id.is_not(None), RANK))
    attempts = (
        select(games.c.variant, day.label("date"), games.c.id.label("game_id"), games.c.status, games.c.score)
        .add_columns(rank.label("rank"))
        .join_from(games, challenges)
        .outerjoin(placings, placings.c.game_id == games.c.id)
        .where(
            games.c.player_id == player_id,
            challenges.c.series_id == entered_series(query["series"]).id if "series" in query else ~IS_HOSTED_ATTEMPT,
            day >= query.get("first", "0001-01-01"),
            day <= query.get("last", "9999-12-31"),
        )
    )
    if "variant" in query:
        attempts = attempts.where(games.c.variant == query["variant"])
    with node.db.read() as connection:
        rows = connection.execute(paged(attempts, query, day, games.c.variant, descending=True)).all()
    return page(rows, query, _attempt_view, key=lambda row: (row.date, row.variant))


@routes.get("/players/<id:player_id>/matches", MATCHES, query=schemas.MatchesQuery)
def list_player_matches(node: Node, player_id: str, query: Json) -> Json:
    """List a player's matches

    Private matches are listed only for the player.
    """
    find_player(node.db, player_id)
    filters: list[ColumnElement[bool]] = []
    if viewer() != player_id:
        filters.append(matches.c.public)
    if "over" in query:
        filters.append(HAS_ENDED if query["over"] else ~HAS_ENDED)
    return own_page(node, player_id, query, *filters)


def _attempt_view(row: Row[*tuple[Any, ...]]) -> Json:
    return {name: getattr(row, name) for name in ("variant", "date", "game_id", "status", "score", "rank")}


def _up_to_date(node: Node, player_id: str) -> None:
    find_player(node.db, player_id)
    for batch in batches_of_games(node, player_id):
        expire_overdue(node, batch)
