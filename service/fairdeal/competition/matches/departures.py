"""What a change to a player means for their matches. Each is called once that is committed, and is safe to repeat."""

import logging
from collections.abc import Iterator

from sqlalchemy import select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.lists import batches_of_seats
from fairdeal.competition.matches.playing import leave
from fairdeal.competition.matches.store import lock_match, revise
from fairdeal.competition.matches.tables import seats
from fairdeal.runtime.node import Node

log = logging.getLogger(__name__)


def leave_all(node: Node, player_id: str) -> None:
    """For a player who has been banned or erased, so that nobody waits for them."""
    for match_id in _matches_not_over(node, player_id):
        try:
            leave(node, match_id, player_id)
        except Problem as problem:  # One edited round must not keep them in the rest.
            log.error("player %s stays in a match until its deadline: %s", player_id, problem.detail)


def show_new_name(node: Node, player_id: str) -> None:
    for match_id in _matches_not_over(node, player_id):
        with node.db.write() as connection:
            lock, match = lock_match(connection, match_id)
            if not match.seal.has_ended:
                revise(lock)


def _matches_not_over(node: Node, player_id: str) -> Iterator[str]:
    seated = select(seats.c.match_id).join(seals, seals.c.id == seats.c.match_id).where(~seals.c.opened)
    for batch in batches_of_seats(node, player_id):
        with node.db.read() as connection:
            match_ids = connection.scalars(seated.where(batch)).all()
        yield from paced(match_ids)
