"""Builds a challenge's *bundle*: a JSON Lines file with everything needed to verify its leaderboard."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Select, bindparam, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.proofs.certificates import read_checked
from fairdeal.competition.series.tables import checked_attempts, exclusions, placings, tallies
from fairdeal.play.games.game import Game
from fairdeal.play.games.history import read_logs, record_of
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.play.games.tables import games
from fairdeal.records import certificates
from fairdeal.records.certificates import Board, Exclusion, Merit
from fairdeal.records.chain import Record
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import read_clock
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caching import etag_of

_GAMES_PER_READ = 50

_GAMES = select(*GAME_COLUMNS).where(games.c.id.in_(bindparam("ids", expanding=True))).order_by(games.c.id)

log = logging.getLogger(__name__)


class Bundle(NamedTuple):
    lines: Iterator[Json]
    etag: str
    """A hash that changes with anything in the bundle except the time of its signature."""


def bundle(node: Node, challenge: Challenge, series_name: str) -> Bundle:
    """Return a closed challenge's bundle. Raises `sealed` or `busy` at once if it is not ready, never while streaming.

    Exclusions and ranks are read in one snapshot, so they agree even if an exclusion is made meanwhile.
    """
    if not challenge.seal.opened:
        raise Problem("sealed", "A bundle shows the deal and every attempt, which are sealed until the close.")
    if challenge.certificate is None:
        raise Problem("busy", "This challenge is still being certified. Try again shortly.", retry_after=1)
    with node.db.snapshot() as connection:
        now, excluded = read_clock(connection), read_exclusions(connection, exclusions.c.challenge_id == challenge.id)
        counts = connection.execute(select(tallies).filter_by(challenge_id=challenge.id))
        finishers = Counter({(row.score, row.tiebreak): row.finishers for row in counts})
        finishers.subtract((row.score, row.tiebreak) for row in connection.execute(_damaged_placings(challenge.id)))
    board = Board(
        certificate_hash=certificates.certificate_hash(challenge.certificate),
        exclusions=list(excluded.values()),
        issued_at=format_time(now),
        series_name=series_name,
    )
    etag = etag_of(orjson.dumps([{**board, "issued_at": None}, node.keyring.jwk_set()]))
    return Bundle(_lines(node, challenge, board, certificates.ranks_of(finishers)), etag)


def read_exclusions(connection: Connection, which: ColumnElement[bool]) -> dict[str, Exclusion]:
    rows = connection.execute(select(exclusions).where(which).order_by(exclusions.c.game_id))
    return {
        row.game_id: Exclusion(game_id=row.game_id, by=row.by, reason=row.reason, at=format_time(row.at))
        for row in rows
    }


def without_id(exclusion: Exclusion | None) -> Json | None:
    """Return an exclusion without its `game_id`, which the record on the same line already gives."""
    return exclusion and {name: value for name, value in exclusion.items() if name != "game_id"}


def _damaged_placings(challenge_id: str) -> Select[int, int]:
    """Select the leaderboard scores of damaged games.

    The bundle omits those games, so its ranks must not count them.
    """
    damaged = select(checked_attempts.c.game_id).filter_by(challenge_id=challenge_id, head=None)
    return select(placings.c.score, placings.c.tiebreak).where(placings.c.game_id.in_(damaged))


def _lines(node: Node, challenge: Challenge, board: Board, ranks: Mapping[Merit, int]) -> Iterator[Json]:
    opening = {"format": certificates.bundle_format(challenge.terms()), "certificate": challenge.certificate}
    yield {**opening, "deal": challenge.read_deal()}
    excluded = {exclusion["game_id"]: exclusion for exclusion in board["exclusions"]}
    sound = (game_id for game_id, head in read_checked(node.db, challenge.id) if head)
    while game_ids := list(islice(sound, _GAMES_PER_READ)):
        for record in read_records(node, game_ids):
            merit = certificates.merit_of(**record["result"], place_expired=challenge.place_expired)
            exclusion = without_id(excluded.get(record["header"]["game_id"]))
            rank = ranks.get(merit) if merit and not exclusion else None
            yield {"record": record, "rank": rank, "excluded": exclusion}
    yield {"board": node.keyring.sign(board, certificates.BOARD_TYPE)}


def read_records(node: Node, game_ids: Sequence[str]) -> Iterator[Record]:
    """Yield the games' records as stored, unverified.

    A missing or unreadable game is skipped, and a verifier then reports it as missing.
    """
    with node.db.read() as connection:
        rows = connection.execute(_GAMES, {"ids": game_ids}).all()
        logs = read_logs(connection, game_ids)
    for game in map(Game._make, rows):
        try:
            record = record_of(node.keyring, game, logs.get(game.id, ()))
        except (Problem, TypeError, ValueError, OverflowError):
            log.error("game %s cannot be read, and is missing from a bundle or a proof", game.id)
        else:
            yield record
