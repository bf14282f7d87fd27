from functools import partial

from flask import Response

from fairdeal.common.problems import Problem
from fairdeal.competition.series import access
from fairdeal.competition.series.challenge import HAS_OPENED, SELECT_CHALLENGES, Challenge, find_challenges, of_date
from fairdeal.competition.series.challenges import schemas
from fairdeal.competition.series.challenges.attempts import attempt_page, start_attempt
from fairdeal.competition.series.challenges.dealing import check_picked_deal, number_in, put_deal
from fairdeal.competition.series.challenges.views import challenge_viewer
from fairdeal.competition.series.hosting.changes import withdraw_deal
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.public_reads import public_read
from fairdeal.competition.series.schemas import ZoneQuery
from fairdeal.competition.series.tables import challenges
from fairdeal.engine import read_deal
from fairdeal.play.games.routes import game_reply
from fairdeal.play.games.schemas import GameSchema
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller, viewer, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import PageQuery, page, paged
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("series_challenges", tag="series")

ARCHIVE = {200: Answer("Newest first.", schemas.ChallengePageSchema)}
ATTEMPT: Json = {
    "answers": {201: Answer("The caller's new attempt.", GameSchema), 200: Answer("Their earlier one.", GameSchema)},
    "needs_token": True,
    "query": ZoneQuery,
    "body": schemas.NewAttemptSchema,
    "errors": ("not_a_member", "challenge_closed", "already_played", "rate_limited", "corrupt_game"),
}

_PATH = "/series/<id:series_id>/challenges/<id:date>"
CHALLENGE = {200: Answer("The challenge.", schemas.ChallengeSchema)}


@routes.operation("GET", "/series/<id:series_id>/challenges", ARCHIVE, query=PageQuery, errors=["not_a_member"])
def list_series_challenges(series_id: str, query: Json) -> Response:
    """List the challenges that have been dealt

    The host also sees those that are `upcoming`.
    """
    node, series = current_node(), access.entered_series(series_id)
    archive = SELECT_CHALLENGES.where(challenges.c.series_id == series.id)
    if not series.is_hosted_by(viewer_or_admin()):
        archive = archive.where(HAS_OPENED)
    found = find_challenges(node, paged(archive, query, challenges.c.date, descending=True))
    return reply(page(found, query, challenge_viewer(node.db, found, viewer()), key=lambda row: [row.date]))


@routes.operation("GET", _PATH, CHALLENGE, query=ZoneQuery, errors=["not_a_member"], cache=public_read)
def get_series_challenge(series_id: str, date: str, query: Json) -> Response:
    """Read a challenge

    The first request for an open challenge deals a winnable one, unless the host has put a deal.
    """
    return _challenge_reply(access.named_challenge(access.entered_series(series_id), date, query))


@routes.operation(
    "PUT",
    _PATH,
    CHALLENGE,
    only_for="host",
    body=schemas.ChosenDealSchema,
    errors=["challenge_dealt", "own_shuffle", "guessable_deal", "challenge_closed", "rate_limited"],
)
def put_series_deal(series_id: str, date: str, body: Json) -> Response:
    """Pick a challenge's deal

    Up to 31 periods ahead, and after the opening only if none is dealt. The deal is sealed, even from the host, and is
    never solved. Whoever puts it may play it, but is not placed. Anything but a seed of 20 characters or more needs
    `allow_guessable`, since players could find it from the commitment.
    """
    series = access.hosted_series(series_id)
    deal, day = read_deal(series.rules, body["deal"]), access.named_day(series, date, {})
    check_picked_deal(series, deal, allow_guessable=body["allow_guessable"])
    return _challenge_reply(put_deal(current_node(), series, day, deal, access.rate_limited_caller()))


@routes.operation(
    "DELETE",
    _PATH,
    {204: Answer("No deal is put.")},
    only_for="host",
    errors=["challenge_dealt", "invalid_request", "rate_limited"],
)
def withdraw_series_deal(series_id: str, date: str) -> Response:
    """Withdraw a picked deal

    Only before its challenge opens. The server then deals that challenge itself. Harmless to repeat.
    """
    node, series, asker = current_node(), access.hosted_series(series_id), access.rate_limited_caller()
    first_day = series.schedule.date_of(number_in(series, access.named_day(series, date, {})))
    for challenge in find_challenges(node, of_date(series.id, first_day)):
        withdraw_deal(node.db, challenge.id, asker)
    return no_content()


@routes.operation("POST", f"{_PATH}/games", **ATTEMPT)
def attempt_series_challenge(series_id: str, date: str, query: Json, body: Json) -> Response:
    """Start or resume your one attempt

    Unless the series is `invite_only`, this joins it too. With own shuffles, read the challenge's `commitment` first,
    and keep it with your `nonce`. A repeat with another nonce gives the attempt that exists.
    """
    node, series = current_node(), access.entered_series(series_id)
    challenge = access.named_challenge(series, date, query)
    with node.starts:
        node.limiter.spend(CREATIONS, caller())
        game_id, is_new = start_attempt(node, series, challenge, caller(), body.get("nonce") or "")
    return game_reply(node, game_id, is_new=is_new)


@routes.operation(
    "GET",
    f"{_PATH}/games",
    {200: Answer("In order of player id.", schemas.SeriesAttemptPageSchema, texts=(CSV,))},
    query=schemas.AttemptsQuery,
    errors=["not_a_member", "sealed", "rate_limited"],
)
def list_series_attempts(series_id: str, date: str, query: Json) -> Response:
    """List every attempt, whatever became of it

    Until the close, only for the host. A page of long games may hold fewer than `limit`.
    """
    series = access.entered_series(series_id)
    challenge = access.named_challenge(series, date, query)
    if not challenge.seal.opened and not series.is_hosted_by(viewer_or_admin()):
        raise Problem(
            "sealed", "Until this challenge closes, only its host may list the attempts. Read its leaderboard."
        )
    read_page = partial(attempt_page, current_node(), challenge)
    return list_reply(
        series, read_page, query, schemas.SeriesAttemptSchema, f"{challenge.date}-attempts", by_rank=False
    )


def _challenge_reply(challenge: Challenge) -> Response:
    return reply(challenge_viewer(current_node().db, [challenge], viewer())(challenge))
