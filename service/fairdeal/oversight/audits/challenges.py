"""Audits challenges: their unsigned rows must agree with the signed games, and with their signed certificates."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, func, select

from fairdeal.common.times import DAY, parse_time
from fairdeal.competition.series.challenge import SELECT_CHALLENGES, Challenge, read_challenges
from fairdeal.competition.series.exclusions.grounds import MAY_BE_EXCLUDED, grounds_against
from fairdeal.competition.series.leaderboards.counting import earned_placing
from fairdeal.competition.series.proofs.certificates import claims_of, previous_certificate
from fairdeal.competition.series.series import Series, read_series
from fairdeal.competition.series.tables import challenges, checked_attempts, exclusions, placings, tallies
from fairdeal.engine import Refusal
from fairdeal.play.games.game import Game
from fairdeal.play.games.tables import games, uncounted_attempts
from fairdeal.play.players.tables import players
from fairdeal.records.attempts import check_terms
from fairdeal.records.certificates import GamesHash
from fairdeal.records.findings import MISMATCH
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


def check_attempt(connection: Connection, game: Game, rows: AttemptRows) -> None:
    """Raise a Refusal unless an attempt used its challenge's deal and terms, and has the right leaderboard entry."""
    placing, facts, grounds = rows.placings.get(game.id), rows.by_game[game.id], None
    if game.challenge_id is None:
        if placing:
            raise Refusal(MISMATCH, "It is on a leaderboard, but is no attempt.")
        return
    if (challenge := rows.challenges.get(game.challenge_id)) is None:
        raise Refusal("deal_mismatch", "Its challenge was deleted.")
    check_terms(game.header(), game.read_deal(), challenge.terms(), challenge.read_deal())
    # The attempt has only just ended, or its worker was killed and the job process has yet to count it.
    if facts.is_uncounted:
        return
    if facts.may_be_excluded:
        grounds = grounds_against(connection, challenge, game)
        noted = select(*exclusions.c["challenge_id", "by", "reason"]).filter_by(game_id=game.id)
        if connection.execute(noted).first() != (grounds and (challenge.id, grounds.by, grounds.reason)):
            raise Refusal(MISMATCH, "Its exclusion does not follow from rulings, bans and who dealt.")
    if placing != earned_placing(game, excluded=grounds is not None, place_expired=challenge.place_expired):
        raise Refusal(MISMATCH, "Its place on the leaderboard is not the one that it earned.")


def check_challenge(keyring: Keyring, connection: Connection, row: AnyRow) -> None:
    challenge = next(iter(read_challenges(connection, SELECT_CHALLENGES.where(challenges.c.id == row.id))), None)
    if challenge is None or not _keeps_its_window(series := read_series(connection, row.series_id), challenge):
        raise Refusal("bad_time", "Its deal is not sealed until the close of its date.")
    # The dailies have had `place_expired` only since 2.0.0, so their older challenges may differ from the series.
    places_alike = series.is_built_in or challenge.place_expired == series.place_expired
    if challenge.own_shuffle != series.own_shuffle or not places_alike:
        raise Refusal("deal_mismatch", "Its terms are not those of its series.")
    if challenge.certificate:
        _check_certificate(keyring, connection, challenge, challenge.certificate)
    elif challenge.seal.settled:
        raise Refusal("broken_chain", "Its certificate was deleted.")
    _check_board(connection, challenge.id)


def _keeps_its_window(series: Series, challenge: Challenge) -> bool:
    seal, schedule, number = challenge.seal, series.schedule, series.schedule.number_of(challenge.day)
    drift = max(abs(challenge.opens_at - schedule.opens_at(number)), abs(seal.ends_at - schedule.closes_at(number)))
    # A time zone's rules can change after the times were stored, so a hosted series may drift by a day. The clock may
    # also have stepped back, so the seal is judged by the time that was stored when it opened.
    is_on_time = drift == 0 if series.is_built_in else drift <= DAY
    return is_on_time and not (seal.opened and (seal.opened_at or 0) < seal.ends_at)


def _check_board(connection: Connection, challenge_id: str) -> None:
    board = placings.c.challenge_id == challenge_id
    if connection.scalar(select(exists().where(board, ~exists().where(games.c.id == placings.c.game_id)))):
        raise Refusal(MISMATCH, "Its leaderboard names a game that is not there.")
    rank = (placings.c.score, placings.c.tiebreak)
    counted = connection.execute(select(*rank, func.count()).where(board).group_by(*rank))
    kept = select(tallies.c.score, tallies.c.tiebreak, tallies.c.finishers).filter_by(challenge_id=challenge_id)
    if set(counted) != set(connection.execute(kept)):
        raise Refusal(MISMATCH, "The counts behind its ranks do not match its leaderboard.")


def _check_certificate(keyring: Keyring, connection: Connection, challenge: Challenge, certificate: str) -> None:
    try:
        claims = open_receipt(certificate, keyring.public_keys())
    except Refusal as error:
        raise Refusal(error.code, "Its certificate was not signed with a key in the key file.") from None
    damaged, heads = claims["damaged"], GamesHash()
    attempts = select(games.c.id, games.c.head).filter_by(challenge_id=challenge.id).order_by(games.c.id)
    heads.update((game_id, head) for game_id, head in connection.execute(attempts) if game_id not in damaged)
    previous = previous_certificate(connection, challenge.series_id, challenge.date)
    due = claims_of(challenge, heads, damaged, previous, parse_time(claims["issued_at"]))
    checked = select(checked_attempts.c.game_id).filter_by(challenge_id=challenge.id)
    if gone := connection.scalar(checked.where(~exists().where(games.c.id == checked_attempts.c.game_id)).limit(1)):
        raise Refusal("missing_game", f"Its certificate covers game {gone}, which was deleted.")
    if differing := next((name for name in [*due, *claims] if claims.get(name) != due.get(name)), None):
        code = _CODE_BY_CLAIM.get(differing, "deal_mismatch")
        raise Refusal(code, f"The database no longer bears out `{differing}` in its certificate.")
    if connection.scalar(select(func.count()).select_from(checked.subquery())) != heads.games + len(damaged):
        raise Refusal("missing_game", "The list behind its bundle has lost or gained a game.")
