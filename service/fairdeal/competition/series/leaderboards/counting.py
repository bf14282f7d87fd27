"""*Counting* an attempt adds its result to the leaderboard, the standings, the streaks and the feed of events.

The request that ends an attempt only commits the game and a row in `uncounted_attempts`, without the series' lock. One
transaction under that lock then counts all the waiting attempts, with one statement per table. So the busier a
challenge is, the less each attempt costs. The job process counts any attempts that a killed worker left behind.
"""

import threading
import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.rank_bands import add_to_counts
from fairdeal.competition.series.challenge import Attempt, read_challenge
from fairdeal.competition.series.events import Event, add_events, attempt_event
from fairdeal.competition.series.exclusions.grounds import MAY_BE_EXCLUDED, grounds_against, note_exclusion
from fairdeal.competition.series.hosting.activity import count_endings
from fairdeal.competition.series.leaderboards import standings, streaks
from fairdeal.competition.series.proofs.trees import outdate_trees
from fairdeal.competition.series.series import SeriesLock, lock_series
from fairdeal.competition.series.tables import challenges, placings, tallies
from fairdeal.play.games.game import Game
from fairdeal.play.games.store import MOST_COUNTED_AT_ONCE, UNCOUNTED, take_uncounted
from fairdeal.play.games.tables import games, uncounted_attempts
from fairdeal.play.players.tables import players
from fairdeal.records.certificates import merit_of
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database

_LONGEST_WAIT_SECONDS = 5

_ATTEMPTS = (
    select(*games.c["id", "player_id", "challenge_id", "status", "score", "move_count", "created_at", "updated_at"])
    .add_columns(*challenges.c["date", "place_expired"], challenges.c.certificate.is_not(None))
    .add_columns(exists().where(placings.c.game_id == games.c.id), MAY_BE_EXCLUDED)
    .select_from(games.join(challenges).join(players, players.c.id == games.c.player_id))
    .where(games.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(games.c.updated_at, games.c.id)
)
_ADD_PLACINGS = insert(placings)
_SERIES_IF_UNCOUNTED = select(challenges.c.series_id).where(
    challenges.c.id == bindparam("challenge"), UNCOUNTED.exists()
)


class Placing(NamedTuple):
    challenge_id: str
    score: int
    tiebreak: int
    elapsed_ms: int
    game_id: str


@dataclass
class _Finishers:
    lock: threading.Lock = field(default_factory=threading.Lock)
    counted_until: int = 0
    """When the last successful count began. It covered every attempt that had been committed by then."""


class Counting:
    """Lets one request in each process count a challenge's attempts, while the others wait without a connection."""

    def __init__(self) -> None:
        self._by_challenge: WeakValueDictionary[str, _Finishers] = WeakValueDictionary()

    def wait(self, node: Node, challenge_id: str) -> None:
        finishers, arrived = self._by_challenge.setdefault(challenge_id, _Finishers()), time.perf_counter_ns()
        if not finishers.lock.acquire(timeout=_LONGEST_WAIT_SECONDS):
            raise Problem("busy", "The game is saved, but not yet counted. Repeat the request.", retry_after=1)
        try:
            if finishers.counted_until <= arrived:
                began = time.perf_counter_ns()
                count_ended_attempts(node.db, challenge_id)
                finishers.counted_until = began
        finally:
            finishers.lock.release()


def challenges_to_count(connection: Connection) -> dict[str, int]:
    """Return {challenge id: when its oldest uncounted attempt ended}."""
    notes = uncounted_attempts.c
    oldest = select(notes.challenge_id, func.min(notes.ended_at)).group_by(notes.challenge_id)
    return dict(connection.execute(oldest).all())


def count_ended_attempts(db: Database, challenge_id: str) -> None:
    game_ids: Sequence[str] | None = None
    while game_ids is None or len(game_ids) == MOST_COUNTED_AT_ONCE:
        series_id = db.scalar(_SERIES_IF_UNCOUNTED, {"challenge": challenge_id})
        if series_id is None:
            return
        with db.write() as connection:
            lock = lock_series(connection, series_id)
            if game_ids := take_uncounted(connection, challenge_id):
                recount(lock, game_ids, have_just_ended=True)


def recount(lock: SeriesLock, game_ids: Collection[str], *, have_just_ended: bool = False) -> None:
    """Update exclusions, leaderboards, standings, streaks and events to match these attempts.

    Safe to repeat, except that `have_just_ended` must be passed only once for each attempt.
    """
    connection = lock.connection
    happened, added, removed = list[Event](), dict[Attempt, Placing](), dict[Attempt, Placing]()
    attempts = [Attempt._make(row) for row in connection.execute(_ATTEMPTS, {"ids": list(game_ids)})]
    count_endings(connection, attempts if have_just_ended else [])
    for attempt in attempts:
        grounds = None
        if attempt.may_be_excluded:  # Rare, so the statements in this branch need not be batched.
            grounds = grounds_against(connection, read_challenge(connection, attempt.challenge_id), attempt)
            if change := note_exclusion(lock, attempt, grounds):
                happened += change
                outdate_trees(lock, date.fromisoformat(attempt.date))
        if have_just_ended:
            result = {"status": attempt.status, "score": attempt.score, "move_count": attempt.move_count}
            happened.append(attempt_event("attempt.finished", attempt, **result))
        earned = earned_placing(attempt, excluded=grounds is not None, place_expired=attempt.place_expired)
        if earned and not attempt.is_placed:
            added[attempt] = earned
        elif attempt.is_placed and not earned:
            stored = connection.execute(delete(placings).filter_by(game_id=attempt.id).returning(placings)).one()
            removed[attempt] = Placing._make(stored)
    if added:
        connection.execute(_ADD_PLACINGS, [placing._asdict() for placing in added.values()])
    _follow_placings(lock, added, +1)
    _follow_placings(lock, removed, -1)
    add_events(lock, happened)


def earned_placing(game: Game | Attempt, *, excluded: bool, place_expired: bool) -> Placing | None:
    merit = merit_of(game.status, game.score, game.move_count, place_expired=place_expired)
    if game.challenge_id is None or merit is None or excluded:
        return None
    return Placing(game.challenge_id, *merit, game.updated_at - game.created_at, game.id)


def _follow_placings(lock: SeriesLock, changed: dict[Attempt, Placing], sign: int) -> None:
    if not changed:
        return
    # A game that was damaged at the close, and has since been repaired, is placed after its certificate.
    for day in {attempt.date for attempt in changed if attempt.is_certified}:
        outdate_trees(lock, date.fromisoformat(day))
    merits = Counter(placing[:3] for placing in changed.values())
    add_to_counts(lock.connection, tallies.c.finishers, {merit: sign * count for merit, count in merits.items()})
    days = {attempt: date.fromisoformat(attempt.date) for attempt in changed}
    standings.count(lock, [(one.player_id, days[one], placing.score) for one, placing in changed.items()], sign)
    streaks.mark(lock, [(one.player_id, days[one]) for one in changed if one.move_count], played=sign > 0)
