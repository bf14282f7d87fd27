"""The one way that a contest ends.

Settling opens the seal, goes through the games a batch at a time, expiring those still in play, and then lets the
contest's kind finish it. Each step commits how far it got, under the seal's lock. So any node can take the next step,
none is taken twice, and a kill loses one step at most.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import HAS_ENDED, Seal, SealLock, lock_seal, read_seal
from fairdeal.competition.contests.tables import seals
from fairdeal.play.games.game import Game
from fairdeal.play.games.integrity import is_sound
from fairdeal.play.games.lookup import expire
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.play.games.tables import games
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import Query

PLAYERS_PER_STEP = 50

log = logging.getLogger(__name__)

Finish: TypeAlias = Callable[[SealLock], None]


class Kind(NamedTuple):
    """What is particular to challenges, or to matches."""

    on_games_ended: Callable[[SealLock, Sequence[Game]], None]
    """Runs in the transaction that ends them."""
    on_batch_checked: Callable[[SealLock, Sequence[Game], Sequence[str]], None] = lambda lock, sound, damaged: None
    """Runs once for each batch of games as they ended: those that hold, and the ids of those that do not."""
    prepare_finish: Callable[[Node, str], Finish | None] = lambda node, contest_id: lambda lock: None
    """Does the slow part with no lock held, and gives the last write, which runs once. None if it is too soon."""


class Contests:
    def __init__(self, kinds: Mapping[str, Kind], select_games: Query) -> None:
        self._kinds, self.select_games = kinds, select_games
        self.select_game = select_games.where(games.c.id == bindparam("key"))

    def lock(self, connection: Connection, contest_id: str) -> Callable[[Sequence[Game]], None]:
        lock = lock_seal(connection, contest_id)
        return partial(self._kinds[lock.seal.kind].on_games_ended, lock)

    def settle(self, node: Node, contest_id: str, steps: int | None = None) -> bool:
        for taken in paced(count()):
            with node.db.read() as connection:
                seal = read_seal(connection, contest_id)
            if seal is None or not seal.needs_settling:
                break
            if not seal.opened:
                _open(node, contest_id)
            if taken == steps:
                return True
            if taken > 1:  # A small contest is done by now.
                node.db.checkpoint()
            if self._step(node, seal) and steps is not None:
                break
        return False

    def _step(self, node: Node, seal: Seal) -> bool:
        """Take the next step, and say whether there is no call for another: it was the last, or a rival took it."""
        kind = self._kinds[seal.kind]
        sound, damaged, last_player = _check_next_batch(node, seal)
        finish = None if last_player else kind.prepare_finish(node, seal.id)
        if not last_player and not finish:
            return False
        with node.db.write() as connection:
            lock = lock_seal(connection, seal.id)
            if lock.seal.settled or lock.seal.checked_up_to != seal.checked_up_to:
                return True
            if finish:
                finish(lock)
                lock.change(settled=True)
            else:
                kind.on_batch_checked(lock, sound, damaged)
                lock.change(checked_up_to=last_player)
        return finish is not None


def contests_to_settle(connection: Connection) -> Sequence[str]:
    """Those that have ended, read or not, oldest first."""
    due = select(seals.c.id).where(~seals.c.settled, HAS_ENDED)
    return connection.scalars(due.order_by(seals.c.ends_at)).all()


def _open(node: Node, contest_id: str) -> None:
    with node.db.write() as connection:
        lock = lock_seal(connection, contest_id)
        if lock.seal.has_ended and not lock.seal.opened:
            lock.open()


def _check_next_batch(node: Node, seal: Seal) -> tuple[list[Game], list[str], str | None]:
    """The next players' games as they ended, the ids of any that are damaged, and the last of those players."""
    batch = _read_next_batch(node, seal)
    if expire(node, [game for game in batch if game.status == "playing"]):
        batch = _read_next_batch(node, seal)
    sound, damaged = [], []
    for game in paced(batch):
        if _holds(node, game, seal):
            sound.append(game)
        else:
            log.error("game %s does not match its receipt, and its contest is settled without it", game.id)
            damaged.append(game.id)
    return sound, damaged, max((game.player_id for game in batch), default=None)


def _read_next_batch(node: Node, seal: Seal) -> list[Game]:
    unchecked = seal.covers & (games.c.player_id > seal.checked_up_to)
    players = select(games.c.player_id).where(unchecked).distinct().order_by(games.c.player_id).limit(PLAYERS_PER_STEP)
    with node.db.read() as connection:
        batch = select(*GAME_COLUMNS).where(seal.covers, games.c.player_id.in_(connection.scalars(players).all()))
        return [Game._make(row) for row in connection.execute(batch)]


def _holds(node: Node, game: Game, seal: Seal) -> bool:
    try:
        return is_sound(node.keyring, game) and game.status != "playing"
    except Problem:
        # This node lacks the game's key, so it leaves the verdict to one that has it. After a day, none has.
        if seal.now < (seal.opened_at or seal.now) + DAY:
            raise
        return False
