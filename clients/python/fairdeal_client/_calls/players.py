"""Accounts and profiles."""

import platform
from collections.abc import Generator, Iterator
from typing import Any, cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client.models import Game, Match

_LABEL = f"Python on {platform.system()}"


class PlayerCalls(Calls):
    # A repeat would make a second player, token or code, or fail on what the first try used up.

    def create_player(
        self,
        name: str | None = None,
        *,
        external_id: str | None = None,
        expires_in_s: int | None = None,
        label: str | None = _LABEL,
    ) -> models.SignedInPlayer:
        """Sign up. Where that needs a sign-up key, the key must be this client's token."""
        body = {"name": name, "external_id": external_id, "expires_in_s": expires_in_s, "label": label}
        return cast(models.SignedInPlayer, self._api.call("POST", "players", body=body, repeatable=False))

    def sign_in(self, id_token: str, *, name: str | None = None, label: str | None = _LABEL) -> models.SignedInPlayer:
        """Trade an OpenID Connect ID token for a day's token. Set an expired `token` to None first."""
        body = {"id_token": id_token, "name": name, "label": label}
        return cast(models.SignedInPlayer, self._api.call("POST", "sign-ins", body=body))  # A spare token is harmless.

    def get_me(self) -> models.Player:
        return cast(models.Player, self._api.call("GET", "me"))

    def update_me(self, *, name: str) -> models.Player:
        return cast(models.Player, self._api.call("PATCH", "me", body={"name": name}))

    def erase_me(self) -> None:
        self._api.call("DELETE", "me", repeatable=False)

    def export_me(self) -> Generator[dict[str, Any], None, None]:
        """All that is held about the player, a line at a time."""
        return self._api.lines("me", "export", last="end")

    def create_token(self, *, expires_in_s: int | None = None, label: str | None = None) -> models.NewToken:
        body = {"expires_in_s": expires_in_s, "label": label}
        return cast(models.NewToken, self._api.call("POST", "me", "tokens", body=body, repeatable=False))

    def list_tokens(self) -> Iterator[models.Token]:
        return self._api.items("me", "tokens")

    def delete_token(self, token_id: str) -> None:
        self._api.call("DELETE", "me", "tokens", token_id, repeatable=False)

    def create_pairing(self) -> models.Pairing:
        """A short code that signs another device in as this player, once."""
        return cast(models.Pairing, self._api.call("POST", "me", "pairings", repeatable=False))

    def redeem_pairing(self, code: str, *, label: str | None = _LABEL) -> models.SignedInPlayer:
        body = {"code": code, "label": label}
        return cast(models.SignedInPlayer, self._api.call("POST", "pairings", body=body, repeatable=False))

    def get_my_stats(self) -> models.OwnStatistics:
        return cast(models.OwnStatistics, self._api.call("GET", "me", "stats"))

    def get_player(self, player_id: str) -> models.Profile:
        return cast(models.Profile, self._api.call("GET", "players", player_id))

    def list_player_games(
        self, player_id: str, *, variant: str | None = None, mode: str | None = None, status: str | None = None
    ) -> Iterator[Game]:
        return self._api.items("players", player_id, "games", variant=variant, mode=mode, status=status)

    def list_player_challenges(
        self,
        player_id: str,
        *,
        variant: str | None = None,
        first: str | None = None,
        last: str | None = None,
        series: str | None = None,
    ) -> Iterator[models.Attempt]:
        dates = {"from": first, "to": last}
        return self._api.items("players", player_id, "challenges", variant=variant, series=series, **dates)

    def list_player_matches(self, player_id: str, *, over: bool | None = None) -> Iterator[Match]:
        return self._api.items("players", player_id, "matches", over=over)
