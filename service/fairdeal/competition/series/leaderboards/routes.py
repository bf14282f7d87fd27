from functools import partial

from flask import Response
from marshmallow import fields

from fairdeal.competition.series import schemas
from fairdeal.competition.series.access import READERS, named_challenge, public_read
from fairdeal.competition.series.leaderboards.leaderboard import leaderboard_page
from fairdeal.competition.series.leaderboards.results import results_of
from fairdeal.competition.series.leaderboards.standings_pages import excluded_page, standings_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.schemas import PeriodQuery, ThisMonthQuery, ZoneQuery
from fairdeal.competition.series.series import Series
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web.caller import caller, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV, FormatQuery
from fairdeal.runtime.web.paging import AroundQuery, PageQuery, page_of
from fairdeal.runtime.web.replies import Answer, Json
from fairdeal.runtime.web.schemas import Reply, doc, timestamp


class LeaderboardQuery(AroundQuery, ZoneQuery, FormatQuery):
    pass


class PeriodPageQuery(PageQuery, PeriodQuery):
    pass


class ResultsQuery(PageQuery, ThisMonthQuery):
    pass


class StandingsQuery(AroundQuery, PeriodQuery, FormatQuery):
    pass


class PlacingSchema(game.ResultSchema):
    rank = fields.Integer(metadata=doc("By score, and among wins by fewer moves. Equals share a rank: 1, 2, 2, 4."))
    player = fields.Nested(PlayerNameSchema)
    game_id = fields.String()
    elapsed_ms = fields.Integer(metadata=doc("From the attempt's deal to its end. Orders equals, fastest first."))


class SeriesStandingSchema(Reply):
    rank = fields.Integer(metadata=doc("By `total`, then by more wins. Equals share a rank."))
    player = fields.Nested(PlayerNameSchema)
    total = fields.Integer(
        metadata=doc("The sum of the scores that count, with 35 in Golf or 52 in Yukon for a challenge not placed in.")
    )
    scored = fields.Integer(metadata=doc("`total`, less what it counts for the challenges that are still `to_play`."))
    to_play = fields.Integer(metadata=doc("How many challenges `total` counts as missed, though they are still open."))
    played = fields.Integer(metadata=doc("How many of the period's challenges the player is placed in."))
    won = fields.Integer()
    streak = fields.Integer(metadata=doc("Their current run of challenges in the series, whatever the period."))
    cleared = fields.Integer(metadata=doc("The cards that the counted attempts cleared. The rank follows this."))


class ExcludedAttemptSchema(game.ExclusionSchema):
    player = fields.Nested(PlayerNameSchema)
    date = schemas.calendar_date("The date of the attempt's challenge.")
    game_id = fields.String()


class AttemptResultSchema(Reply):
    date = schemas.calendar_date("The date of the attempt's challenge.")
    game_id = fields.String()
    status = game.status()
    score = game.score()
    cleared = fields.Integer(
        metadata=doc("The cards that it cleared. Those of the `counted` ones add up to the row's.")
    )
    rank = fields.Integer(allow_none=True, metadata=doc("Null unless the attempt is on its leaderboard."))
    finishers = fields.Integer(metadata=doc("How many are on that leaderboard."))
    counted = fields.Boolean(metadata=doc("Whether it is placed and, with `best`, among those that count in `period`."))
    excluded = fields.Nested(game.ExclusionSchema, allow_none=True)


class SeriesStreakSchema(Reply):
    current = fields.Integer()
    longest = fields.Integer()


class SeriesResultsSchema(page_of(AttemptResultSchema)):  # type: ignore[misc]
    period = fields.String()
    player = fields.Nested(PlayerNameSchema)
    name_hidden = fields.Boolean(metadata=doc("Whether these are the caller's own, and a host has hidden their name."))
    row = fields.Nested(SeriesStandingSchema, allow_none=True, metadata=doc("Their row in the period's table."))
    latest = fields.List(fields.Nested(AttemptResultSchema), metadata=doc("Their two newest attempts in any period."))
    streak = fields.Nested(SeriesStreakSchema)
    played = fields.Integer(metadata=doc("How many challenges they are placed in, over the whole series."))
    won = fields.Integer(metadata=doc("How many of those they won."))


ExcludedAttemptPageSchema = page_of(ExcludedAttemptSchema)
PlacingPageSchema = page_of(PlacingSchema)
SeriesStandingPageSchema = page_of(
    SeriesStandingSchema,
    period=fields.String(),
    best=fields.Integer(allow_none=True, metadata=doc(schemas.BEST)),
    challenges=fields.Integer(metadata=doc("How many the period has had so far, open ones included.")),
    excluded_attempts=fields.Integer(metadata=doc("How many attempts at its closed challenges are excluded.")),
    closed=fields.Boolean(metadata=doc("Whether the period is over, and all its challenges are certified.")),
    final=fields.Boolean(metadata=doc("Whether it is closed, and the host can no longer change it.")),
    root=fields.String(
        allow_none=True, metadata=doc("The Merkle root of its rows. Null until it is closed and its tree is built.")
    ),
    proof_bytes=fields.Integer(allow_none=True, metadata=doc("About how large its whole proof is. Null with `root`.")),
    final_at=timestamp(
        "When the host's time runs out. Null if the period has no challenge or no end.", allow_none=True
    ),
)


routes = Routes("leaderboards", tag="series")

_PATH = "/series/<id:series_id>"
LEADERBOARD = Answer("Best first.", PlacingPageSchema, texts=(CSV,))
LEADERBOARD_OPTIONS: Json = {"query": LeaderboardQuery, "errors": ["rate_limited"], "cache": public_read}


@routes.get(f"{_PATH}/challenges/<id:date>/leaderboard", LEADERBOARD, by=READERS, **LEADERBOARD_OPTIONS)
def get_series_leaderboard(node: Node, series: Series, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, or under `place_expired` ran out of it, and that are
    not excluded.
    """
    challenge = named_challenge(series, date, query)
    read_page = partial(leaderboard_page, node.db, challenge)
    return list_reply(series, read_page, query, PlacingSchema, challenge.date)


@routes.get(
    f"{_PATH}/standings",
    Answer("Best first.", SeriesStandingPageSchema, texts=(CSV,)),
    by=READERS,
    query=StandingsQuery,
    errors=["rate_limited"],
    cache=public_read,
)
def get_standings(node: Node, series: Series, query: Json) -> Response:
    """Read the table of a week, a month or all time

    It holds those who were placed at least once in the period. A challenge belongs to the period that holds its `date`.
    """

    def read_page(query: Json) -> Json:
        with node.db.snapshot() as connection:
            return standings_page(connection, series, query)

    return list_reply(series, read_page, query, SeriesStandingSchema, query["period"])


@routes.get(
    f"{_PATH}/standings/exclusions",
    Answer("In order of player id, and then of date.", ExcludedAttemptPageSchema),
    by=READERS,
    query=PeriodPageQuery,
    cache=public_read,
)
def list_excluded_attempts(node: Node, series: Series, query: Json) -> Json:
    """List the attempts that a table leaves out, and why

    An attempt is listed once its challenge has closed.
    """
    with node.db.read() as connection:
        return excluded_page(connection, series.id, query)


@routes.get(
    f"{_PATH}/results/<id:player_id>",
    Answer("The attempts are newest first.", SeriesResultsSchema),
    by=READERS,
    query=ResultsQuery,
)
def get_results(node: Node, series: Series, player_id: str, query: Json) -> Json:
    """Read one player's results in a series

    `me` stands for the caller. While a challenge is open, only the player and the host see an attempt that is not on
    its leaderboard.
    """
    player_id = caller() if player_id == "me" else player_id
    return results_of(node, series, player_id, viewer_or_admin(), query)
