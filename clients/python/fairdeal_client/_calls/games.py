"""Playing games, and checking them."""

from collections.abc import Generator, Iterator, Mapping
from operator import attrgetter
from typing import Any, Literal, cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client._problem import Problem
from fairdeal_client._records import check_record
from fairdeal_client.models import Game


class GameCalls(Calls):
    def list_variants(self) -> Iterator[models.Variant]:
        return self._api.items("variants")

    def create_game(
        self,
        variant: str,
        *,
        options: models.Options | None = None,
        mode: str | None = None,
        deal: models.Deal | None = None,
        winnable: bool = False,
        difficulty: str | None = None,
    ) -> Game:
        dealing = {"deal": deal, "winnable": winnable, "difficulty": difficulty}
        return self._keep(self._create("games", variant=variant, options=options, mode=mode, **dealing))

    def get_game(self, game_id: str, *, at: int | None = None) -> Game:
        return self._keep(self._api.call("GET", "games", game_id, query={"at": at}))

    def play_moves(self, game: Game, *moves: str) -> Game:
        """Play all of the moves or none, from the game as the player saw it."""
        body = {"version": game["version"], "moves": moves}
        return self._keep(self._api.call("POST", "games", game["id"], "moves", body=body), follows=game)

    def undo_move(self, game: Game) -> Game:
        body = {"version": game["version"]}
        return self._keep(self._api.call("POST", "games", game["id"], "undo", body=body), follows=game)

    def resign_game(self, game_id: str) -> Game:
        return self._keep(self._api.call("POST", "games", game_id, "resign"))

    def list_moves(self, game_id: str, *, after: int = 0) -> Iterator[models.LogEntry]:
        return self._api.items("games", game_id, "moves", after=after)

    def get_advice(self, game_id: str) -> models.Advice:
        return cast(models.Advice, self._api.call("GET", "games", game_id, "advice"))

    def get_review(self, game_id: str) -> models.Review:
        return cast(models.Review, self._api.call("GET", "games", game_id, "review"))

    def get_hint(self, game_id: str) -> models.Hint:
        return cast(models.Hint, self._api.call("GET", "games", game_id, "hint"))

    def get_analysis(self, game_id: str) -> models.Analysis:
        return cast(models.Analysis, self._api.call("GET", "games", game_id, "analysis"))

    def watch_game(self, game_id: str) -> Generator[Game, None, None]:
        """The game now and after each change, as a stranger sees it, until it is final."""
        return self._api.follow("games", game_id, "events", event="game")

    # Records

    def get_record(self, game_id: str) -> models.Record:
        return cast(models.Record, self._api.call("GET", "games", game_id, "record"))

    def get_transcript(self, game_id: str, format: Literal["text", "csv"] = "text") -> str:
        return str(self._api.call("GET", "games", game_id, "record", query={"format": format}, read=attrgetter("text")))

    def get_keys(self) -> models.KeySet:
        return cast(models.KeySet, self._api.call("GET", "keys"))

    def audit_history(self, history: Mapping[str, Any] | str | bytes) -> models.Audit:
        """The server's verdict on a record, a bare history, a transcript, or the bytes of a saved file."""
        return cast(models.Audit, self._api.call("POST", "audits", body=history))

    def verify_record(self, record: models.Record, *, keys: models.KeySet | None = None) -> None:
        """Raise a Problem, with an audit's failure code, unless the record holds.

        The chain, the signature and what was kept are checked here, against `keys` or else the server's. Only
        the rules are left to the server.
        """
        check_record(record, self.get_keys() if keys is None else keys, self.receipts, self.nonces)
        if failure := self.audit_history(record)["failure"]:
            raise Problem(failure["code"], failure["detail"], body=failure)
