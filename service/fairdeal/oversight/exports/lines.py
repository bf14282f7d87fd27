"""The lines of an export. Rows are read a batch at a time, and no connection is held while the reader is awaited."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Row, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.tables import rulings
from fairdeal.oversight.exports.personal_data import HOLDINGS
from fairdeal.play.games import history
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import game_view, may_see_play
from fairdeal.play.players.accounts import Player
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import Statement, beyond
from fairdeal.runtime.web.replies import Json

BATCH = 200


def export_lines(node: Node, player: Player, viewer_id: str | None) -> Iterator[Json]:
    yield {"player": player.full_view()}
    counts = {"games": 0, "damaged": 0}
    order = (games.c.created_at, games.c.id)
    for game in _rows(node.db, select(*order).where(games.c.player_id == player.id), order):
        counts["games"] += 1
        try:
            yield from _game_lines(node, game.id, viewer_id)
        except Problem as problem:
            if problem.code != "corrupt_game":
                raise
            counts["damaged"] += 1
            yield {"damaged": {"game_id": game.id, "detail": problem.detail}}
    theirs = select(rulings).join(games).where(games.c.player_id == player.id)
    for ruling in _rows(node.db, theirs, tuple(rulings.primary_key)):
        yield {
            "ruling": {
                "game_id": ruling.game_id,
                "by": ruling.by,
                "reason": ruling.reason,
                "at": format_time(ruling.at),
            }
        }
    for kind, owner, key, view in HOLDINGS:
        for row in _rows(node.db, select(owner.table).where(owner == player.id), key):
            yield {kind: view(row)}
    yield {"end": counts}


def _game_lines(node: Node, game_id: str, viewer_id: str | None) -> list[Json]:
    found = find_game(node, game_id)
    if not may_see_play(found, viewer_id):
        return [{"game": game_view(found, viewer_id)}]
    log = history.read_log(node.db, found.game)
    if not found.sealed:
        return [{"record": history.record_of(node.keyring, found.game, log)}]
    entries = [history.public_entry(entry) for entry in log]
    return [{"game": game_view(found, viewer_id)}, {"log": {"game_id": game_id, "entries": entries}}]


def _rows(db: Database, statement: Statement, key: tuple[Column[Any], ...]) -> Iterator[Row[*tuple[Any, ...]]]:
    last = None
    while True:
        with db.read() as connection:
            batch = connection.execute(beyond(statement, key, last).limit(BATCH)).all()
        yield from batch
        if len(batch) < BATCH:
            return
        last = [batch[-1]._mapping[column] for column in key]
