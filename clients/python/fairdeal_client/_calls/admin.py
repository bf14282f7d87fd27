"""The operator's calls. The client's token must be the admin key."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any, cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls


class AdminCalls(Calls):
    def list_players(
        self,
        *,
        id: str | Sequence[str] = (),
        external_id: str | Sequence[str] = (),
        name: str | None = None,
        search: str | None = None,
    ) -> Iterator[models.AdminPlayer]:
        """Those who match any of the ids, the external ids or the whole name, or whose name holds `search`."""
        return self._api.items("admin", "players", id=id, external_id=external_id, name=name, search=search)

    def update_player(
        self, player_id: str, *, name: str | None = None, name_locked: bool | None = None, banned: bool | None = None
    ) -> models.AdminPlayer:
        body = {"name": name, "name_locked": name_locked, "banned": banned}
        return cast(models.AdminPlayer, self._api.call("PATCH", "admin", "players", player_id, body=body))

    def erase_player(self, player_id: str) -> None:
        self._api.call("DELETE", "admin", "players", player_id)

    def delete_player_tokens(self, player_id: str) -> None:
        self._api.call("DELETE", "admin", "players", player_id, "tokens")

    def export_player(self, player_id: str) -> Generator[dict[str, Any], None, None]:
        return self._api.lines("admin", "players", player_id, "export", last="end")
