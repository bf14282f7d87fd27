"""What anyone can read of a player: statistics, streaks, games, challenges and matches."""

from collections.abc import Iterator
from operator import attrgetter

import orjson
from sqlalchemy import ColumnElement, case, exists, func, select

from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.matches.routes import MATCHES
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.matches.views import own_page
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.ratings.views import RatingSchema, ratings_of
from fairdeal.competition.series.access import entered_series
from fairdeal.competition.series.challenges.attempts import SELECT_GAMES
from fairdeal.competition.series.leaderboards.leaderboard import RANK
from fairdeal.competition.series.leaderboards.streaks import streak_columns
from fairdeal.competition.series.schemas import calendar_date
from fairdeal.competition.series.series import read_series
from fairdeal.competition.series.tables import challenges, placings, series
from fairdeal.engine import VARIANTS
from fairdeal.play.games import schemas as game
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.games.lookup import expire_overdue, find_games
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import summary_view
from fairdeal.play.players.accounts import read_player
from fairdeal.play.players.schemas import PublicPlayerSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Answer, Json, Reply, fields
from fairdeal.runtime.web.caller import caller, viewer, viewer_or_admin
from fairdeal.runtime.web.paging import PageQuery, listing, page, paged


class GamesQuery(PageQuery):
    variant = game.variant()
    mode = fields.one_of((CASUAL, RANKED), "Casual games are listed only for their player.")
    status = game.status()


class CalendarQuery(PageQuery):
    variant = game.variant()
    series = fields.identifier("List the attempts at this series, in place of those at the dailies.")
    first = calendar_date("The earliest date to list.", data_key="from")
    last = calendar_date("The latest date to list.", data_key="to")


class MatchesQuery(PageQuery):
    over = fields.Boolean("List only the matches that are over, or only those that are not.")


class StatisticsSchema(Reply):
    variant = game.variant()
    options = game.rule_options()
    winnable = fields.Boolean()
    played = fields.Integer()
    won = fields.Integer()
    best_score = fields.Integer()
    average_score = fields.Float("To two decimal places.")


class ModeStatisticsSchema(StatisticsSchema):
    mode = fields.one_of((CASUAL, RANKED), "Which games these are.")


class OwnStatisticsSchema(Reply):
    stats = fields.list_of(ModeStatisticsSchema, "Over games that are over.")
    series_stats = fields.list_of(StatisticsSchema, "Over attempts at hosted series, which `stats` leaves out.")


class StreakSchema(Reply):
    variant = game.variant()
    current = fields.Integer("It lives until the date after its last has closed.")
    longest = fields.Integer()


class ProfileSchema(PublicPlayerSchema):
    stats = fields.list_of(StatisticsSchema, "Over ranked games that are over, but for attempts at hosted series.")
    streaks = fields.list_of(StreakSchema, "Challenge dates in a row, on the board with at least one move.")
    ratings = fields.list_of(RatingSchema, "For each variant with a rated match.")


class AttemptSchema(Reply):
    variant = game.variant()
    date = calendar_date("The challenge's date.")
    game_id = fields.String()
    status = game.status()
    score = game.score()
    rank = fields.Integer("Null unless the attempt is on the leaderboard.", allow_none=True)


routes = Routes("profiles", "What anyone can read of a player.")
one_player = routes.under("/players/<id:player_id>")


@one_player.get("", Answer("The player.", ProfileSchema))
def get_player(node: Node, player_id: str) -> Json:
    """Read a player's statistics, streaks and ratings"""
    player = read_player(node.db, player_id)
    settle_quick_matches(node, player_id)
    results = {"stats": statistics(node, player_id)[RANKED], "streaks": streaks(node.db, player_id)}
    return {**player.view(), **results, "ratings": ratings_of(node.db, player_id)}


@routes.get("/me/stats", Answer("By mode.", OwnStatisticsSchema), by=PLAYER)
def get_my_stats(node: Node) -> Json:
    """Read your statistics, casual games included"""
    found = statistics(node, caller())
    rows = [{"mode": mode, **row} for mode in (CASUAL, RANKED) for row in found[mode]]
    return {"stats": rows, "series_stats": found[HOSTED]}


@one_player.get(
    "/games", listing("Newest first, without boards.", game.GameSchema), query=GamesQuery, errors=["corrupt_game"]
)
def list_player_games(node: Node, player_id: str, query: Json) -> Json:
    """List a player's games

    Other people see only the ranked games. They see an attempt at a hosted series only if that series is public.
    """
    viewer_id = viewer_or_admin()
    _up_to_date(node, player_id)
    filters = [games.c[name] == query[name] for name in ("variant", "mode", "status") if name in query]
    if viewer_id != player_id:
        filters += [games.c.mode == RANKED, ~IS_HOSTED_ATTEMPT | series.c.public]
    theirs = SELECT_GAMES.where(games.c.player_id == player_id, *filters)
    found = find_games(node, paged(theirs, query, games.c.created_at, games.c.id, descending=True))
    return page(found, query, lambda row: summary_view(row, viewer_id), key=attrgetter("game.created_at", "game.id"))


@one_player.get("/challenges", listing("Newest first.", AttemptSchema), query=CalendarQuery, errors=["not_a_member"])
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
    rows = node.db.rows(paged(attempts, query, day, games.c.variant, descending=True))
    return page(rows, query, AttemptSchema.of, key=lambda row: (row.date, row.variant))


@one_player.get("/matches", MATCHES, query=MatchesQuery)
def list_player_matches(node: Node, player_id: str, query: Json) -> Json:
    """List a player's matches

    Private matches are listed only for the player.
    """
    read_player(node.db, player_id)
    filters: list[ColumnElement[bool]] = []
    if viewer() != player_id:
        filters.append(matches.c.public)
    if "over" in query:
        filters.append(HAS_ENDED if query["over"] else ~HAS_ENDED)
    return own_page(node, player_id, query, *filters)


def _up_to_date(node: Node, player_id: str) -> None:
    read_player(node.db, player_id)
    for batch in batches_of_games(node, player_id):
        expire_overdue(node, batch)


# Attempts at a player-hosted series are counted apart from other ranked games, since the host may have picked the deal.
IS_HOSTED_ATTEMPT = games.c.challenge_id.is_not(None) & games.c.challenge_date.is_(None)
HOSTED = "hosted"

_KIND = (
    case((IS_HOSTED_ATTEMPT, HOSTED), else_=games.c.mode).label("counts_as"),
    *games.c["variant", "options", "winnable"],
)
_other = games.alias("other")
# Statistics skip the round of a called-off quick match, which the server resigned for the player.
_WAS_CALLED_OFF = (
    (games.c.move_count == 0)
    & exists().where(matches.c.id == games.c.match_id, matches.c.quick)
    & ~exists().where(_other.c.match_id == games.c.match_id, _other.c.player_id != games.c.player_id)
)
_TOTALS = (
    select(*_KIND, func.count(), func.count().filter(games.c.status == "won"))
    .add_columns(func.min(games.c.score), func.sum(games.c.score))
    .where(games.c.status != "playing", ~_WAS_CALLED_OFF)
    .group_by(*_KIND)
)


def batches_of_games(node: Node, player_id: str) -> Iterator[ColumnElement[bool]]:
    return node.db.batches(games.c.player_id == player_id, games.c.created_at, games.c.id)


def statistics(node: Node, player_id: str) -> dict[str, list[Json]]:
    """Return a player's statistics under the keys CASUAL, RANKED and HOSTED (attempts at player-hosted series)."""
    totals: dict[tuple[str, str, str, bool], tuple[int, int, int, int]] = {}
    for batch in batches_of_games(node, player_id):
        expire_overdue(node, batch)
        for row in node.db.execute(_TOTALS.where(batch)):
            kind, (played, won, best, total) = row[: len(_KIND)], row[len(_KIND) :]
            before = totals.get(kind, (0, 0, best, 0))
            totals[kind] = (before[0] + played, before[1] + won, min(before[2], best), before[3] + total)
    found: dict[str, list[Json]] = {CASUAL: [], RANKED: [], HOSTED: []}
    for (counts_as, variant, options, winnable), (played, won, best, total) in sorted(totals.items()):
        terms = {"variant": variant, "options": orjson.loads(options), "winnable": winnable}
        scores = {"best_score": best, "average_score": round(total / played, 2)}
        found[counts_as].append({**terms, "played": played, "won": won, **scores})
    return found


def streaks(db: Database, player_id: str) -> list[Json]:
    """Return a player's streaks in each variant that has a daily series. That series' id is the variant's name."""
    with_daily = set(db.scalars(select(series.c.id).where(series.c.id.in_(VARIANTS))))
    dailies = [read_series(db, variant) for variant in VARIANTS if variant in with_daily]
    rows = {daily.variant: db.execute(select(*streak_columns(daily, player_id))).one() for daily in dailies}
    return [{"variant": variant, **row._asdict()} for variant, row in rows.items()]
