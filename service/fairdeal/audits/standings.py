"""Checks that tie signed games to the unsigned rows around them: challenges, leaderboards and matches."""

from datetime import date
from typing import Any

import orjson
from sqlalchemy import Connection, Row, exists, func, select

from fairdeal.challenges.dates import closes_at
from fairdeal.challenges.placings import earned_placing
from fairdeal.games.game import Game
from fairdeal.matches.match import Match, read_match
from fairdeal.records.findings import Finding
from fairdeal.storage.tables import challenges, games, matches, placings, players, seals, seats, tallies
from fairdeal.times import SECOND


def flaw(code: str, detail: str) -> Finding:
    return Finding(None, None, code, detail)


def check_shared_deal(connection: Connection, game: Game) -> Finding | None:
    """A game under a seal must have been played on the deal and terms that everyone else got."""
    played = (game.variant, game.options, game.read_deal(), game.deadline)
    if game.challenge_id:
        row = connection.execute(select(challenges).filter_by(id=game.challenge_id)).first()
        due = row and (row.variant, row.options, orjson.loads(row.deal), closes_at(date.fromisoformat(row.date)))
        if played != due:
            return flaw("deal_mismatch", "Its deal, rules or date are not those of its challenge.")
    if game.match_id and game.round:
        is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == game.player_id)
        row = connection.execute(select(matches).filter_by(id=game.match_id).where(is_seated)).first()
        if row is None:
            return flaw("standings_mismatch", "Its player has no seat in its match.")
        deal = orjson.loads(row.deals)[game.round - 1]
        if played != (row.variant, row.options, deal, row.started_at + row.time_limit_s * SECOND):
            return flaw("deal_mismatch", "Its deal, rules or deadline are not those of its round of its match.")
    return None


def check_placing(connection: Connection, game: Game) -> Finding | None:
    banned = connection.scalar(select(players.c.banned).filter_by(id=game.player_id))
    if banned is None:
        return flaw("missing_player", "Its player was deleted.")
    stored = connection.execute(select(placings).filter_by(game_id=game.id)).first()
    if (stored and tuple(stored)) != earned_placing(game, banned=banned):
        return flaw("standings_mismatch", "Its place on the leaderboard is not the one that it earned.")
    return None


def check_challenge(connection: Connection, challenge: Row[*tuple[Any, ...]]) -> Finding | None:
    seal = connection.execute(select(seals).filter_by(id=challenge.id)).first()
    closing = closes_at(date.fromisoformat(challenge.date))
    if seal is None or seal.ends_at != closing or (seal.opened and (seal.opened_at or 0) < closing):
        return flaw("bad_time", "Its deal is not sealed until the close of its date.")
    board = placings.c.challenge_id == challenge.id
    if connection.scalar(select(exists().where(board, ~exists().where(games.c.id == placings.c.game_id)))):
        return flaw("standings_mismatch", "Its leaderboard names a game that is not there.")
    rank = (placings.c.score, placings.c.tiebreak)
    counted = connection.execute(select(*rank, func.count()).where(board).group_by(*rank))
    kept = select(tallies.c.score, tallies.c.tiebreak, tallies.c.finishers).filter_by(challenge_id=challenge.id)
    if set(counted) != set(connection.execute(kept)):
        return flaw("standings_mismatch", "The counts behind its ranks do not match its leaderboard.")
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
    return None if _seats_hold(match) else flaw("standings_mismatch", "Its seats do not match the rounds played.")


def _seats_hold(match: Match) -> bool:
    for seat in match.seats:
        if [game.round for game in seat.rounds] != list(range(1, len(seat.rounds) + 1)):
            return False
        if seat.has_left and seat.in_play:
            return False
    # What the clock said when the seal was opened counts, since it may have been stepped back since.
    if match.started_at is None or (match.seal.opened_at or match.seal.now) >= match.seal.ends_at:
        return True
    return match.seal.opened == match.all_are_through
