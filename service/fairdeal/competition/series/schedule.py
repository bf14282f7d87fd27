"""When the challenges of a series open and close. They are numbered from 0, whether or not each is ever dealt."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from fairdeal.common.times import HOUR, SECOND, to_milliseconds

# With no zone, a date is open for as long as it is that date anywhere on Earth, from UTC+14 to UTC-12.
_EARLIEST, _LATEST = 14 * HOUR, 12 * HOUR
_LARGEST_CHANGE_OF_RULES = 3 * HOUR


class Schedule(NamedTuple):
    zone: tzinfo | None
    period_days: int
    starts_on: date
    ends_on: date | None
    stored_openings: Mapping[int, int] = {}
    """By number, the openings that stored windows have fixed. They stand, even if the zone's rules have changed."""

    def number_of(self, day: date) -> int:
        """That of the challenge whose period holds a date."""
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
        """Only then can a stored window and the zone's rules differ on which challenge is open."""
        before, after = (self.today(now + side * _LARGEST_CHANGE_OF_RULES) for side in (-1, +1))
        return self.number_of(before) != self.number_of(after)

    def open_numbers(self, now: int) -> range:
        """Those whose windows hold a moment, were the series without a start or an end."""
        early, late = (0, 0) if self.zone else (_EARLIEST, _LATEST)
        return range(self.number_of(self.today(now - late)), self.number_of(self.today(now + early)) + 1)

    def has_ended(self, now: int) -> bool:
        return not self.includes(max(0, self.open_numbers(now)[0]))

    def streaks_live_from(self, now: int) -> int:
        """A streak lives until the challenge after its last has closed, and for good if there is none after."""
        extendable = self.open_numbers(now)[0] - 1
        return extendable if self.ends_on is None else min(extendable, self.number_of(self.ends_on))

    def _midnight(self, number: int) -> int:
        if number in self.stored_openings:
            return self.stored_openings[number]
        # Where the clocks skip midnight this is the moment that they jump, and where it comes twice, the first.
        return to_milliseconds(datetime.combine(self.date_of(number), time(), self.zone or UTC))
