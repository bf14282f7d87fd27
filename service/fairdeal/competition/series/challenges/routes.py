import re
from functools import partial

from flask import Response
from marshmallow import ValidationError

from fairdeal.common.problems import Problem
from fairdeal.competition.series.access import HOSTS, READERS, entered_series, named_challenge, named_day, public_read
from fairdeal.competition.series.challenge import HAS_OPENED, SELECT_CHALLENGES, Challenge, find_challenges, of_date
from fairdeal.competition.series.challenges.attempts import attempt_page, start_attempt
from fairdeal.competition.series.challenges.dealing import check_picked_deal, number_in, put_deal
from fairdeal.competition.series.challenges.views import ChallengeSchema, challenge_viewer
from fairdeal.competition.series.hosting.changes import withdraw_deal
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.schemas import PACE, ZoneQuery
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges
from fairdeal.engine import read_deal
from fairdeal.play.games import schemas as game
from fairdeal.play.games.routes import game_reply
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json, Reply, RequestBody, created, fields
from fairdeal.runtime.web.caller import caller, caller_or_admin, viewer, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV, FormatQuery
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import PageQuery, listing, page, paged

_NONCE = "[A-Za-z0-9_-]{0,64}"


class AttemptsQuery(PageQuery, ZoneQuery, FormatQuery):
    excluded = fields.Boolean("List only the attempts that are excluded, or only those that are not.")


def _well_formed_nonce(text: str) -> None:
    if not re.fullmatch(_NONCE, text):
        raise ValidationError("Must be up to 64 of A to Z, a to z, 0 to 9, _ and -.")


class NewAttemptSchema(RequestBody):
    nonce = fields.String(
        "Random text that helps to order your own shuffle; send 128 bits. Other series make no use of it.",
        allow_none=True,
        validate=_well_formed_nonce,
        spec={"pattern": f"^{_NONCE}$"},
    )


class ChosenDealSchema(RequestBody):
    deal = fields.nested(game.DealSchema, required=True)
    allow_guessable = fields.Flag("Accept a deal that players could find from its hash.", load_default=False)


class RulingSchema(Reply):
    by = fields.one_of(("host", "admin"), "Who made it.")
    reason = fields.String("Null if it put the attempt back.", allow_none=True)
    at = fields.Timestamp("When it was made.")


class SeriesAttemptSchema(game.ResultSchema):
    game_id = fields.String()
    player = fields.nested(PlayerNameSchema)
    elapsed_ms = fields.Integer("From the deal to the end. Null while in play.", allow_none=True)
    median_move_ms = fields.Integer(PACE, allow_none=True)
    rank = fields.Integer("Null unless the attempt is on the leaderboard.", allow_none=True)
    excluded = fields.nested(game.ExclusionSchema, allow_none=True)
    rulings = fields.list_of(RulingSchema, "Its last 50 exclusions and restorings, oldest first.")


routes = Routes("series", prefix="/series/<id:series_id>/challenges", by=READERS)
one_challenge = routes.under("/<id:date>")

ARCHIVE = listing("Newest first.", ChallengeSchema)
ATTEMPT = (created("The caller's new attempt.", game.GameSchema), Answer("Their earlier one.", game.GameSchema))
_ERRORS = ("not_a_member", "challenge_closed", "already_played", "rate_limited", "corrupt_game")
ATTEMPT_OPTIONS: Json = {"by": PLAYER, "query": ZoneQuery, "body": NewAttemptSchema, "errors": _ERRORS}

_DEAL_ERRORS = ("challenge_dealt", "own_shuffle", "guessable_deal", "challenge_closed")
CHALLENGE = Answer("The challenge.", ChallengeSchema)


@routes.get("", ARCHIVE, query=PageQuery)
def list_series_challenges(node: Node, series: Series, query: Json) -> Json:
    """List the challenges that have been dealt

    The host also sees those that are `upcoming`.
    """
    archive = SELECT_CHALLENGES.where(challenges.c.series_id == series.id)
    if not series.is_hosted_by(viewer_or_admin()):
        archive = archive.where(HAS_OPENED)
    found = find_challenges(node, paged(archive, query, challenges.c.date, descending=True))
    return page(found, query, challenge_viewer(node.db, found, viewer()), key=lambda row: [row.date])


@one_challenge.get("", CHALLENGE, query=ZoneQuery, cache=public_read)
def get_series_challenge(node: Node, series: Series, date: str, query: Json) -> Json:
    """Read a challenge

    The first request for an open challenge deals a winnable one, unless the host has put a deal.
    """
    return _view(node, named_challenge(series, date, query))


@one_challenge.put("", CHALLENGE, by=HOSTS, body=ChosenDealSchema, errors=_DEAL_ERRORS)
def put_series_deal(node: Node, series: Series, date: str, body: Json) -> Json:
    """Pick a challenge's deal

    Up to 31 periods ahead, and after the opening only if none is dealt. The deal is sealed, even from the host, and is
    never solved. Whoever puts it may play it, but is not placed. Anything but a seed of 20 characters or more needs
    `allow_guessable`, since players could find it from the commitment.
    """
    deal, day = read_deal(series.rules, body["deal"]), named_day(series, date, {})
    check_picked_deal(series, deal, allow_guessable=body["allow_guessable"])
    return _view(node, put_deal(node, series, day, deal, caller_or_admin()))


@one_challenge.delete("", Answer("No deal is put."), by=HOSTS, errors=["challenge_dealt", "invalid_request"])
def withdraw_series_deal(node: Node, series: Series, date: str) -> None:
    """Withdraw a picked deal

    Only before its challenge opens. The server then deals that challenge itself. Harmless to repeat.
    """
    asker = caller_or_admin()
    first_day = series.schedule.date_of(number_in(series, named_day(series, date, {})))
    for challenge in find_challenges(node, of_date(series.id, first_day)):
        withdraw_deal(node.db, challenge.id, asker)


@one_challenge.post("/games", *ATTEMPT, **ATTEMPT_OPTIONS)
def attempt_series_challenge(node: Node, series_id: str, date: str, query: Json, body: Json) -> Response:
    """Start or resume your one attempt

    Unless the series is `invite_only`, this joins it too. With own shuffles, read the challenge's `commitment` first,
    and keep it with your `nonce`. A repeat with another nonce gives the attempt that exists.
    """
    series = entered_series(series_id)
    challenge = named_challenge(series, date, query)
    with node.starts:
        node.limiter.spend(CREATIONS, caller())
        game_id, is_new = start_attempt(node, series, challenge, caller(), body.get("nonce") or "")
    return game_reply(node, game_id, is_new=is_new)


@one_challenge.get(
    "/games",
    listing("In order of player id.", SeriesAttemptSchema, CSV),
    query=AttemptsQuery,
    errors=["sealed", "rate_limited"],
)
def list_series_attempts(node: Node, series: Series, date: str, query: Json) -> Response:
    """List every attempt, whatever became of it

    Until the close, only for the host. A page of long games may hold fewer than `limit`.
    """
    challenge = named_challenge(series, date, query)
    if not challenge.seal.opened and not series.is_hosted_by(viewer_or_admin()):
        detail = "Until this challenge closes, only its host may list the attempts. Read its leaderboard."
        raise Problem("sealed", detail)
    read_page = partial(attempt_page, node, challenge)
    return list_reply(series, read_page, query, SeriesAttemptSchema, f"{challenge.date}-attempts", by_rank=False)


def _view(node: Node, challenge: Challenge) -> Json:
    return challenge_viewer(node.db, [challenge], viewer())(challenge)
