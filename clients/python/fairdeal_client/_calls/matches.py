"""Matches and ratings."""

from collections.abc import Generator, Iterator
from typing import cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client.models import Game, Match


class MatchCalls(Calls):
    def create_match(
        self,
        variant: str,
        *,
        options: models.Options | None = None,
        rounds: int | None = None,
        max_players: int | None = None,
        time_limit_s: int | None = None,
        public: bool = False,
        winnable: bool = False,
    ) -> Match:
        limits = {"rounds": rounds, "max_players": max_players, "time_limit_s": time_limit_s}
        match = self._create("matches", variant=variant, options=options, public=public, winnable=winnable, **limits)
        return cast(Match, match)

    def list_matches(self) -> Iterator[Match]:
        return self._api.items("matches")

    def get_match(self, match_id: str) -> Match:
        return cast(Match, self._api.call("GET", "matches", match_id))

    def join_match(self, match_id: str) -> Match:
        return cast(Match, self._api.call("POST", "matches", match_id, "join"))

    def leave_match(self, match_id: str) -> Match:
        return cast(Match, self._api.call("POST", "matches", match_id, "leave"))

    def start_match(self, match_id: str) -> Match:
        return cast(Match, self._api.call("POST", "matches", match_id, "start"))

    def request_rematch(self, match_id: str) -> Match:
        return cast(Match, self._api.call("POST", "matches", match_id, "rematch"))

    def play_round(self, match_id: str) -> Game:
        """The round in progress, or else the next."""
        player_id = self._api.call("GET", "me")["id"]

        def rounds() -> list[models.Round]:
            standings = self.get_match(match_id)["standings"]
            return [game for row in standings if row["player"]["id"] == player_id for game in row["games"]]

        wanted = sum(game["status"] != "playing" for game in rounds())

        # A blind repeat would skip a round that ended while its reply was lost, so each try looks first.
        def look_then_ask() -> Game:
            if begun := rounds()[wanted:]:
                return self._keep(self._api.call("GET", "games", begun[0]["game_id"]))
            return self._keep(self._api.call("POST", "matches", match_id, "games", repeatable=False))

        return self._api.retry(look_then_ask)

    def watch_match(self, match_id: str) -> Generator[Match, None, None]:
        """The match now and after each change, until it is over."""
        return self._api.follow("matches", match_id, "events", event="match")
