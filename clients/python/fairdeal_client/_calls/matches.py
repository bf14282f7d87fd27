"""Matches and ratings."""

from collections.abc import Generator, Iterator
from time import monotonic, sleep
from typing import cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client.models import Game, Match

_ASK_AGAIN_SECONDS = 2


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
        auto_start: bool = False,
    ) -> Match:
        limits = {"rounds": rounds, "max_players": max_players, "time_limit_s": time_limit_s}
        flags = {"public": public, "winnable": winnable, "auto_start": auto_start or None}  # 1.0.0 would refuse False
        return cast(Match, self._create("matches", variant=variant, options=options, **limits, **flags))

    def list_matches(self, *, variant: str | None = None) -> Iterator[Match]:
        return self._api.items("matches", variant=variant)

    def quick_match(self, variant: str) -> Match:
        """Ask once for an opponent. The match may be `waiting`; `find_opponent` does the waiting too."""
        return cast(Match, self._api.call("POST", "matches", "quick", body={"variant": variant}))

    def find_opponent(self, variant: str, *, timeout: float | None = None) -> Match:
        """A quick match in play. Ctrl-C gives the seat up, as does the TimeoutError after `timeout` seconds."""
        began = monotonic()
        try:
            while (match := self.quick_match(variant))["status"] != "playing":
                time_left = _ASK_AGAIN_SECONDS if timeout is None else began + timeout - monotonic()
                if time_left <= 0:
                    raise TimeoutError(f"No opponent came in {timeout} seconds.")
                sleep(min(time_left, _ASK_AGAIN_SECONDS))
        except (KeyboardInterrupt, TimeoutError):
            self._give_up_quick_seat()
            raise
        return match

    def _give_up_quick_seat(self) -> None:
        """The server is asked which it is, since a request that was cut short may have moved it."""
        player_id = self._api.call("GET", "me")["id"]
        for match in list(self._api.items("players", player_id, "matches", over=False)):
            if match.get("quick") and not _rounds_of(match, player_id):
                self.leave_match(match["id"])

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
            return _rounds_of(self.get_match(match_id), player_id)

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

    def list_ratings(
        self, variant: str, *, around: str | None = None, page_size: int | None = None
    ) -> Iterator[models.RatedPlayer]:
        """Best first. It pages as a leaderboard does."""
        return self._api.items("ratings", variant, around=around, limit=page_size)


def _rounds_of(match: Match, player_id: str) -> list[models.Round]:
    return [game for row in match["standings"] if row["player"]["id"] == player_id for game in row["games"]]
