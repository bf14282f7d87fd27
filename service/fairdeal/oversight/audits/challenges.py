"""Audits challenges: their unsigned rows must agree with the signed games, and with their signed certificates."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, func, select

from fairdeal.common.times import DAY, parse_time
from fairdeal.competition.series.challenge import SELECT_CHALLENGES, Challenge, read_challenges
from fairdeal.competition.series.exclusions.grounds import MAY_BE_EXCLUDED, grounds_against
from fairdeal.competition.series.leaderboards.counting import earned_placing
from fairdeal.competition.series.proofs.certificates import claims_of, previous_certificate
from fairdeal.competition.series.series import read_series
from fairdeal.competition.series.tables import challenges, checked_attempts, exclusions, placings, tallies
from fairdeal.engine import Refusal
from fairdeal.play.games.game import Game
from fairdeal.play.games.tables import games, uncounted_attempts
from fairdeal.play.players.tables import players
from fairdeal.records.attempts import check_terms
from fairdeal.records.certificates import GamesHash
from fairdeal.records.findings import Finding, flaw
from fairdeal.records.keys import Keyring
from fairdeal.records.receipts import open_receipt
from fairdeal.runtime.storage.database import AnyRow

_CODE_BY_CLAIM = {"previous": "broken_chain", "games": "missing_game", "games_hash": "missing_game"}


class AttemptRows(NamedTuple):
    """The rows of other tables that are needed to audit a batch of games."""

    by_game: dict[str, AnyRow]
    placings: dict[str, tuple[Any, ...]]
    challenges: dict[str, Challenge]


def read_attempt_rows(connection: Connection, game_ids: Sequence[str]) -> AttemptRows:
    notes = uncounted_attempts.c
    is_uncounted = exists().where(notes.challenge_id == games.c.challenge_id, notes.game_id == games.c.id)
    facts = (
        select(games.c.id, games.c.challenge_id, players.c.id.is_not(None).label("has_player"))
        .add_columns(is_uncounted.label("is_uncounted"), MAY_BE_EXCLUDED.label("may_be_excluded"))
        .select_from(games.outerjoin(players).outerjoin(challenges, challenges.c.id == games.c.challenge_id))
    )
    by_game = {row.id: row for row in connection.execute(facts.where(games.c.id.in_(game_ids)))}
    placed = connection.execute(select(placings).where(placings.c.game_id.in_(game_ids))).all()
    played = SELECT_CHALLENGES.where(challenges.c.id.in_({row.challenge_id for row in by_game.values()}))
    by_id = {challenge.id: challenge for challenge in read_challenges(connection, played)}
    return AttemptRows(by_game, {row.game_id: tuple(row) for row in placed}, by_id)


def check_attempt(connection: Connection, game: Game, rows: AttemptRows) -> Finding | None:
    """Return a Finding unless an attempt used its challenge's deal and terms, and has the right leaderboard entry."""
    placing, grounds = rows.placings.get(game.id), None
    if game.challenge_id is None:
        return flaw("standings_mismatch", "It is on a leaderboard, but is no attempt.") if placing else None
    challenge = rows.challenges.get(game.challenge_id)
    if challenge is None:
        return flaw("deal_mismatch", "Its challenge was deleted.")
    try:
        check_terms(game.header(), game.read_deal(), challenge.terms(), challenge.read_deal())
    except Refusal as refusal:
        return flaw(refusal.code, str(refusal))
    if rows.by_game[game.id].is_uncounted:
        return (
            None  # The attempt has only just ended, or its worker was killed and the job process has yet to count it.
        )
    if rows.by_game[game.id].may_be_excluded:
        grounds = grounds_against(connection, challenge, game)
        noted = connection.execute(
            select(*exclusions.c["challenge_id", "by", "reason"]).filter_by(game_id=game.id)
        ).first()
        if (noted and tuple(noted)) != (grounds and (challenge.id, grounds.by, grounds.reason)):
            return flaw("standings_mismatch", "Its exclusion does not follow from rulings, bans and who dealt.")
    if placing != earned_placing(game, excluded=grounds is not None, place_expired=challenge.place_expired):
        return flaw("standings_mismatch", "Its place on the leaderboard is not the one that it earned.")
    return None


def check_challenge(keyring: Keyring, connection: Connection, row: AnyRow) -> Finding | None:
    challenge = _read(connection, row.id)
    if challenge is None or not _keeps_its_window(connection, challenge):
        return flaw("bad_time", "Its deal is not sealed until the close of its date.")
    series = read_series(connection, challenge.series_id)
    # The dailies have had `place_expired` only since 2.0.0, so their older challenges may differ from the series.
    places_alike = series.is_built_in or challenge.place_expired == series.place_expired
    if challenge.own_shuffle != series.own_shuffle or not places_alike:
        return flaw("deal_mismatch", "Its terms are not those of its series.")
    return _check_certificate(keyring, connection, challenge) or _check_board(connection, challenge.id)


def _read(connection: Connection, challenge_id: str) -> Challenge | None:
    return next(iter(read_challenges(connection, SELECT_CHALLENGES.where(challenges.c.id == challenge_id))), None)


def _keeps_its_window(connection: Connection, challenge: Challenge) -> bool:
    series, seal = read_series(connection, challenge.series_id), challenge.seal
    schedule, number = series.schedule, series.schedule.number_of(challenge.day)
    drift = max(abs(challenge.opens_at - schedule.opens_at(number)), abs(seal.ends_at - schedule.closes_at(number)))
    # A time zone's rules can change after the times were stored, so a hosted series may drift by a day. The clock may
    # also have stepped back, so the seal is judged by the time that was stored when it opened.
    is_on_time = drift == 0 if series.is_built_in else drift <= DAY
    return is_on_time and not (seal.opened and (seal.opened_at or 0) < seal.ends_at)


def _check_board(connection: Connection, challenge_id: str) -> Finding | None:
    board = placings.c.challenge_id == challenge_id
    if connection.scalar(select(exists().where(board, ~exists().where(games.c.id == placings.c.game_id)))):
        return flaw("standings_mismatch", "Its leaderboard names a game that is not there.")
    rank = (placings.c.score, placings.c.tiebreak)
    counted = connection.execute(select(*rank, func.count()).where(board).group_by(*rank))
    kept = select(tallies.c.score, tallies.c.tiebreak, tallies.c.finishers).filter_by(challenge_id=challenge_id)
    if set(counted) != set(connection.execute(kept)):
        return flaw("standings_mismatch", "The counts behind its ranks do not match its leaderboard.")
    return None


def _check_certificate(keyring: Keyring, connection: Connection, challenge: Challenge) -> Finding | None:
    if challenge.certificate is None:
        return flaw("broken_chain", "Its certificate was deleted.") if challenge.seal.settled else None
    try:
        claims = open_receipt(challenge.certificate, keyring.public_keys())
    except Refusal as error:
        return flaw(error.code, "Its certificate was not signed with a key in the key file.")
    damaged, heads = claims["damaged"], GamesHash()
    attempts = select(games.c.id, games.c.head).filter_by(challenge_id=challenge.id).order_by(games.c.id)
    heads.update((game_id, head) for game_id, head in connection.execute(attempts) if game_id not in damaged)
    previous = previous_certificate(connection, challenge.series_id, challenge.date)
    due = claims_of(challenge, heads, damaged, previous, parse_time(claims["issued_at"]))
    checked = select(checked_attempts.c.game_id).filter_by(challenge_id=challenge.id)
    if gone := connection.scalar(checked.where(~exists().where(games.c.id == checked_attempts.c.game_id)).limit(1)):
        return flaw("missing_game", f"Its certificate covers game {gone}, which was deleted.")
    if differing := next((name for name in [*due, *claims] if claims.get(name) != due.get(name)), None):
        return flaw(
            _CODE_BY_CLAIM.get(differing, "deal_mismatch"),
            f"The database no longer bears out `{differing}` in its certificate.",
        )
    if connection.scalar(select(func.count()).select_from(checked.subquery())) != heads.games + len(damaged):
        return flaw("missing_game", "The list behind its bundle has lost or gained a game.")
    return None
