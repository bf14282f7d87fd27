"""A series as it is stored, and its lock."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from fairdeal.common.problems import not_found
from fairdeal.common.times import DAY, format_time
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.schedule import Schedule, load_zone
from fairdeal.competition.series.tables import challenges, series
from fairdeal.engine import Rules
from fairdeal.play.games.game import stored_rules
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import NOW, Reader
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
    own_shuffle: bool
    best: int | None
    place_expired: bool
    handed_over_at: int | None
    handed_over_by: str | None
    name_locked: bool
    public_locked: bool
    cohost_ids: str
    shows_external_ids: bool
    revision: int
    now: int
    """The database's clock when the series was read."""
    stored_openings: Mapping[int, int] = {}

    @property
    def is_built_in(self) -> bool:
        return self.tz is None

    @property
    def rules(self) -> Rules:
        return stored_rules(self.variant, self.options)

    @property
    def schedule(self) -> Schedule:
        zone = load_zone(self.tz) if self.tz else None
        ends_on = date.fromisoformat(self.ends_on) if self.ends_on else None
        return Schedule(zone, self.period_days, date.fromisoformat(self.starts_on), ends_on, self.stored_openings)

    @property
    def this_month(self) -> str:
        return f"{self.schedule.today(self.now):%Y-%m}"

    @property
    def cohosts(self) -> list[str]:
        return self.cohost_ids.split()

    def is_hosted_by(self, asker: str | None) -> bool:
        """Return whether `asker` is the host, a co-host or the operator."""
        return asker is not None and asker in (self.host_id, OPERATOR, *self.cohosts)

    def shows_external_ids_to(self, asker: str | None) -> bool:
        return asker == OPERATOR or (self.shows_external_ids and self.is_hosted_by(asker))


_STORED = [series.c[name] for name in Series._fields if name in series.c]
SELECT_SERIES: AnySelect = select(*_STORED, NOW)
_LOCK = update(series).filter_by(id=bindparam("key")).values(revision=series.c.revision + 1).returning(*_STORED, NOW)


class SeriesLock(NamedTuple):
    """A transaction that holds a series' lock, which guards its terms, its list of challenges and its standings."""

    connection: Connection
    series: Series

    def change(self, **values: Any) -> None:
        self.connection.execute(update(series).filter_by(id=self.series.id).values(values))


def reaches(moment: int) -> ColumnElement[bool]:
    """Return the SQL condition for series whose last date had not passed at `moment` in at least one time zone."""
    ends_on = series.c.ends_on
    return ends_on.is_(None) | (ends_on >= series.c.starts_on) & (ends_on >= format_time(moment - DAY)[:10])


def read_series(reader: Reader, series_id: str) -> Series:
    row = reader.execute(SELECT_SERIES.where(series.c.id == series_id)).first()
    if row is None:
        raise not_found("series")
    return _as_of_now(reader, Series(*row))


def lock_series(connection: Connection, series_id: str) -> SeriesLock:
    """Lock a series by raising its revision, so that every change under the lock also invalidates cached replies.

    Lock any seal first. Other transactions can still insert rows that have a foreign key to the series.
    """
    row = connection.execute(_LOCK, {"key": series_id}).one()
    return SeriesLock(connection, _as_of_now(connection, Series(*row)))


def with_stored_windows(reader: Reader, found: Series, number: int) -> Series:
    """Return the series with the stored opening and closing times of challenge `number` and its two neighbours loaded.

    Its schedule then uses those times in place of ones computed from the time zone's current rules.
    """
    if found.is_built_in:
        return found
    schedule, openings = found.schedule, dict[int, int]()
    near = {str(schedule.date_of(other)): other for other in (number - 1, number, number + 1)}
    windows = select(challenges.c.date, challenges.c.opens_at, seals.c.ends_at).join_from(challenges, seals)
    windows = windows.where(challenges.c.series_id == found.id, challenges.c.date.in_(near))
    for day, opens_at, closes_at in reader.execute(windows.order_by(challenges.c.date)):
        openings |= {near[day]: opens_at, near[day] + 1: closes_at}
    return found._replace(stored_openings=openings)


def _as_of_now(reader: Reader, found: Series) -> Series:
    schedule = found.schedule
    if not schedule.is_near_an_opening(found.now):
        return found
    return with_stored_windows(reader, found, schedule.number_of(schedule.today(found.now)))
