"""Settling the quick matches that have ended unread, for whoever is about to read a rating."""

from contextlib import suppress

from sqlalchemy import select

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matchmaking.tables import tickets
from fairdeal.runtime.node import Node

_MOST_PER_REQUEST = 20  # Housekeeping sees to the rest of a backlog.


def settle_quick_matches(node: Node, player_id: str | None = None) -> None:
    """One player's, or anyone's."""
    held = (
        select(tickets.c.match_id) if player_id is None else select(tickets.c.match_id).filter_by(player_id=player_id)
    )
    ended = select(seals.c.id).where(seals.c.id.in_(held), HAS_ENDED)
    with node.db.read() as connection:
        match_ids = connection.scalars(ended.order_by(seals.c.ends_at).limit(_MOST_PER_REQUEST)).all()
    for match_id in match_ids:
        with suppress(Problem):  # A node that lacks a round's key leaves its match to another.
            node.contests.settle(node, match_id)
