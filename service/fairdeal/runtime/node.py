"""The parts that one server process holds. None of them keeps the state of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from sqlalchemy import Connection

from fairdeal.records.keys import Keyring
from fairdeal.runtime.storage.backend import Query
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.framework import this_app
from fairdeal.runtime.web.id_tokens import Issuer
from fairdeal.runtime.web.limits import RateLimiter
from fairdeal.runtime.web.reply_cache import ReplyCache
from fairdeal.runtime.web.watcher import Watcher
from fairdeal.settings import Settings
from fairdeal.solver import SolverPool


class Contests(Protocol):
    """All that the layers below `contests` may ask of it."""

    select_games: Query
    """Games with what their contests add to them, as rows for `LoadedGame`."""
    select_game: Query
    """The same for the one game whose id is the parameter `key`."""

    def settle(self, node: "Node", contest_id: str, steps: int | None = None) -> bool:
        """If a contest has ended, open its seal, and take some steps toward settling it: by default, all.

        Says whether the steps ran out with more to do, and with no other request seen doing it.
        """

    def lock(self, connection: Connection, contest_id: str) -> Callable[[Sequence[Any]], None]:
        """Lock a contest's seal, and give the function to call with the games that this transaction then ends."""


@dataclass(frozen=True)
class Node:
    settings: Settings
    db: Database
    keyring: Keyring
    solver: SolverPool
    limiter: RateLimiter
    watcher: Watcher
    replies: ReplyCache
    contests: Contests
    issuer: Issuer | None

    def close(self) -> None:
        self.watcher.close()
        self.solver.close()
        self.db.close()


def current_node() -> Node:
    node: Node = this_app().extensions["fairdeal"]
    return node
