from functools import partial

from flask import Response

from fairdeal.common.problems import Problem
from fairdeal.competition.series import access
from fairdeal.competition.series import schemas as queries
from fairdeal.competition.series.challenge import find_challenges, of_date
from fairdeal.competition.series.challenges.attempts import attempt_page
from fairdeal.competition.series.challenges.dealing import check_picked_deal, number_in, put_deal
from fairdeal.competition.series.exclusions.of_attempts import set_exclusion
from fairdeal.competition.series.hosting import schemas
from fairdeal.competition.series.hosting.changes import withdraw_deal
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.proofs.bundles import bundle
from fairdeal.competition.series.public_reads import public_read
from fairdeal.engine import read_deal
from fairdeal.play.games.schemas import GameSchema
from fairdeal.runtime.node import begin_download, current_node
from fairdeal.runtime.web.caller import network, viewer_or_admin
from fairdeal.runtime.web.compression import compress_download
from fairdeal.runtime.web.downloads import NDJSON, download
from fairdeal.runtime.web.limits import BUNDLES
from fairdeal.runtime.web.paging import PageQuery
from fairdeal.runtime.web.replies import Json, no_content
from fairdeal.runtime.web.routing import Answer, Routes
from fairdeal.runtime.web.spreadsheets import CSV

routes = Routes("series_challenges", tag="series")

ATTEMPT = {201: Answer("The caller's new attempt.", GameSchema), 200: Answer("The attempt made before.", GameSchema)}
ATTEMPT_ERRORS = ("not_a_member", "challenge_closed", "already_played", "rate_limited", "corrupt_game")
LEADERBOARD = {200: Answer("Best first.", schemas.PlacingPageSchema, texts=(CSV,))}

_PATH = "/series/<id:series_id>/challenges/<id:date>"
_CHALLENGE = {200: Answer("The challenge.", schemas.SeriesChallengeSchema)}
_RULING_ERRORS = ("challenge_closed", "too_many_rulings", "rate_limited")


@routes.operation(
    "GET",
    "/series/<id:series_id>/challenges",
    {200: Answer("Newest first.", schemas.SeriesChallengePageSchema)},
    query=PageQuery,
    errors=["not_a_member"],
)
def list_series_challenges(series_id: str, query: Json) -> Response:
    """List the challenges that have been dealt

    The host also sees those that are `upcoming`.
    """
    return access.archive_reply(access.entered_series(series_id), query)


@routes.operation("GET", _PATH, _CHALLENGE, query=queries.ZoneQuery, errors=["not_a_member"], cache=public_read)
def get_series_challenge(series_id: str, date: str, query: Json) -> Response:
    """Read a challenge

    The first request for an open challenge deals a winnable one, unless the host has put a deal.
    """
    return access.challenge_reply(access.named_challenge(access.entered_series(series_id), date, query))


@routes.operation(
    "PUT",
    _PATH,
    _CHALLENGE,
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
    return access.challenge_reply(put_deal(current_node(), series, day, deal, access.rate_limited_caller()))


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


@routes.operation(
    "POST",
    f"{_PATH}/games",
    ATTEMPT,
    needs_token=True,
    query=queries.ZoneQuery,
    body=schemas.NewAttemptSchema,
    errors=ATTEMPT_ERRORS,
)
def attempt_series_challenge(series_id: str, date: str, query: Json, body: Json) -> Response:
    """Start or resume your one attempt

    Unless the series is `invite_only`, this joins it too. With own shuffles, read the challenge's `commitment` first,
    and keep it with your `nonce`. A repeat with another nonce gives the attempt that exists.
    """
    return access.attempt_reply(access.entered_series(series_id), date, query, body)


@routes.operation(
    "GET",
    f"{_PATH}/games",
    {200: Answer("In order of player id.", schemas.SeriesAttemptPageSchema, texts=(CSV,))},
    query=queries.AttemptsQuery,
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
    return list_reply(read_page, query, schemas.SeriesAttemptSchema, f"{series_id}-{challenge.date}-attempts")


@routes.operation(
    "GET",
    f"{_PATH}/leaderboard",
    LEADERBOARD,
    query=queries.LeaderboardQuery,
    errors=["not_a_member", "rate_limited"],
    cache=public_read,
)
def get_series_leaderboard(series_id: str, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, or under `place_expired` ran out of it, and that are
    not excluded.
    """
    return access.leaderboard_reply(access.entered_series(series_id), date, query)


@routes.operation(
    "GET",
    f"{_PATH}/bundle",
    {200: Answer("The certificate and deal, each attempt in order of id, then the signed board.", texts=(NDJSON,))},
    errors=["not_a_member", "sealed", "rate_limited"],
)
def get_bundle(series_id: str, date: str) -> Response:
    """Download all that it takes to check a closed challenge

    `fairdeal verify` reads it. It is `busy` until the challenge has its certificate.
    """
    node, challenge = current_node(), access.named_challenge(access.entered_series(series_id), date, {})
    lines = bundle(node, challenge)
    begin_download(BUNDLES, viewer_or_admin() or network())
    return compress_download(download(lines, f"{series_id}-{challenge.date}.ndjson"))


@routes.operation(
    "PUT",
    "/games/<id:game_id>/exclusion",
    {204: Answer("Excluded.")},
    only_for="host",
    body=schemas.NewExclusionSchema,
    errors=_RULING_ERRORS,
)
def exclude_attempt(game_id: str, body: Json) -> Response:
    """Take an attempt off its board and out of the standings

    A host may until 7 days after the close, and may rule on one attempt 20 times. The log is untouched. The player
    sees the reason at once, and after the close so does everyone who may read the challenge.
    """
    set_exclusion(current_node().db, game_id, access.rate_limited_caller(), body["reason"])
    return no_content()


@routes.operation(
    "DELETE", "/games/<id:game_id>/exclusion", {204: Answer("Put back.")}, only_for="host", errors=_RULING_ERRORS
)
def restore_attempt(game_id: str) -> Response:
    """Put an excluded attempt back

    A host undoes only a host's exclusion.
    """
    set_exclusion(current_node().db, game_id, access.rate_limited_caller(), None)
    return no_content()
