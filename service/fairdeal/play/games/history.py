"""Rebuilds a game's past from its log.

The loops pause to let other requests run, so never call them in a transaction.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from sqlalchemy import Connection, bindparam, select

from fairdeal.common.pacing import paced
from fairdeal.common.times import format_time
from fairdeal.engine import Refusal, State, moves_that_stand
from fairdeal.play.games.game import Game, LogEntry, corrupt
from fairdeal.play.games.store import read_entries
from fairdeal.play.games.tables import entries
from fairdeal.records.chain import Entry, Record, digest, next_head, record_format
from fairdeal.records.keys import Keyring
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.limits import REPLAYS

_ENTRIES_PER_QUERY = 250
_STATES_KEPT = 20

_LOGS = select(entries).where(entries.c.game_id.in_(bindparam("ids", expanding=True))).order_by(*entries.primary_key)
StoredEntry: TypeAlias = tuple[int, int, str, str]
"""The values of a LogEntry. A bundle reads millions, and plain tuples are quicker to make."""
Logs: TypeAlias = dict[str, list[StoredEntry]]


def read_log_for(node: Node, game: Game, asker: str) -> list[LogEntry]:
    """Read a game's log, and charge its length to the rate limit of `asker`, a player id or network address."""
    node.limiter.spend(REPLAYS, asker, game.version)
    return read_log(node.db, game)


def read_log(db: Database, game: Game) -> list[LogEntry]:
    """Read a game's whole log. Raises `corrupt_game` unless its hash chain ends at the game's signed `head`."""
    log: list[LogEntry] = []
    for first in paced(range(1, game.version + 1, _ENTRIES_PER_QUERY)):
        log += read_entries(db, game.id, first, min(first + _ENTRIES_PER_QUERY - 1, game.version))
    head = digest(game.header())
    try:
        for seq, at, action, stored_hash in paced(log):
            head = next_head(head, seq, format_time(at), action)
            if head != stored_hash:
                raise corrupt(game)
    except (TypeError, ValueError, OverflowError):
        raise corrupt(game) from None
    if head != game.head:
        raise corrupt(game)
    return log


def state_after(game: Game, log: Sequence[LogEntry], undos: int = 1) -> State:
    """Return the state after `log`, with enough history for `undos` undos. Moves that were undone are not replayed."""
    state = State.deal(game.rules, game.read_deal())
    actions = [entry.action for entry in log]
    try:
        moves = moves_that_stand(actions[:-1])
        for done, (_, move) in enumerate(paced(moves), start=1):
            state = state.move(move)
            # Each state links to the one before. Cut the chain, or freeing thousands at once would stall the worker.
            if done % _STATES_KEPT == 0 and len(moves) - done > undos:
                state = replace(state, before_move=None)
        return state.act(actions[-1]) if actions else state
    except Refusal:
        raise corrupt(game) from None


def entries_with_states(
    game: Game, log: Sequence[LogEntry], after: int, count: int
) -> Iterator[tuple[LogEntry, State]]:
    state = state_after(game, log[:after], undos=count)
    for entry in paced(log[after : after + count]):
        state = state.act(entry.action)
        yield entry, state


def as_it_stood(game: Game, log: Sequence[LogEntry], version: int) -> Game:
    at, head = (log[version - 1].at, log[version - 1].hash) if version else (game.created_at, digest(game.header()))
    return game.as_of(state_after(game, log[:version]), version, at, head)


def public_entries(log: Iterable[StoredEntry]) -> list[Entry]:
    return [{"seq": seq, "at": format_time(at), "action": action, "hash": head} for seq, at, action, head in log]


def record_of(keyring: Keyring, game: Game, log: Iterable[StoredEntry]) -> Record:
    """Build a game's record. The `log` is not checked here: `read_log` has done so, or else a verifier will."""
    deal = game.read_deal()
    return {
        "format": record_format(deal),
        "header": game.header(),
        "deal": deal,
        "log": public_entries(log),
        "result": {"status": game.status, "score": game.score, "move_count": game.move_count},
        "receipt": keyring.renewed(game.receipt),
    }


def read_logs(connection: Connection, game_ids: Sequence[str]) -> Logs:
    """Read the stored logs of many games in one statement, and return them by game id."""
    with connection.execute(_LOGS, {"ids": game_ids}) as result:
        logged = result.cursor.fetchall()  # Making SQLAlchemy's rows would add a seventh to the cost of a bundle.
    return {game_id: [row[1:] for row in its_rows] for game_id, its_rows in groupby(logged, itemgetter(0))}
