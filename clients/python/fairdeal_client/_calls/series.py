"""Series and their challenges."""

from collections.abc import Iterator
from typing import cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client.models import Challenge, Game


class SeriesCalls(Calls):
    # Daily challenges

    def list_challenges(self, variant: str) -> Iterator[Challenge]:
        return self._api.items("challenges", variant)

    def get_challenge(self, variant: str, date: str = "today", *, tz: str | None = None) -> Challenge:
        return cast(Challenge, self._api.call("GET", "challenges", variant, date, query={"tz": tz}))

    def attempt_challenge(self, challenge: Challenge) -> Game:
        """Start or resume the one attempt. It names its date, as a retry of "today" could land on tomorrow."""
        return self._keep(self._api.call("POST", "challenges", challenge["variant"], challenge["date"], "games"))

    def get_leaderboard(
        self, challenge: Challenge, *, around: str | None = None, page_size: int | None = None
    ) -> Iterator[models.Placing]:
        """The board from its top, or from the page that has the player `around` in its middle."""
        path = ("challenges", challenge["variant"], challenge["date"], "leaderboard")
        return self._api.items(*path, around=around, limit=page_size)
