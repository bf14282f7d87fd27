"""Checks that tie signed games to the unsigned rows of their matches."""

from typing import Any

import orjson
from sqlalchemy import Connection, Row, exists, select

from fairdeal.common.times import SECOND
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matches.store import read_match
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.oversight.audits.ratings import check_changes
from fairdeal.play.games.game import Game
from fairdeal.records.findings import Finding, flaw


def check_round(connection: Connection, game: Game) -> Finding | None:
    """A round must have been played on the deal and terms that everyone else got."""
    if game.match_id is None or game.round is None:
        return None
    is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == game.player_id)
    row = connection.execute(select(matches).filter_by(id=game.match_id).where(is_seated)).first()
    if row is None:
        return flaw("standings_mismatch", "Its player has no seat in its match.")
    due = (
        row.variant,
        row.options,
        orjson.loads(row.deals)[game.round - 1],
        row.started_at + row.time_limit_s * SECOND,
    )
    if (game.variant, game.options, game.read_deal(), game.deadline) != due:
        return flaw("deal_mismatch", "Its deal, rules or deadline are not those of its round of its match.")
    return None


def check_match(connection: Connection, row: Row[*tuple[Any, ...]]) -> Finding | None:
    """Standings are derived from games, so they are right if every seat has just the games that it should."""
    if connection.execute(select(seals).filter_by(id=row.id)).first() is None:
        return flaw("bad_time", "Its seal was deleted.")
    match = read_match(connection, row.id)
    if match.deadline is not None and match.seal.ends_at != match.deadline:
        return flaw("bad_time", "Its deals are not sealed until its deadline.")
    if len(match.read_deals()) != (0 if match.started_at is None else match.rounds):
        return flaw("deal_mismatch", "It does not have one deal for each round.")
    if not _seats_hold(match):
        return flaw("standings_mismatch", "Its seats do not match the rounds played.")
    return check_changes(connection, match)


def _seats_hold(match: Match) -> bool:
    for seat in match.seats:
        if [game.round for game in seat.rounds] != list(range(1, len(seat.rounds) + 1)):
            return False
        if seat.has_left and seat.in_play:
            return False
    # Judge by the time stored when the seal was opened, because the clock may have stepped back since then.
    if match.started_at is None or (match.seal.opened_at or match.seal.now) >= match.seal.ends_at:
        return True
    return match.seal.opened == match.all_are_through
