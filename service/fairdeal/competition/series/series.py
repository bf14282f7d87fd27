"""A series as it is stored, and who may do what in it."""

from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.series.schedule import Schedule
from fairdeal.competition.series.tables import members, series
from fairdeal.engine import Rules
from fairdeal.play.games.game import stored_rules
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import read_clock
from fairdeal.runtime.web.caller import OPERATOR
from fairdeal.solver import Difficulty


class Series(NamedTuple):
    id: str
    name: str
    variant: str
    options: str
    tz: str | None
    period_days: int
    starts_on: str
    ends_on: str | None
    difficulty: Difficulty | None
    invite_only: bool
    public: bool
    host_id: str | None
    invite: str | None
    created_at: int
    now: int
    """The database's clock when the series was read."""

    @property
    def is_built_in(self) -> bool:
        return self.tz is None

    @property
    def rules(self) -> Rules:
        return stored_rules(self.variant, self.options)

    @property
    def schedule(self) -> Schedule:
        zone, ends_on = (
            ZoneInfo(self.tz) if self.tz else None,
            date.fromisoformat(self.ends_on) if self.ends_on else None,
        )
        return Schedule(zone, self.period_days, date.fromisoformat(self.starts_on), ends_on)

    def is_hosted_by(self, asker: str | None) -> bool:
        return asker is not None and asker in (self.host_id, OPERATOR)


_STORED = [series.c[name] for name in Series._fields[:-1]]
SELECT_SERIES = select(*_STORED, NOW)


class SeriesLock(NamedTuple):
    """A transaction that holds a series' lock, which guards its terms, its list of challenges and its standings."""

    connection: Connection
    series: Series


def read_series(connection: Connection, series_id: str) -> Series:
    row = connection.execute(SELECT_SERIES.where(series.c.id == series_id)).first()
    if row is None:
        raise not_found("series")
    return Series._make(row)


def lock_series(connection: Connection, series_id: str) -> SeriesLock:
    """Lock any seal first. Rows that merely refer to the series can still be written meanwhile."""
    row = connection.execute(select(*_STORED).where(series.c.id == series_id).with_for_update(key_share=True)).one()
    return SeriesLock(connection, Series._make([*row, read_clock(connection)]))


def require_host(hosted: Series, asker: str | None) -> None:
    if not hosted.is_hosted_by(asker):
        raise Problem("forbidden", "Only the host of this series may do this.")


def require_access(connection: Connection, wanted: Series, asker: str | None) -> None:
    """What lies under an invite-only series is for its members and its host."""
    if wanted.invite_only and not wanted.is_hosted_by(asker) and is_removed(connection, wanted.id, asker) is not False:
        raise Problem("not_a_member", "This series is for its members. Join it with an invitation from its host.")


def is_removed(connection: Connection, series_id: str, player_id: str | None) -> bool | None:
    """False for a member, true for one whom the host has removed, and None for anyone else."""
    removed: bool | None = connection.scalar(
        select(members.c.removed).filter_by(series_id=series_id, player_id=player_id)
    )
    return removed
