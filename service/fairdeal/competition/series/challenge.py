"""A stored challenge: one deal of a series, and the times when it opens and closes."""

import datetime
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, bindparam, select

from fairdeal.common.periods import read_period
from fairdeal.common.times import format_time
from fairdeal.competition.contests.seals import SEAL_COLUMNS, Seal
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.tables import challenges
from fairdeal.engine import Deal
from fairdeal.play.games.tables import games
from fairdeal.records.certificates import ChallengeTerms
from fairdeal.records.chain import digest
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import NOW, Reader


class Attempt(NamedTuple):
    """The fields of an attempt (a player's game at a challenge) that are needed to update the leaderboards."""

    id: str
    player_id: str
    challenge_id: str
    status: str
    score: int
    move_count: int
    created_at: int
    updated_at: int
    date: str
    place_expired: bool
    is_certified: bool
    is_placed: bool
    may_be_excluded: bool


class Challenge(NamedTuple):
    id: str
    series_id: str
    date: str
    variant: str
    options: str
    deal: str
    par: int | None
    opens_at: int
    dealer_id: str | None
    certificate: str | None
    own_shuffle: bool
    place_expired: bool
    staff_ids: str
    seal: Seal

    @property
    def day(self) -> datetime.date:
        return datetime.date.fromisoformat(self.date)

    @property
    def dealt_by(self) -> str:
        return "host" if self.par is None and not self.own_shuffle else "server"

    @property
    def dealers(self) -> set[str]:
        """Return the ids of the hosts who are assumed to know the deal, and so cannot be ranked on it."""
        return {self.dealer_id, *self.staff_ids.split()} if self.dealer_id else set()

    @property
    def status(self) -> str:
        if self.seal.opened:
            return "closed"
        return "upcoming" if self.dealt_by == "host" and self.seal.now < self.opens_at else "open"

    def read_deal(self) -> Deal:
        deal: Deal = orjson.loads(self.deal)
        return deal

    def terms(self) -> ChallengeTerms:
        """Return the challenge's terms, in the form that its signed certificate uses."""
        terms: ChallengeTerms = {
            "series_id": self.series_id,
            "challenge_id": self.id,
            "date": self.date,
            "variant": self.variant,
            "options": orjson.loads(self.options),
            "commitment": digest(self.read_deal()),
            "dealt_by": self.dealt_by,
            "opens_at": format_time(self.opens_at),
            "closes_at": format_time(self.seal.ends_at),
        }
        if self.own_shuffle:
            terms["own_shuffle"] = True
        if self.place_expired:
            terms["place_expired"] = True
        return terms


_STORED = [challenges.c[name] for name in Challenge._fields if name in challenges.c]
SELECT_CHALLENGES = select(*_STORED, *SEAL_COLUMNS).join_from(challenges, seals)
_BY_ID = SELECT_CHALLENGES.where(challenges.c.id == bindparam("id"))

IS_DEALT_BY_HOST = challenges.c.par.is_(None) & ~challenges.c.own_shuffle
# The server deals a challenge only after it opens, so a server-dealt one counts as open even if the clock goes back.
HAS_OPENED = ~IS_DEALT_BY_HOST | (challenges.c.opens_at <= NOW)


def read_challenges(reader: Reader, statement: AnySelect, **values: str) -> list[Challenge]:
    """Run a statement that was built on SELECT_CHALLENGES."""
    split = len(_STORED)
    return [Challenge._make([*row[:split], Seal._make(row[split:])]) for row in reader.execute(statement, values)]


def read_challenge(reader: Reader, challenge_id: str) -> Challenge:
    return read_challenges(reader, _BY_ID, id=challenge_id)[0]


def of_date(series_id: str, day: datetime.date) -> AnySelect:
    return SELECT_CHALLENGES.where(challenges.c.series_id == series_id, challenges.c.date == day.isoformat())


def in_period(series_id: str, period: str) -> ColumnElement[bool]:
    """Return the SQL condition that selects the challenges which count in a period's standings."""
    first, last = map(str, read_period(period) or ())
    day = challenges.c.date
    # SQLAlchemy adds COLLATE to a value of a Key column, and PostgreSQL refuses that in the bounds of a BETWEEN.
    return (challenges.c.series_id == series_id) & (day >= first) & (day <= last) & HAS_OPENED


def attempts_in(series_id: str, period: str, player_id: str) -> ColumnElement[bool]:
    """Return the SQL condition that selects the games which are a player's attempts in a period."""
    of_period = select(challenges.c.id).where(in_period(series_id, period))
    return (games.c.player_id == player_id) & games.c.challenge_id.in_(of_period)


def read_period_challenges(reader: Reader, series_id: str, period: str) -> list[Challenge]:
    return read_challenges(reader, SELECT_CHALLENGES.where(in_period(series_id, period)).order_by(challenges.c.date))


def read_unsettled(reader: Reader, series_id: str, period: str) -> list[Challenge]:
    """Return a period's challenges that have opened but have no certificate (signed final result) yet."""
    unsettled = SELECT_CHALLENGES.where(in_period(series_id, period), challenges.c.certificate.is_(None))
    return read_challenges(reader, unsettled)


def find_challenges(node: Node, statement: AnySelect) -> list[Challenge]:
    """Read the challenges that a statement selects, first revealing the deal of any that has ended."""
    while True:
        found = read_challenges(node.db, statement)
        due = [challenge.id for challenge in found if challenge.seal.has_ended and not challenge.seal.opened]
        if not due:
            return found
        for challenge_id in due:
            node.contests.open_seal(node, challenge_id)
