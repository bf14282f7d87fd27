"""Loads games for requests and streams. The first read after a game's deadline writes the expiry to its log."""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, func, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.engine import EXPIRE
from fairdeal.play.games.game import CASUAL, Game, corrupt, extend, is_sound, require_sound
from fairdeal.play.games.store import LoadedGame, write_endings
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import game_view, require_unsealed
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import NOW
from fairdeal.runtime.web.streams.channels import Snapshot, Topic

OVERDUE = (games.c.status == "playing") & (games.c.deadline <= NOW)

_OVERDUE_PER_READ = 200
_EXPIRIES_PER_COMMIT = 25

log = logging.getLogger(__name__)


def find_game(node: Node, game_id: str) -> LoadedGame:
    """Load a game, expiring it if overdue. Raises `not_found`, or `corrupt_game` if it does not match its receipt."""
    while row := node.db.look_up(node.contests.select_game, game_id):
        found = LoadedGame.of(row)
        require_sound(node.keyring, found.game)
        if _catch_up(node, [found]):
            continue
        if found.is_overdue:  # Expiring the game failed, so its log has been edited.
            raise corrupt(found.game)
        return found
    raise not_found("game")


def find_unsealed_game(node: Node, game_id: str) -> Game:
    """Load a game for a reply that shows its deal. Raises `sealed` while the deal is secret."""
    found = find_game(node, game_id)
    require_unsealed(found)
    return found.game


def find_own_game(node: Node, game_id: str, player_id: str) -> LoadedGame:
    found = find_game(node, game_id)
    if found.game.player_id != player_id:
        raise Problem("forbidden", "This game is another player's.")
    return found


def find_games(node: Node, statement: AnySelect) -> list[LoadedGame]:
    """Load the games that a statement built on `node.contests.select_games` selects, expiring overdue ones."""
    while True:
        found = [LoadedGame.of(row) for row in node.db.rows(statement)]
        if not _catch_up(node, found):
            return found


def expire_overdue(node: Node, which: ColumnElement[bool]) -> None:
    """Expire the overdue games that match `which`. Call this before counting or filtering games by status."""
    batch = node.contests.select_games.where(which, OVERDUE).order_by(games.c.id).limit(_OVERDUE_PER_READ)
    # A game that `find_games` leaves overdue is damaged. Page past damaged games, or they would fill every batch.
    damaged = find_games(node, batch)
    while len(damaged) == _OVERDUE_PER_READ:
        damaged = find_games(node, batch.where(games.c.id > damaged[-1].game.id))


def expire(node: Node, overdue: Sequence[Game]) -> bool:
    """Write the expiry of each overdue game, and return whether the caller should reload any of them.

    A game that was edited in SQL is logged and skipped, so that its player's lists and its contest still work.
    """
    by_contest: defaultdict[str | None, list[Game]] = defaultdict(list)
    for game in sorted(overdue, key=lambda game: game.id):
        if _can_expire(node, game):
            by_contest[game.contest_id].append(game)
    groups = (
        sound[start : start + _EXPIRIES_PER_COMMIT]
        for sound in by_contest.values()
        for start in range(0, len(sound), _EXPIRIES_PER_COMMIT)
    )
    expired = sum(_expire_together(node, group) for group in groups)
    for challenge_id in {game.challenge_id for game in overdue if game.challenge_id}:
        node.contests.await_counting(node, challenge_id)
    return expired > 0


def _catch_up(node: Node, loaded: Sequence[LoadedGame]) -> bool:
    """Unseal the games of contests that have ended, and expire overdue games.

    Returns whether the caller should reload.
    """
    due = {one.game.contest_id for one in loaded if one.seal_is_due and one.game.contest_id}
    for contest_id in due:
        node.contests.open_seal(node, contest_id)
    overdue = [one.game for one in loaded if one.is_overdue]
    return (bool(overdue) and expire(node, overdue)) or bool(due)


def _can_expire(node: Node, game: Game) -> bool:
    with suppress(Problem):
        if is_sound(node.keyring, game):
            return True
        log.error("game %s does not match its receipt, and was not expired", game.id)
    return False


def _expire_together(node: Node, group: Sequence[Game]) -> int:
    expired = [extend(node.keyring, game, [game.state().act(EXPIRE)], game.deadline or 0) for game in group]
    try:
        with node.db.write() as connection:
            write_endings(node, connection, expired)
    except Problem:
        if len(group) > 1:
            return sum(_expire_together(node, [game]) for game in group)
        log.error("game %s has a longer log than its row says, and was not expired", group[0].id)
        return 0
    return len(group)


# Streams load games grouped by contest. A contest's games all expire at once, and grouping keeps that slow step from
# delaying other streams.
_SEAL = func.coalesce(games.c.challenge_id, games.c.match_id)


def game_topic(node: Node) -> Topic:
    return Topic("game", _changed, partial(_states, node), _SEAL)


def _changed(game_id: ColumnElement[str], seen: ColumnElement[int]) -> Select[str]:
    return select(games.c.id).where(games.c.id == game_id, (games.c.version > seen) | OVERDUE)


def _states(node: Node, ids: Collection[str]) -> dict[str, Snapshot | Problem]:
    wanted = node.contests.select_games.where(games.c.id.in_(ids))
    return {found.game.id: _state(node, found) for found in find_games(node, wanted)}


def _state(node: Node, found: LoadedGame) -> Snapshot | Problem:
    game = found.game
    try:
        require_sound(node.keyring, game)
    except Problem as problem:  # One game must not stop the others that are loaded with it.
        return problem
    if found.is_overdue:  # Expiring the game failed, so its log has been edited.
        return corrupt(game)
    may_go_on = game.status == "playing" or (game.status == "lost" and game.mode == CASUAL)
    return Snapshot(game.version, not may_go_on, orjson.dumps(game_view(found, None)))
