"""Finding games as they stand now. There is no scheduler: whoever meets a deadline first logs what it brings."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Select

from fairdeal.engine import EXPIRE
from fairdeal.games.game import corrupt
from fairdeal.games.seals import open_if_due
from fairdeal.games.store import SELECT_GAMES, LoadedGame, Overtaken, append, read_game
from fairdeal.node import Node
from fairdeal.problems import Problem, not_found
from fairdeal.storage.tables import NOW, games

OVERDUE = (games.c.status == "playing") & (games.c.deadline <= NOW)

log = logging.getLogger(__name__)


def find_game(node: Node, game_id: str) -> LoadedGame:
    """One game, checked against its receipt."""
    while True:
        found = read_game(node.db, game_id)
        if found is None:
            raise not_found("game")
        if not found.game.is_intact(node.keyring):
            raise corrupt(found.game)
        if _catch_up(node, [found]):
            continue
        if found.is_overdue:  # Its log would not take the expiry.
            raise corrupt(found.game)
        return found


def find_own_game(node: Node, game_id: str, player_id: str) -> LoadedGame:
    found = find_game(node, game_id)
    if found.game.player_id != player_id:
        raise Problem("forbidden", "This game is another player's.")
    return found


def find_games(node: Node, statement: Select[*tuple[Any, ...]]) -> list[LoadedGame]:
    """The games that a narrowing of SELECT_GAMES gives."""
    while True:
        with node.db.read() as connection:
            found = [LoadedGame.of(row) for row in connection.execute(statement)]
        if not _catch_up(node, found):
            return found


def expire_overdue(node: Node, which: ColumnElement[bool]) -> None:
    """Call before counting or filtering games by status."""
    find_games(node, SELECT_GAMES.where(which, OVERDUE))


def _catch_up(node: Node, found: Iterable[LoadedGame]) -> bool:
    """Expire games and open seals whose time has come, and say whether there were any."""
    due_seals, expired = set(), False
    for one in found:
        if one.seal and one.seal.is_due and one.game.seal_id:
            due_seals.add(one.game.seal_id)
        if one.is_overdue:
            expired |= _expire(node, one)
    for seal_id in due_seals:
        open_if_due(node.db, seal_id)
    return expired or bool(due_seals)


def _expire(node: Node, found: LoadedGame) -> bool:
    game = found.game
    assert game.deadline is not None
    # One edited game must not take its player's lists or its match down with it.
    with suppress(Problem):
        if game.is_intact(node.keyring):
            with suppress(Overtaken):
                append(node, game, [game.state().act(EXPIRE)], game.deadline)
            return True
    log.error("game %s does not match its receipt, and was not expired", game.id)
    return False
