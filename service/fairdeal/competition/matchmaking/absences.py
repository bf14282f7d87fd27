"""Keeping out of the queue, for a while, a player who keeps missing the matches that it finds them."""

from sqlalchemy import Connection, delete, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import MINUTE, SECOND
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matchmaking.tables import absences
from fairdeal.competition.matchmaking.terms import KEPT_OUT_FOR, MOST_ABSENCES
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import upsert


def note_attendance(connection: Connection, match: Match) -> None:
    """For a finished quick match. If it was void, whoever left first is at fault, or else whoever never came."""
    ended_at = min(match.seal.opened_at or match.seal.now, match.seal.ends_at)
    at_fault = [match.first_to_leave] if match.first_to_leave else match.absent
    for seat in sorted(match.seats):  # By id, as every transaction locks them.
        if not match.absent:
            connection.execute(delete(absences).filter_by(player_id=seat.player_id))
        elif seat in at_fault:
            first = upsert(connection, absences).values(player_id=seat.player_id, in_a_row=1, last_at=ended_at)
            another = {"in_a_row": absences.c.in_a_row + 1, "last_at": ended_at}
            connection.execute(first.on_conflict_do_update(index_elements=["player_id"], set_=another))


def require_welcome(connection: Connection, player_id: str) -> None:
    theirs = select(absences.c.in_a_row, absences.c.last_at + KEPT_OUT_FOR - NOW).filter_by(player_id=player_id)
    missed, wait = connection.execute(theirs).first() or (0, 0)
    if missed >= MOST_ABSENCES and wait > 0:
        minutes = "a minute" if wait <= MINUTE else f"{-(-wait // MINUTE)} minutes"
        detail = f"You missed your last {missed} quick matches, and each kept someone waiting. Try again in {minutes}."
        raise Problem("rate_limited", detail, retry_after=-(-wait // SECOND))
