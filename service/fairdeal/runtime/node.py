"""The parts that one server process holds. None of them keeps the state of a game."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from flask import current_app
from sqlalchemy import Connection

from fairdeal.records.keys import Keyring
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.limits import RateLimiter
from fairdeal.runtime.web.watcher import Watcher
from fairdeal.settings import Settings
from fairdeal.solver import SolverPool


class Contests(Protocol):
    """All that the layers below `contests` may ask of it."""

    def settle(self, node: "Node", contest_id: str, steps: int | None = None) -> bool:
        """If a contest has ended, open its seal, and take some steps toward settling it: by default, all.

        Says whether the steps ran out with more to do, and with no other request seen doing it.
        """

    def ending_game(self, connection: Connection, contest_id: str, game_id: str) -> AbstractContextManager[None]:
        """Lock a contest's seal, for a block that ends one of its games, and then let the contest know."""


@dataclass(frozen=True)
class Node:
    settings: Settings
    db: Database
    keyring: Keyring
    solver: SolverPool
    limiter: RateLimiter
    watcher: Watcher
    contests: Contests

    def close(self) -> None:
        self.watcher.close()
        self.solver.close()
        self.db.close()


def current_node() -> Node:
    node: Node = current_app.extensions["fairdeal"]
    return node
