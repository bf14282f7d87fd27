"""A Node holds the shared objects of one server process, such as its database and solver pool.

None keeps game state.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Protocol

from flask import Response, after_this_request
from sqlalchemy import Connection

from fairdeal.common.problems import Problem
from fairdeal.records.keys import Keyring
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.fair_queue import FairQueue
from fairdeal.runtime.web.caching import ReplyCache
from fairdeal.runtime.web.caller import network, this_app
from fairdeal.runtime.web.limits import ConcurrencyQuota, Limit, RateLimiter
from fairdeal.runtime.web.streams.watcher import Watcher
from fairdeal.settings import Settings
from fairdeal.solver import SolverPool

STARTS_PER_WORKER, DOWNLOADS_PER_WORKER = 5, 4
# A short stall, such as midnight's, delays starts and refuses none. A crowd beyond this line is refused at once.
MOST_WAITING = 30
_CROWDED = partial(Problem, "busy", "Too many players are starting at once. Try again shortly.", retry_after=2)
_NO_ROOM = partial(Problem, "busy", "Too many downloads are under way. Try again shortly.", retry_after=5)


class Contests(Protocol):
    """The interface through which lower layers use contests (challenges and matches), which they may not import."""

    select_games: AnySelect
    """Selects games joined to their players and contests, as rows for `LoadedGame`."""
    select_game: AnySelect
    """Like `select_games`, for the one game whose id is the parameter `key`."""
    await_counting: Callable[["Node", str], None]
    """Takes a challenge's id, and waits until its finished attempts are on its leaderboard and in the standings."""

    def open_seal(self, node: "Node", contest_id: str) -> None:
        """Reveal a contest's deals, if it has ended."""

    def take_step(self, node: "Node", contest_id: str) -> bool:
        """Run the next step of making an ended contest's result final.

        Returns False if there is nothing to do for now.
        """

    def settle(self, node: "Node", contest_id: str) -> None:
        """Run `take_step` until nothing is left. A request does this only for a match, which has few games."""

    def lock_match(self, connection: Connection, match_id: str) -> Callable[[], None]:
        """Lock a match, and return the function to call if this transaction then ends one of its rounds."""


class Node:
    def __init__(self, settings: Settings, contests: Contests) -> None:
        self.settings, self.contests = settings, contests
        self.db = Database(settings.database_url, pooler=settings.database_pooler)
        self.keyring = Keyring(settings.key_file)
        self.solver = SolverPool(settings.solvers)
        self.limiter = RateLimiter(self.db, enabled=settings.rate_limits)
        self.watcher = Watcher(self.db, settings.max_streams)
        self.replies = ReplyCache()
        # Attempts are started a few at a time, so that a crowd leaves connections and time for the games in play.
        self.starts = FairQueue(STARTS_PER_WORKER, 3, _CROWDED, MOST_WAITING)
        # Seekers of a quick match queue here for the database's lock, holding no connection that a move needs.
        self.matchmaking = FairQueue(1, 20)
        self.downloads = FairQueue(DOWNLOADS_PER_WORKER, 0, _NO_ROOM)
        # By address, since anyone can get more tokens. Otherwise one slow reader could hold every place.
        self.download_shares = ConcurrencyQuota(DOWNLOADS_PER_WORKER // 2)

    def close(self) -> None:
        self.watcher.close()
        self.solver.close()
        self.db.close()


def current_node() -> Node:
    node: Node = this_app().extensions["fairdeal"]
    return node


def begin_download(limit: Limit, who: str) -> None:
    """Take one of this worker's download slots until the reply is sent, and charge `who` against a rate limit.

    Raises `busy` if no slot is free.
    """
    node = current_node()
    with ExitStack() as taken:
        if node.limiter.enabled and not taken.enter_context(node.download_shares.take(network())):
            raise _NO_ROOM()
        taken.enter_context(node.downloads)
        node.limiter.spend(limit, who)
        place = taken.pop_all()

    @after_this_request
    def release_when_sent(response: Response) -> Response:
        response.call_on_close(place.close)
        return response
