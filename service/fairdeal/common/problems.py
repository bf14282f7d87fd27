"""Errors, as RFC 9457 problem details. Codes are for programs, and are never renamed."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Kind(NamedTuple):
    status: int
    title: str


PROBLEMS = {
    "malformed_request": Kind(400, "The request cannot be read"),
    "unauthorized": Kind(401, "A valid token is needed"),
    "forbidden": Kind(403, "This is not yours to do"),
    "sealed": Kind(403, "This is not public yet"),
    "no_issuer": Kind(403, "This server has no OpenID issuer"),
    "not_a_member": Kind(403, "This is for the members of its series"),
    "webhook_not_allowed": Kind(403, "The operator does not allow that address"),
    "ranked_game": Kind(403, "Ranked games have no undo or hints"),
    "not_found": Kind(404, "There is no such thing"),
    "method_not_allowed": Kind(405, "This address does not take that method"),
    "stale_version": Kind(409, "The game has moved on"),
    "game_over": Kind(409, "The game is over"),
    "nothing_to_undo": Kind(409, "There is no move to take back"),
    "log_full": Kind(409, "The game's log is full"),
    "game_in_progress": Kind(409, "The game is still in play"),
    "no_review": Kind(409, "This game has no review"),
    "no_solver": Kind(409, "This game has no solver"),
    "challenge_closed": Kind(409, "The challenge has closed"),
    "challenge_dealt": Kind(409, "The challenge has been dealt"),
    "already_played": Kind(409, "This challenge was attempted before"),
    "too_many_series": Kind(409, "The player hosts too many series"),
    "too_many_cohosts": Kind(409, "The series has too many co-hosts"),
    "too_many_rulings": Kind(409, "This attempt was ruled on too often"),
    "too_many_webhooks": Kind(409, "The series has too many webhooks"),
    "own_shuffle": Kind(409, "In this series each player has their own shuffle"),
    "match_full": Kind(409, "The match is full"),
    "match_started": Kind(409, "The match has started"),
    "match_not_started": Kind(409, "The match has not started"),
    "match_over": Kind(409, "The match is over"),
    "match_in_progress": Kind(409, "The match is not over"),
    "too_few_players": Kind(409, "A match needs two players"),
    "no_rounds_left": Kind(409, "There is no round left to play"),
    "feed_rewound": Kind(409, "A restore has undone that event"),
    "feed_expired": Kind(410, "Those events are no longer kept"),
    "too_large": Kind(413, "The request is too large"),
    "unsupported_media_type": Kind(415, "The body has the wrong content type"),
    "invalid_request": Kind(422, "A field is not valid"),
    "idempotency_key_reused": Kind(422, "The idempotency key was used for another request"),
    "guessable_deal": Kind(422, "Players could guess that deal"),
    "unreadable_move": Kind(422, "The move cannot be read"),
    "ambiguous_move": Kind(422, "The move could mean several things"),
    "illegal_move": Kind(422, "The move breaks a rule"),
    "batch_crosses_reveal": Kind(422, "The batch goes on after turning a card"),
    "rate_limited": Kind(429, "Too many requests"),
    "internal_error": Kind(500, "The server failed"),
    "corrupt_game": Kind(500, "The stored game does not match its receipt"),
    "busy": Kind(503, "The server is busy"),
}

_MOST_FIELD_ERRORS = 20
_LONGEST_FIELD_NAME = 100


class Problem(Exception):
    """An API error. Raising one anywhere in a request sends it as the reply. `detail` tells the caller what to do."""

    def __init__(self, code: str, detail: str, *, retry_after: int | None = None, **members: Any) -> None:
        super().__init__(detail)
        self.code, self.detail, self.retry_after, self.members = code, detail, retry_after, members
        self.status, self.title = PROBLEMS[code]

    def as_json(self) -> dict[str, Any]:
        return {
            "type": f"/problems/{self.code}",
            "title": self.title,
            "status": self.status,
            "detail": self.detail,
            "code": self.code,
            **dict.fromkeys(("errors", "index", "params", "reason", "version")),
            **self.members,
        }


def invalid_fields(messages: Iterable[tuple[str, str]]) -> Problem:
    """Return an `invalid_request` Problem that lists the given (field, message) pairs."""
    errors = [
        {"field": field[:_LONGEST_FIELD_NAME], "message": message}
        for field, message in sorted(messages)[:_MOST_FIELD_ERRORS]
    ]
    detail = " ".join(f"{error['field']}: {error['message']}" for error in errors)
    return Problem("invalid_request", detail, errors=errors)


def invalid(field: str, message: str) -> Problem:
    return invalid_fields([(field, message)])


def not_found(what: str) -> Problem:
    return Problem("not_found", f"There is no {what} with that id.")
