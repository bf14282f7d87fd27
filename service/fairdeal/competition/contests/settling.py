"""*Settling* makes the result of an ended contest (a challenge or match) final.

It opens the contest's seal, which reveals the deals. It then checks the games in batches, expiring any still in play,
and lastly runs the final step for that kind of contest. Each step commits its progress under the seal's lock. So any
process can take the next step, no step runs twice, and a crash loses one step at most.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, case, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import HAS_ENDED, Seal, SealLock, lock_seal, read_seal
from fairdeal.competition.contests.tables import seals
from fairdeal.play.games.game import Game, is_sound
from fairdeal.play.games.lookup import expire
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.play.games.tables import games
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import AnySelect

PLAYERS_PER_STEP = 200

log = logging.getLogger(__name__)

Finish: TypeAlias = Callable[[SealLock], None]


class Kind(NamedTuple):
    """The settling callbacks that differ between challenges and matches."""

    on_batch_checked: Callable[[SealLock, Sequence[Game], Sequence[str]], None]
    """Called once for each batch of checked games, with the valid games and the ids of the damaged ones."""
    prepare_finish: Callable[[Node, str], Finish | None]
    """Does the slow work with no lock held. Returns the function that writes the result, or None to try later."""


class Contests:
    """The implementation of `runtime.node.Contests`, where each method is described."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        select_games: AnySelect,
        on_round_ended: Callable[[SealLock], None],
        await_counting: Callable[[Node, str], None],
    ) -> None:
        self._kinds, self._on_round_ended = kinds, on_round_ended
        self.select_games, self.await_counting = select_games, await_counting
        self.select_game = select_games.where(games.c.id == bindparam("key"))

    def lock_match(self, connection: Connection, match_id: str) -> Callable[[], None]:
        return partial(self._on_round_ended, lock_seal(connection, match_id))

    def open_seal(self, node: Node, contest_id: str) -> None:
        with node.db.write() as connection:
            lock = lock_seal(connection, contest_id)
            if lock.seal.has_ended and not lock.seal.opened:
                lock.open()

    def settle(self, node: Node, contest_id: str) -> None:
        while self.take_step(node, contest_id):
            pass

    def take_step(self, node: Node, contest_id: str) -> bool:
        seal = read_seal(node.db, contest_id)
        if seal is None or not seal.needs_settling:
            return False
        if not seal.opened:
            self.open_seal(node, contest_id)
        kind = self._kinds[seal.kind]
        sound, damaged, last_player = _check_next_batch(node, seal)
        finish = None if last_player else kind.prepare_finish(node, seal.id)
        if not last_player and not finish:
            return False
        with node.db.write() as connection:
            lock = lock_seal(connection, seal.id)
            if lock.seal.settled or lock.seal.checked_up_to != seal.checked_up_to:
                return True  # Another process has taken this step.
            if finish:
                finish(lock)
                lock.change(settled=True)
            else:
                kind.on_batch_checked(lock, sound, damaged)
                lock.change(checked_up_to=last_player)
        return True


def contests_to_settle(connection: Connection) -> dict[str, int]:
    """Return {contest id: time it ended} for the contests that have ended but are not settled, oldest first."""
    ended_at = case((seals.c.opened_at < seals.c.ends_at, seals.c.opened_at), else_=seals.c.ends_at)
    due = select(seals.c.id, ended_at).where(~seals.c.settled, HAS_ENDED)
    return dict(connection.execute(due.order_by(ended_at)).all())


def _check_next_batch(node: Node, seal: Seal) -> tuple[list[Game], list[str], str | None]:
    """Expire the next batch of games and check their receipts.

    Returns the valid games, the ids of damaged ones, and the player id to resume after (None if no games were left).
    """
    batch = _read_next_batch(node, seal)
    if expire(node, [game for game in batch if game.status == "playing"]):
        batch = _read_next_batch(node, seal)
    sound, damaged = [], []
    for game in batch:
        if _is_certifiable(node, game, seal):
            sound.append(game)
        else:
            log.error("game %s does not match its receipt, and its contest is settled without it", game.id)
            damaged.append(game.id)
    return sound, damaged, max((game.player_id for game in batch), default=None)


def _read_next_batch(node: Node, seal: Seal) -> list[Game]:
    unchecked = seal.covers & (games.c.player_id > seal.checked_up_to)
    players = select(games.c.player_id).where(unchecked).distinct().order_by(games.c.player_id).limit(PLAYERS_PER_STEP)
    batch = select(*GAME_COLUMNS).where(seal.covers, games.c.player_id.in_(node.db.scalars(players)))
    return [Game._make(row) for row in node.db.execute(batch)]


def _is_certifiable(node: Node, game: Game, seal: Seal) -> bool:
    try:
        return is_sound(node.keyring, game) and game.status != "playing"
    except Problem:
        # This node lacks the key that signed the game. Leave it for a day to a node that has the key, and only then
        # count it as damaged.
        if seal.now < (seal.opened_at or seal.now) + DAY:
            raise
        return False
