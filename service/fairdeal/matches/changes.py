"""What every change to a match is made of. Each runs with the match's seal locked."""

from typing import Any

from sqlalchemy import Connection, update

from fairdeal.games.game import Game
from fairdeal.games.seals import lock_seal, open_seal
from fairdeal.matches.match import Match, read_match
from fairdeal.problems import Problem
from fairdeal.storage.tables import matches


def lock_match(connection: Connection, match_id: str) -> Match:
    lock_seal(connection, match_id)
    return read_match(connection, match_id)


def revise(connection: Connection, match: Match, **changes: Any) -> None:
    connection.execute(update(matches).filter_by(id=match.id).values(revision=matches.c.revision + 1, **changes))


def finish_if_done(connection: Connection, match_id: str) -> None:
    match = read_match(connection, match_id)
    if not match.seal.opened and match.all_are_through:
        open_seal(connection, match_id)


def on_round_finished(connection: Connection, game: Game) -> None:
    # An expired round is never a player's last act, so it cannot finish a match: the deadline does.
    if game.match_id and game.status != "expired":
        finish_if_done(connection, game.match_id)


def match_over(match: Match) -> Problem:
    return Problem("match_over", f"This match is over ({match.status}).")
