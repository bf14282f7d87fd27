"""How an attempt (one player's game at a challenge) must be dealt. The server and the verifiers share these rules."""

from typing import Any, NamedTuple

from fairdeal.engine import Deal, Refusal, quoted
from fairdeal.records.certificates import ChallengeTerms
from fairdeal.records.chain import Header, digest


class AttemptTerms(NamedTuple):
    deal: Deal
    winnable: bool
    challenge_date: str | None
    """Set only for the two built-in daily series. Stored records sign this field, so that rule cannot change."""


def attempt_terms(challenge: ChallengeTerms, deal: Deal, player_id: str, nonce: str = "") -> AttemptTerms:
    date = challenge["date"] if challenge["series_id"] == challenge["variant"] else None
    if challenge.get("own_shuffle"):
        return AttemptTerms({"reshuffled": {"seed": deal["seed"], "salt": f"{player_id}:{nonce}"}}, False, date)
    return AttemptTerms(deal, challenge["dealt_by"] == "server", date)


def nonce_of(deal: Deal) -> str | None:
    """Return the nonce that the player added to the salt of a reshuffled deal, or None for any other kind of deal."""
    return deal["reshuffled"]["salt"].partition(":")[2] if "reshuffled" in deal else None


def check_nonce(played: Deal, nonce: str) -> None:
    if (used := nonce_of(played)) != nonce:
        how = "has no shuffle of its own" if used is None else f"was shuffled with the nonce {quoted(used)}"
        raise Refusal("deal_mismatch", f"This game {how}, so the nonce that was kept had no part in it.")


def check_terms(header: Header, played: Deal, challenge: ChallengeTerms, deal: Deal) -> None:
    """Raise a Refusal unless the game with this `header` is a valid attempt at the challenge.

    `played` is the deal in the game's record, and `deal` is the one that the challenge committed to.
    """
    game = f"Game {quoted(header['game_id'])}"
    if challenge.get("own_shuffle") and "seed" not in deal:
        raise Refusal("deal_mismatch", "A challenge with own shuffles commits to a seed, and this one does not.")
    terms = attempt_terms(challenge, deal, header["player_id"], nonce_of(played) or "")
    if "reshuffled" in played and challenge.get("own_shuffle") and played != terms.deal:
        is_seed = played["reshuffled"]["seed"] != deal["seed"]
        fault = "another seed than the committed one" if is_seed else "a salt that is not its own player's"
        raise Refusal("deal_mismatch", f"{game} was shuffled with {fault}.")
    due: dict[str, Any] = {
        **{name: challenge.get(name) for name in ("challenge_id", "variant", "options")},
        "commitment": digest(terms.deal),
        "challenge_date": terms.challenge_date,
        "mode": "ranked",
        "winnable": terms.winnable,
        "deadline": challenge["closes_at"],
        "match_id": None,
    }
    if differing := next((name for name, value in due.items() if header.get(name) != value), None):
        raise Refusal("deal_mismatch", f"{game} was not played on its challenge's terms: its {differing} differs.")
    if not challenge["opens_at"] <= header["created_at"] < challenge["closes_at"]:
        raise Refusal("bad_time", f"{game} began at {header['created_at']}, when the challenge was not open.")
