"""Matches and ratings."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic, sleep
from typing import cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client._problem import Problem
from fairdeal_client.models import Game, Match

_ASK_AGAIN_SECONDS = 2
_LOOKS_PER_ASK = 8  # The clock is running by then.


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
        flags = {"public": public, "winnable": winnable, "auto_start": auto_start}
        return cast(Match, self._create("matches", variant=variant, options=options, **limits, **flags))

    def list_matches(self, *, variant: str | None = None) -> Iterator[Match]:
        return self._api.items("matches", variant=variant)

    def quick_match(self, variant: str) -> Match:
        """Ask once for an opponent. The match may be `waiting`; `find_opponent` does the waiting too."""
        return cast(Match, self._api.call("POST", "matches", "quick", body={"variant": variant}))

    def find_opponent(self, variant: str, *, timeout: float | None = None) -> Match:
        """A quick match in play. Ctrl-C gives the seat up, as does the TimeoutError after `timeout` seconds."""
        with self._leaving_if_stopped():
            return self._pair(variant, monotonic(), timeout)

    def quick_game(
        self, variant: str, *, timeout: float | None = None, on_call_off: Callable[[Match], object] | None = None
    ) -> Game:
        """As `find_opponent`, but give the first round, once both players have been dealt it.

        If the opponent does not come, the match is called off and the wait goes on.
        """
        began = monotonic()
        with self._leaving_if_stopped():
            while True:
                match, game = self._pair(variant, began, timeout), None
                with _unless_overtaken():
                    game = self.play_round(match["id"])
                if game and self._opponent_comes(match["id"]):
                    return game
                if on_call_off:
                    on_call_off(match)

    def call_off_match(self, match_id: str) -> Match:
        """End a quick match whose other player has not come by its `may_call_off_at`. It is not rated."""
        return cast(Match, self._api.call("POST", "matches", match_id, "call-off"))

    def _pair(self, variant: str, began: float, timeout: float | None) -> Match:
        while (match := self.quick_match(variant))["status"] != "playing":
            time_left = _ASK_AGAIN_SECONDS if timeout is None else began + timeout - monotonic()
            if time_left <= 0:
                raise TimeoutError(f"No opponent came in {timeout} seconds.")
            sleep(min(time_left, _ASK_AGAIN_SECONDS))
        return match

    def _opponent_comes(self, match_id: str) -> bool:
        looks = count(1)
        while (match := self.get_match(match_id))["may_call_off_at"]:
            sleep(_ASK_AGAIN_SECONDS / _LOOKS_PER_ASK)
            if next(looks) % _LOOKS_PER_ASK == 0:  # The server's clock says whether it is time.
                with _unless_overtaken():
                    self.call_off_match(match_id)
        return match["unrated_reason"] != "void"

    @contextmanager
    def _leaving_if_stopped(self) -> Iterator[None]:
        """The server is asked which seat to give up, since a request that was cut short may have moved it."""
        try:
            yield
        except (KeyboardInterrupt, TimeoutError):
            player_id = self._api.call("GET", "me")["id"]
            for match in list(self._api.items("players", player_id, "matches", over=False)):
                if match["quick"] and (match["may_call_off_at"] or not _rounds_of(match, player_id)):
                    self.leave_match(match["id"])
            raise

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


@contextmanager
def _unless_overtaken() -> Iterator[None]:
    """The match is not as it was last seen, and the next look will say how."""
    try:
        yield
    except Problem as problem:
        if problem.status not in (403, 409):
            raise


def _rounds_of(match: Match, player_id: str) -> list[models.Round]:
    return [game for row in match["standings"] if row["player"]["id"] == player_id for game in row["games"]]
