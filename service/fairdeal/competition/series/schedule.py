"""When a series' challenges open and close, and when its weeks and months are over.

Challenges are numbered from 0, whether or not each is ever dealt.
"""

from collections.abc import Mapping
from datetime import MAXYEAR, UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from fairdeal.common.periods import periods_of, read_period
from fairdeal.common.times import DAY, HOUR, SECOND, to_milliseconds

# With no zone, a date is open for as long as it is that date anywhere on Earth, from UTC+14 to UTC-12.
_EARLIEST, _LATEST = 14 * HOUR, 12 * HOUR
_LARGEST_CHANGE_OF_RULES = 3 * HOUR

HOST_MAY_RULE_FOR = 7 * DAY


class Schedule(NamedTuple):
    zone: tzinfo | None
    period_days: int
    starts_on: date
    ends_on: date | None
    stored_openings: Mapping[int, int] = {}
    """The opening times of stored challenges, by number. They hold even if the time zone's rules have changed."""

    def number_of(self, day: date) -> int:
        """Return the number of the challenge that covers a date."""
        return (day - self.starts_on).days // self.period_days

    def date_of(self, number: int) -> date:
        return self.starts_on + timedelta(days=number * self.period_days)

    def includes(self, number: int) -> bool:
        return number >= 0 and (self.ends_on is None or number <= self.number_of(self.ends_on))

    def has_date(self, day: date) -> bool:
        """Whether a challenge begins on that day."""
        return self.includes(number := self.number_of(day)) and self.date_of(number) == day

    def opens_at(self, number: int) -> int:
        return self._midnight(number) - (0 if self.zone else _EARLIEST)

    def closes_at(self, number: int) -> int:
        return self._midnight(number + 1) + (0 if self.zone else _LATEST)

    def today(self, now: int, readers_zone: tzinfo = UTC) -> date:
        day = datetime.fromtimestamp(now // SECOND, self.zone or readers_zone).date()
        number = self.number_of(day)
        if now < self.stored_openings.get(number, now):
            return self.date_of(number) - timedelta(days=1)
        return self.date_of(number + 1) if now >= self.stored_openings.get(number + 1, now + 1) else day

    def is_near_an_opening(self, now: int) -> bool:
        """Return whether a challenge opens within a few hours of `now`, before or after.

        Only then can stored opening times and the time zone's current rules disagree about which challenge is open.
        """
        before, after = (self.today(now + side * _LARGEST_CHANGE_OF_RULES) for side in (-1, +1))
        return self.number_of(before) != self.number_of(after)

    def open_numbers(self, now: int) -> range:
        """Return the numbers of the challenges that are open at `now`, ignoring the series' first and last dates."""
        early, late = (0, 0) if self.zone else (_EARLIEST, _LATEST)
        return range(self.number_of(self.today(now - late)), self.number_of(self.today(now + early)) + 1)

    def has_ended(self, now: int) -> bool:
        return not self.includes(max(0, self.open_numbers(now)[0]))

    def streaks_live_from(self, now: int) -> int:
        """Return the lowest challenge number at which a streak can end and still be current.

        That is the challenge before the oldest open one, or the last challenge if the series has ended.
        """
        extendable = self.open_numbers(now)[0] - 1
        return extendable if self.ends_on is None else min(extendable, self.number_of(self.ends_on))

    def _midnight(self, number: int) -> int:
        if number in self.stored_openings:
            return self.stored_openings[number]
        # Where clocks skip midnight, this gives the moment of the jump. Where midnight comes twice, it gives the first.
        return to_milliseconds(datetime.combine(self.date_of(number), time(), self.zone or UTC))


def last_close(schedule: Schedule, period: str) -> int | None:
    """Return when a period's last challenge closes, or None if the period has no challenge or no end."""
    number = _last_number(schedule, period)
    return None if number is None else schedule.closes_at(number)


def final_at(schedule: Schedule, period: str) -> int | None:
    """Return when a period's standings become final, after which a host cannot change them.

    A week becomes final with its month, because an exclusion for the month also changes the week.
    """
    number = _last_number(schedule, period)
    if number is None:
        return None
    _, month, _ = periods_of(schedule.date_of(number))
    return max(schedule.closes_at(number), last_close(schedule, month) or 0) + HOST_MAY_RULE_FOR


def final_until(schedule: Schedule, period: str, now: int) -> str | None:
    """Return the last date of the month in which a period begins, if that month's standings are final, or else None.

    This matters for a week that spans two months, whose first days can be final before the rest.
    """
    first, _ = read_period(period) or (date.min, date.min)
    _, month, _ = periods_of(first)
    _, last = read_period(month) or (first, first)
    is_final_at = final_at(schedule, month)
    return str(last) if is_final_at and now >= is_final_at else None


def _last_number(schedule: Schedule, period: str) -> int | None:
    first, last = read_period(period) or (date.max, date.min)
    last = min(last, schedule.ends_on or last)
    number = schedule.number_of(last)
    return number if last.year < MAXYEAR and number >= 0 and schedule.date_of(number) >= first else None


def read_zone(name: str) -> ZoneInfo | None:
    known = _zone_names().get(name.lower())  # Only listed names, because a zone's name is used as a path.
    return load_zone(known) if known else None


@cache
def load_zone(name: str) -> ZoneInfo:
    """Load a time zone from the pinned `tzdata` package.

    `ZoneInfo(name)` prefers system files, which may vary by node.
    """
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


@cache
def _zone_names() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text("ascii").split()
    # "Factory" is a placeholder zone, which browsers refuse.
    return {name.lower(): name for name in names if name != "Factory"}
