from flask import Response

from fairdeal.challenges import dates, schemas
from fairdeal.challenges.challenge import SELECT_CHALLENGES, Challenge, find_challenges, find_or_deal, start_attempt
from fairdeal.challenges.leaderboard import leaderboard_page
from fairdeal.challenges.views import challenge_viewer
from fairdeal.engine import VARIANTS
from fairdeal.games.routes import game_reply
from fairdeal.games.schemas import GameSchema
from fairdeal.node import Node, current_node
from fairdeal.problems import Problem, invalid
from fairdeal.storage.database import read_clock
from fairdeal.storage.tables import challenges
from fairdeal.web.caller import caller, viewer
from fairdeal.web.limits import CREATIONS
from fairdeal.web.paging import PageQuery, page, paged
from fairdeal.web.replies import Json, reply
from fairdeal.web.routing import Answer, Routes

routes = Routes(
    "challenges",
    "One winnable deal per variant and date, the same for everyone. `{date}` is `YYYY-MM-DD` or `today`. "
    "A date is open while it is that date anywhere on Earth, and the first request for it deals it.",
)


@routes.operation(
    "GET", "/challenges/<id:variant>", {200: Answer("Newest first.", schemas.ChallengePageSchema)}, query=PageQuery
)
def list_challenges(variant: str, query: Json) -> Response:
    """List the challenges that have been dealt"""
    node = current_node()
    archive = SELECT_CHALLENGES.where(challenges.c.variant == _known(variant))
    found = find_challenges(node, paged(archive, query, challenges.c.date, descending=True))
    return reply(page(found, query, challenge_viewer(node.db, found, viewer()), key=lambda row: [row.date]))


@routes.operation(
    "GET",
    "/challenges/<id:variant>/<id:date>",
    {200: Answer("The challenge.", schemas.ChallengeSchema)},
    query=schemas.ZoneQuery,
)
def get_challenge(variant: str, date: str, query: Json) -> Response:
    """Read a challenge"""
    node = current_node()
    challenge = _find(node, variant, date, query)
    return reply(challenge_viewer(node.db, [challenge], viewer())(challenge))


@routes.operation(
    "POST",
    "/challenges/<id:variant>/<id:date>/games",
    {201: Answer("The caller's new attempt.", GameSchema), 200: Answer("The attempt made before.", GameSchema)},
    needs_token=True,
    query=schemas.ZoneQuery,
    errors=["challenge_closed", "rate_limited", "corrupt_game"],
)
def attempt_challenge(variant: str, date: str, query: Json) -> Response:
    """Start or resume your one attempt"""
    node = current_node()
    node.limiter.spend(CREATIONS, caller())
    game_id, is_new = start_attempt(node, _find(node, variant, date, query), caller())
    return game_reply(node, game_id, is_new=is_new)


@routes.operation(
    "GET",
    "/challenges/<id:variant>/<id:date>/leaderboard",
    {200: Answer("Best first.", schemas.PlacingPageSchema)},
    query=schemas.LeaderboardQuery,
)
def get_leaderboard(variant: str, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time.
    """
    node = current_node()
    return reply(leaderboard_page(node.db, _find(node, variant, date, query).id, query))


def _known(variant: str) -> str:
    if variant not in VARIANTS:
        raise Problem("not_found", f"There is no such variant; choose {' or '.join(VARIANTS)}.")
    return variant


def _find(node: Node, variant: str, date: str, query: Json) -> Challenge:
    day = dates.read_date(date)
    if date == "today" and (zone := dates.read_zone(query["tz"])):
        with node.db.read() as connection:
            day = dates.today(read_clock(connection), zone)
    if day is None:
        raise invalid("date", "Must be a date such as 2027-01-31, or today.")
    return find_or_deal(node, _known(variant), day)
