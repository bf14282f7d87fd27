from functools import partial

from flask import Response

from fairdeal.competition.series import schemas
from fairdeal.competition.series.access import READERS, named_challenge, public_read
from fairdeal.competition.series.leaderboards.leaderboard import PlacingSchema, leaderboard_page
from fairdeal.competition.series.leaderboards.results import results_of
from fairdeal.competition.series.leaderboards.standings_pages import shown_exclusions, standings_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.roles import name_in
from fairdeal.competition.series.schemas import PeriodQuery, ThisMonthQuery, ZoneQuery
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges, exclusions
from fairdeal.play.games import schemas as game
from fairdeal.play.games.tables import games
from fairdeal.play.players.schemas import PlayerNameSchema, named
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web import Answer, Json, Reply, fields
from fairdeal.runtime.web.caller import caller, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV, FormatQuery
from fairdeal.runtime.web.paging import AroundQuery, PageQuery, listing, page_of, read_page


class LeaderboardQuery(AroundQuery, ZoneQuery, FormatQuery):
    pass


class PeriodPageQuery(PageQuery, PeriodQuery):
    pass


class ResultsQuery(PageQuery, ThisMonthQuery):
    pass


class StandingsQuery(AroundQuery, PeriodQuery, FormatQuery):
    pass


class SeriesStandingSchema(Reply):
    rank = fields.Integer("By `total`, then by more wins. Equals share a rank.")
    player = fields.nested(PlayerNameSchema)
    total = fields.Integer(
        "The sum of the scores that count, with 35 in Golf or 52 in Yukon for a challenge not placed in."
    )
    scored = fields.Integer("`total`, less what it counts for the challenges that are still `to_play`.")
    to_play = fields.Integer("How many challenges `total` counts as missed, though they are still open.")
    played = fields.Integer("How many of the period's challenges the player is placed in.")
    won = fields.Integer()
    streak = fields.Integer("Their current run of challenges in the series, whatever the period.")
    cleared = fields.Integer("The cards that the counted attempts cleared. The rank follows this.")


class ExcludedAttemptSchema(game.ExclusionSchema):
    player = fields.nested(PlayerNameSchema)
    date = schemas.calendar_date("The date of the attempt's challenge.")
    game_id = fields.String()


class AttemptResultSchema(Reply):
    date = schemas.calendar_date("The date of the attempt's challenge.")
    game_id = fields.String()
    status = game.status()
    score = game.score()
    cleared = fields.Integer("The cards that it cleared. Those of the `counted` ones add up to the row's.")
    rank = fields.Integer("Null unless the attempt is on its leaderboard.", allow_none=True)
    finishers = fields.Integer("How many are on that leaderboard.")
    counted = fields.Boolean("Whether it is placed and, with `best`, among those that count in `period`.")
    excluded = fields.nested(game.ExclusionSchema, allow_none=True)


class SeriesStreakSchema(Reply):
    current = fields.Integer()
    longest = fields.Integer()


class SeriesResultsSchema(page_of(AttemptResultSchema)):  # type: ignore[misc]
    period = fields.String()
    player = fields.nested(PlayerNameSchema)
    name_hidden = fields.Boolean("Whether these are the caller's own, and a host has hidden their name.")
    row = fields.nested(SeriesStandingSchema, "Their row in the period's table.", allow_none=True)
    latest = fields.list_of(AttemptResultSchema, "Their two newest attempts in any period.")
    streak = fields.nested(SeriesStreakSchema)
    played = fields.Integer("How many challenges they are placed in, over the whole series.")
    won = fields.Integer("How many of those they won.")


class SeriesStandingPageSchema(page_of(SeriesStandingSchema)):  # type: ignore[misc]
    period = fields.String()
    best = fields.Integer(schemas.BEST, allow_none=True)
    challenges = fields.Integer("How many the period has had so far, open ones included.")
    excluded_attempts = fields.Integer("How many attempts at its closed challenges are excluded.")
    closed = fields.Boolean("Whether the period is over, and all its challenges are certified.")
    final = fields.Boolean("Whether it is closed, and the host can no longer change it.")
    root = fields.String("The Merkle root of its rows. Null until it is closed and its tree is built.", allow_none=True)
    proof_bytes = fields.Integer("About how large its whole proof is. Null with `root`.", allow_none=True)
    final_at = fields.Timestamp(
        "When the host's time runs out. Null if the period has no challenge or no end.", allow_none=True
    )


routes = Routes("series", prefix="/series/<id:series_id>", by=READERS)
table = routes.under("/standings", cache=public_read)

LEADERBOARD = listing("Best first.", PlacingSchema, CSV)
LEADERBOARD_OPTIONS: Json = {"query": LeaderboardQuery, "errors": ["rate_limited"], "cache": public_read}


@routes.get("/challenges/<id:date>/leaderboard", LEADERBOARD, **LEADERBOARD_OPTIONS)
def get_series_leaderboard(node: Node, series: Series, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, or under `place_expired` ran out of it, and that are
    not excluded.
    """
    challenge = named_challenge(series, date, query)
    return list_reply(series, partial(leaderboard_page, node.db, challenge), query, PlacingSchema, challenge.date)


@table.get("", Answer("Best first.", SeriesStandingPageSchema, (CSV,)), query=StandingsQuery, errors=["rate_limited"])
def get_standings(node: Node, series: Series, query: Json) -> Response:
    """Read the table of a week, a month or all time

    It holds those who were placed at least once in the period. A challenge belongs to the period that holds its `date`.
    """

    def read_table(query: Json) -> Json:
        with node.db.snapshot() as connection:
            return standings_page(connection, series, query)

    return list_reply(series, read_table, query, SeriesStandingSchema, query["period"])


@table.get(
    "/exclusions", listing("In order of player id, and then of date.", ExcludedAttemptSchema), query=PeriodPageQuery
)
def list_excluded_attempts(node: Node, series: Series, query: Json) -> Json:
    """List the attempts that a table leaves out, and why

    An attempt is listed once its challenge has closed.
    """
    order = (games.c.player_id, challenges.c.date)
    listed = shown_exclusions(series.id, query["period"]).add_columns(*order, name_in(series.id))
    listed = listed.join(games, games.c.id == exclusions.c.game_id).join(players, players.c.id == games.c.player_id)
    return read_page(node.db, listed, query, order, lambda row: ExcludedAttemptSchema.of(row, player=named(row)))


@routes.get(
    "/results/<id:player_id>", Answer("The attempts are newest first.", SeriesResultsSchema), query=ResultsQuery
)
def get_results(node: Node, series: Series, player_id: str, query: Json) -> Json:
    """Read one player's results in a series

    `me` stands for the caller. While a challenge is open, only the player and the host see an attempt that is not on
    its leaderboard.
    """
    player_id = caller() if player_id == "me" else player_id
    return results_of(node, series, player_id, viewer_or_admin(), query)
