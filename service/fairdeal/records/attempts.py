"""The terms of an attempt at a challenge. The server deals by them, and every check holds a game against them."""

from typing import Any, NamedTuple

from fairdeal.engine import Deal, Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.certificates import ChallengeTerms
from fairdeal.records.chain import Header, digest


class AttemptTerms(NamedTuple):
    deal: Deal
    winnable: bool
    challenge_date: str | None
    """Only at a built-in series, since clients of 1.0.0 take a date for that of the daily."""


def attempt_terms(challenge: ChallengeTerms, deal: Deal) -> AttemptTerms:
    is_built_in = challenge["series_id"] == challenge["variant"]
    return AttemptTerms(deal, challenge["dealt_by"] == "server", challenge["date"] if is_built_in else None)


def check_terms(header: Header, challenge: ChallengeTerms, deal: Deal) -> None:
    """Raises a Refusal unless a game was played as an attempt at a challenge with this deal."""
    terms = attempt_terms(challenge, deal)
    due: dict[str, Any] = {
        **{name: challenge.get(name) for name in ("challenge_id", "variant", "options")},
        "commitment": digest(terms.deal),
        "challenge_date": terms.challenge_date,
        "mode": "ranked",
        "winnable": terms.winnable,
        "deadline": challenge["closes_at"],
        "match_id": None,
    }
    game = f"Game {quoted(header['game_id'])}"
    if differing := next((name for name, value in due.items() if header.get(name) != value), None):
        raise Refusal("deal_mismatch", f"{game} was not played on its challenge's terms: its {differing} differs.")
    if not challenge["opens_at"] <= header["created_at"] < challenge["closes_at"]:
        raise Refusal("bad_time", f"{game} began at {header['created_at']}, when the challenge was not open.")
