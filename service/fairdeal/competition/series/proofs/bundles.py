"""Bundles: all that a stranger needs to check a whole leaderboard, a line at a time."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Select, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.proofs.certificates import checked_batches
from fairdeal.competition.series.tables import checked_attempts, exclusions, placings, tallies
from fairdeal.play.games.game import Game, LogEntry
from fairdeal.play.games.history import record_of
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.play.games.tables import entries, games
from fairdeal.records.certificates import (
    BOARD_TYPE,
    Board,
    Exclusion,
    Merit,
    bundle_format,
    certificate_hash,
    merit_of,
    ranks_of,
)
from fairdeal.records.chain import Record
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.web.replies import Json

_GAMES_PER_READ = 20

log = logging.getLogger(__name__)


def bundle(node: Node, challenge: Challenge) -> Iterator[Json]:
    """Refuses at once if it must. The board is read at one moment, so an exclusion made meanwhile cannot tear it."""
    if not challenge.seal.opened:
        raise Problem("sealed", "A bundle shows the deal and every attempt, which are sealed until the close.")
    if challenge.certificate is None:
        raise Problem("busy", "This challenge is still being certified. Try again shortly.", retry_after=1)
    with node.db.snapshot() as connection:
        now = read_clock(connection)
        excluded = connection.execute(select(exclusions).filter_by(challenge_id=challenge.id).order_by("game_id")).all()
        counts = connection.execute(select(tallies).filter_by(challenge_id=challenge.id))
        finishers = Counter({(row.score, row.tiebreak): row.finishers for row in counts})
        finishers.subtract((row.score, row.tiebreak) for row in connection.execute(_damaged_placings(challenge.id)))
    board = Board(
        certificate_hash=certificate_hash(challenge.certificate),
        exclusions=[
            Exclusion(game_id=row.game_id, by=row.by, reason=row.reason, at=format_time(row.at)) for row in excluded
        ],
        issued_at=format_time(now),
    )
    return _lines(node, challenge, board, ranks_of(finishers))


def _damaged_placings(challenge_id: str) -> Select[int, int]:
    """They keep their places on the leaderboard, but are not in the bundle, whose ranks must follow from what is."""
    damaged = select(checked_attempts.c.game_id).filter_by(challenge_id=challenge_id, head=None)
    return select(placings.c.score, placings.c.tiebreak).where(placings.c.game_id.in_(damaged))


def _lines(node: Node, challenge: Challenge, board: Board, ranks: Mapping[Merit, int]) -> Iterator[Json]:
    yield {
        "format": bundle_format(challenge.terms()),
        "certificate": challenge.certificate,
        "deal": challenge.read_deal(),
    }
    excluded = {
        one["game_id"]: {"by": one["by"], "reason": one["reason"], "at": one["at"]} for one in board["exclusions"]
    }
    for rows in checked_batches(node.db, challenge.id, _GAMES_PER_READ):
        for record in _records(node.db, [game_id for game_id, head in rows if head]):
            merit = merit_of(**record["result"], place_expired=challenge.place_expired)
            exclusion = excluded.get(record["header"]["game_id"])
            yield {
                "record": record,
                "rank": ranks.get(merit) if merit and not exclusion else None,
                "excluded": exclusion,
            }
    yield {"board": node.keyring.sign_document(board, BOARD_TYPE)}


def _records(db: Database, game_ids: Sequence[str]) -> Iterator[Record]:
    """As they are stored now. Judging them is for the reader, who will miss any that is gone or cannot be written."""
    logs: defaultdict[str, list[LogEntry]] = defaultdict(list)
    logged = select(entries.c.game_id, *entries.c[LogEntry._fields]).where(entries.c.game_id.in_(game_ids))
    with db.read() as connection:
        rows = connection.execute(select(*GAME_COLUMNS).where(games.c.id.in_(game_ids)).order_by(games.c.id)).all()
        for game_id, *entry in connection.execute(logged.order_by(entries.c.game_id, entries.c.seq)):
            logs[game_id].append(LogEntry._make(entry))
    for game in map(Game._make, rows):
        try:
            yield record_of(game, logs[game.id])
        except (Problem, TypeError, ValueError, OverflowError):
            log.error("game %s cannot be read, and is missing from its challenge's bundle", game.id)
