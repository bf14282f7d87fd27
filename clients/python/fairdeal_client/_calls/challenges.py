"""Challenges: the dailies, and those of any series."""

import secrets
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any, cast

from fairdeal_client import models
from fairdeal_client._bundles import check_bundle
from fairdeal_client._calls.base import Calls
from fairdeal_client.models import Challenge, Game


class ChallengeCalls(Calls):
    def list_challenges(self, variant: str) -> Iterator[Challenge]:
        return self._api.items("challenges", variant)

    def get_challenge(self, variant: str, date: str = "today", *, tz: str | None = None) -> Challenge:
        return cast(Challenge, self._api.call("GET", "challenges", variant, date, query={"tz": tz}))

    def attempt_challenge(self, challenge: Challenge) -> Game:
        """Start or resume the one attempt. It names its date, as a retry of "today" could land on tomorrow."""
        if not challenge["own_shuffle"] or (challenge["my_game_id"] and challenge["id"] not in self.nonces):
            return self._keep(self._api.call("POST", *_path(challenge), "games"))
        # It is kept before it is sent, so that a lost reply loses nothing.
        kept = self.nonces.setdefault(challenge["id"], f"{challenge['commitment']} {secrets.token_hex(16)}")
        nonce = kept.partition(" ")[2]
        game, is_new = self._api.call(
            "POST",
            *_path(challenge),
            "games",
            body={"nonce": nonce},
            read=lambda reply: (reply.json(), reply.status_code == 201),
        )
        if is_new or game["nonce"] == nonce:  # Otherwise it was begun elsewhere, with a nonce that is kept there.
            self.nonces[game["id"]] = kept
        self.nonces.pop(challenge["id"], None)
        return self._keep(game)

    def get_leaderboard(
        self, challenge: Challenge, *, around: str | None = None, page_size: int | None = None
    ) -> Iterator[models.Placing]:
        """The board from its top, or from the page that has the player `around` in its middle."""
        return self._api.items(*_path(challenge), "leaderboard", around=around, limit=page_size)

    def get_leaderboard_csv(self, challenge: Challenge) -> str:
        return self._api.text(*_path(challenge), "leaderboard", format="csv")

    # A challenge knows its own address, so one method serves both operations.
    attempt_series_challenge = attempt_challenge
    get_series_leaderboard = get_leaderboard

    def list_series_challenges(self, series_id: str) -> Iterator[Challenge]:
        return self._api.items("series", series_id, "challenges")

    def get_series_challenge(self, series_id: str, date: str = "today", *, tz: str | None = None) -> Challenge:
        return cast(Challenge, self._api.call("GET", "series", series_id, "challenges", date, query={"tz": tz}))

    def put_series_deal(
        self, series_id: str, date: str, deal: models.Deal, *, allow_guessable: bool = False
    ) -> Challenge:
        path = ("series", series_id, "challenges", date)
        return cast(Challenge, self._api.call("PUT", *path, body={"deal": deal, "allow_guessable": allow_guessable}))

    def withdraw_series_deal(self, series_id: str, date: str) -> None:
        self._api.call("DELETE", "series", series_id, "challenges", date)

    def list_series_attempts(
        self, challenge: Challenge, *, excluded: bool | None = None
    ) -> Iterator[models.SeriesAttempt]:
        return self._api.items(*_path(challenge), "games", excluded=excluded)

    def list_series_attempts_csv(self, challenge: Challenge, *, excluded: bool | None = None) -> str:
        return self._api.text(*_path(challenge), "games", excluded=excluded, format="csv")

    def exclude_attempt(self, game_id: str, reason: str) -> None:
        self._api.call("PUT", "games", game_id, "exclusion", body={"reason": reason})

    def restore_attempt(self, game_id: str) -> None:
        self._api.call("DELETE", "games", game_id, "exclusion")

    def get_bundle(self, challenge: Challenge) -> Generator[dict[str, Any], None, None]:
        """A closed challenge's certificate, attempts and board, a line at a time."""
        return self._api.lines(*_path(challenge), "bundle", last="board")

    def verify_bundle(
        self, lines: Iterable[Mapping[str, Any]], *, game_id: str | None = None, keys: models.KeySet | None = None
    ) -> models.CheckedBundle:
        """Raise a Problem unless the bundle is the certified one, holds `game_id`, and agrees with what was kept.

        Other players' moves and the ranks are for `fairdeal verify`.
        """
        keys = self._api.call("GET", "keys") if keys is None else keys
        return check_bundle(lines, keys, self.receipts, self.nonces, game_id)


def _path(challenge: Challenge) -> tuple[str, ...]:
    """A daily's series is named after its variant."""
    return "series", str(challenge.get("series_id", challenge["variant"])), "challenges", challenge["date"]
