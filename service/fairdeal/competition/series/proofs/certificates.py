"""Signs a closed challenge's *certificate*, which holds a hash of all its attempts and of the previous certificate."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, insert, select, update

from fairdeal.common.times import format_time
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.contests.settling import Finish, Kind
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import Challenge, read_challenge
from fairdeal.competition.series.leaderboards.winners import announce_certificate
from fairdeal.competition.series.proofs.trees import outdate_trees
from fairdeal.competition.series.series import lock_series
from fairdeal.competition.series.tables import challenges, checked_attempts
from fairdeal.play.games.game import Game
from fairdeal.records.certificates import CERTIFICATE_FORMAT, CERTIFICATE_TYPE, Certificate, GamesHash, certificate_hash
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import AnyRow, Database


def claims_of(
    challenge: Challenge, heads: GamesHash, damaged: list[str], previous: str | None, now: int
) -> Certificate:
    return {
        "format": CERTIFICATE_FORMAT,
        **challenge.terms(),
        "issued_at": format_time(max(now, challenge.seal.ends_at)),
        "games": heads.games,
        "games_hash": heads.hexdigest(),
        "damaged": damaged,
        "previous": previous and certificate_hash(previous),
    }


def previous_certificate(connection: Connection, series_id: str, date: str) -> str | None:
    earlier = select(challenges.c.certificate).filter_by(series_id=series_id)
    nearest = earlier.where(challenges.c.date < date).order_by(challenges.c.date.desc()).limit(1)
    return connection.execute(nearest).scalar_one_or_none()


def read_checked(db: Database, challenge_id: str) -> Iterator[AnyRow]:
    """Yield (game id, last log hash) for each attempt checked at the close, by id. A damaged game's hash is None."""
    of_challenge, game_id, head = checked_attempts.c["challenge_id", "game_id", "head"]
    return db.read_in_batches(select(game_id, head), of_challenge == challenge_id, game_id)


def _on_batch_checked(lock: SealLock, sound: Sequence[Game], damaged: Sequence[str]) -> None:
    heads = {**{game.id: game.head for game in sound}, **dict.fromkeys(damaged)}
    rows = [{"challenge_id": lock.seal.id, "game_id": game_id, "head": head} for game_id, head in heads.items()]
    lock.connection.execute(insert(checked_attempts), rows)


def _prepare_certificate(node: Node, challenge_id: str) -> Finish | None:
    challenge = read_challenge(node.db, challenge_id)
    unsettled = select(challenges.c.id).filter_by(series_id=challenge.series_id).join(seals).where(~seals.c.settled)
    oldest = node.db.scalar(unsettled.order_by(challenges.c.date).limit(1))
    if oldest and oldest != challenge_id:
        return None  # Wait for the earlier challenge, whose certificate's hash this one must hold.
    # Finish the leaderboard first, since the `challenge.certified` event names the winners.
    node.contests.await_counting(node, challenge_id)
    heads, damaged = GamesHash(), list[str]()
    for game_id, head in read_checked(node.db, challenge_id):
        if head:
            heads.update([(game_id, head)])
        else:
            damaged.append(game_id)

    def certify(lock: SealLock) -> None:
        previous = previous_certificate(lock.connection, challenge.series_id, challenge.date)
        claims = claims_of(challenge, heads, damaged, previous, lock.seal.now)
        certificate = node.keyring.sign(claims, CERTIFICATE_TYPE)
        # Before the challenge's row, which appointing a co-host also changes under this lock.
        series_lock = lock_series(lock.connection, challenge.series_id)
        lock.connection.execute(update(challenges).filter_by(id=challenge_id).values(certificate=certificate))
        announce_certificate(series_lock, challenge, certificate)
        outdate_trees(series_lock, challenge.day)

    return certify


CHALLENGES = Kind(on_batch_checked=_on_batch_checked, prepare_finish=_prepare_certificate)
