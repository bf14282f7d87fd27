"""Gives each challenge its deal: one that the host picked, or else one that the server deals on the first request.

A background job finds each active series' next deal ahead of time, so that the first request need not wait for a
solver.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

import orjson
from sqlalchemy import Connection, insert, select, update

from fairdeal.common.problems import Problem, invalid
from fairdeal.common.single_flight import SingleFlight
from fairdeal.common.times import HOUR, SECOND, format_time
from fairdeal.competition.contests.seals import CHALLENGE, NoSuchSeal, create_seal, lock_seal
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import Challenge, find_challenges, of_date, read_challenge, read_challenges
from fairdeal.competition.series.series import (
    SELECT_SERIES,
    Series,
    SeriesLock,
    lock_series,
    read_series,
    with_stored_windows,
)
from fairdeal.competition.series.tables import challenges, ready_deals, series
from fairdeal.engine import Deal
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, insert_if_new, new_id
from fairdeal.runtime.web.caller import OPERATOR

MOST_PERIODS_AHEAD = 31
SHORTEST_SECRET_SEED = 20
DEALING_WAIT_SECONDS = 30.0

# At midnight a crowd asks for the same new date. One request per worker solves, and the rest wait for it.
_turns = SingleFlight()


def find_or_deal(node: Node, series: Series, day: date, asker: str | None) -> Challenge:
    """Return the challenge that covers a date, dealing it first if it is open and has no deal yet."""
    number = number_in(series, day)
    statement = of_date(series.id, series.schedule.date_of(number))
    found = find_challenges(node, statement)
    if found and (found[0].status != "upcoming" or series.is_hosted_by(asker)):
        return found[0]
    _require_open(series, number)
    with _turns.take(series.id, DEALING_WAIT_SECONDS) as has_turn:
        if not has_turn:
            raise Problem("busy", "This challenge is still being dealt. Try again shortly.", retry_after=2)
        while not (found := find_challenges(node, statement)):
            _deal(node, series, series.schedule.date_of(number))
    return found[0]


def check_picked_deal(series: Series, deal: Deal, *, allow_guessable: bool) -> None:
    if series.is_built_in:
        raise Problem("forbidden", "The server alone deals the built-in series.")
    if series.own_shuffle:
        detail = "The server alone deals a series with own shuffles. To pick deals, host one without them."
        raise Problem("own_shuffle", detail)
    if "reshuffled" in deal:
        raise invalid("deal", "A challenge cannot be given a `reshuffled` deal. Give a seed, a number or a layout.")
    if len(deal.get("seed", "")) < SHORTEST_SECRET_SEED and not allow_guessable:
        raise Problem(
            "guessable_deal",
            "Players could find a number, a layout or a short seed by trying candidates against the commitment. "
            f"Give a random seed of {SHORTEST_SECRET_SEED} characters or more, or allow a guessable deal.",
        )


def put_deal(node: Node, series: Series, day: date, deal: Deal, asker: str) -> Challenge:
    schedule, number = series.schedule, number_in(series, day)
    furthest = max(0, schedule.open_numbers(series.now)[-1]) + MOST_PERIODS_AHEAD
    if number > furthest:
        detail = f"A deal can be put up to {MOST_PERIODS_AHEAD} periods ahead: for now, {schedule.date_of(furthest)}."
        raise invalid("date", detail)
    chosen = {"deal": orjson.dumps(deal).decode(), "dealer_id": None if asker == OPERATOR else asker}
    chosen["staff_ids"] = " ".join(filter(None, [series.host_id, *series.cohosts])) if asker != OPERATOR else ""
    statement = of_date(series.id, schedule.date_of(number))
    # Another request may end the series before this date, which deletes the challenge. The retry then raises an error.
    while True:
        with suppress(NoSuchSeal):
            with node.db.write() as connection:
                if found := read_challenges(connection, statement):
                    lock = lock_seal(connection, found[0].id)
                    if _may_replace(read_challenge(connection, lock.seal.id), deal):
                        connection.execute(update(challenges).filter_by(id=lock.seal.id).values(chosen))
                elif not _insert(lock_series(connection, series.id), schedule.date_of(number), chosen):
                    continue
            if found := find_challenges(node, statement):
                return found[0]


def number_in(series: Series, day: date) -> int:
    number = series.schedule.number_of(day)
    if not series.schedule.includes(number):
        dates = f"begins on {series.starts_on}" if number < 0 else f"has no challenge after {series.ends_on}"
        raise Problem("not_found", f"This series {dates}.")
    return number


def _require_open(series: Series, number: int) -> None:
    schedule = series.schedule
    day, now_open = schedule.date_of(number), schedule.open_numbers(series.now)
    if number < now_open[0]:
        raise Problem("not_found", f"Nobody asked for the challenge of {day} while it was open, so there is none.")
    if number > now_open[-1] and series.is_built_in:
        raise Problem("not_found", f"It is not {day} anywhere yet. A challenge opens at 10:00 UTC the day before.")
    if number > now_open[-1]:
        raise Problem("not_found", f"The challenge of {day} has yet to open, at midnight in {series.tz}.")


def _deal(node: Node, series: Series, day: date) -> None:
    # A ready deal is tied to a date, so that a restored backup cannot reuse one that has since been revealed.
    ready = select(*ready_deals.c["deal", "par"]).filter_by(series_id=series.id, date=str(day))
    found = node.db.execute(ready.where(ready_deals.c.deal.is_not(None))).first()
    chosen = found._asdict() if found else choose_deal(node, series)
    with node.db.write() as connection:
        try:
            _insert(lock_series(connection, series.id), day, chosen)
        except Problem as problem:  # The challenge closed while the solver worked, so it will never exist.
            raise Problem("not_found", problem.detail) from None


def _insert(lock: SeriesLock, day: date, chosen: Mapping[str, object]) -> bool:
    """Store a new challenge.

    Returns False if another request stored it first, and raises if it can no longer be dealt.
    """
    number = number_in(lock.series, day)
    connection, series = lock.connection, with_stored_windows(*lock, number)
    schedule = series.schedule
    if not schedule.has_date(day):
        raise Problem("not_found", f"The host has just moved this series, and no challenge begins on {day}.")
    if read_challenges(connection, of_date(series.id, day)):
        return False
    closes_at = schedule.closes_at(number)
    # Each certificate holds the hash of the previous one, so never insert a challenge before an already certified one,
    # even if the clock has gone back.
    later = select(challenges.c.id).filter_by(series_id=series.id).where(challenges.c.date > str(day))
    if series.now >= closes_at or connection.scalar(later.where(challenges.c.certificate.is_not(None)).limit(1)):
        raise _closed(closes_at)
    challenge_id = new_id()
    create_seal(connection, challenge_id, CHALLENGE, closes_at)
    place = {"series_id": series.id, "date": str(day), "opens_at": schedule.opens_at(number)}
    terms = {name: getattr(series, name) for name in ("variant", "options", "own_shuffle", "place_expired")}
    connection.execute(insert(challenges).values(id=challenge_id, **place, **terms, **chosen))
    return True


def _may_replace(challenge: Challenge, deal: Deal) -> bool:
    """Return whether to replace a challenge's deal: False if it is the same deal.

    Raises if the challenge has opened.
    """
    if challenge.read_deal() == deal:
        return False
    if challenge.seal.has_ended:
        raise _closed(challenge.seal.ends_at)
    if challenge.status != "upcoming":
        raise Problem("challenge_dealt", "This challenge has opened with another deal. Pick one for a later date.")
    return True


def _closed(closes_at: int) -> Problem:
    detail = f"This challenge closed at {format_time(closes_at)}, and can no longer be dealt."
    return Problem("challenge_closed", detail)


AHEAD = 6 * HOUR
_TIME_TO_FIND_ONE = 300 * SECOND

_CLOSING_SOON = select(challenges.c.series_id).join_from(seals, challenges)
_CLOSING_SOON = _CLOSING_SOON.where(~seals.c.settled, seals.c.ends_at > NOW, seals.c.ends_at <= NOW + AHEAD)


def choose_deal(node: Node, dealt_for: Series) -> dict[str, object]:
    """Find a deal that suits a series' settings. This waits for the solver, so hold no database connection.

    Returns the `deal` as JSON text, and its `par`: the length of the solver's win, or None with own shuffles.
    """
    rules, difficulty = dealt_for.rules, dealt_for.difficulty
    caller = None if dealt_for.is_built_in else dealt_for.host_id or dealt_for.id
    if dealt_for.own_shuffle:
        deal, par = node.solver.deal_to_reshuffle(rules, difficulty=difficulty, caller=caller), None
    else:
        deal, line = node.solver.winnable_deal(rules, difficulty=difficulty, caller=caller)
        par = len(line)
    return {"deal": orjson.dumps(deal).decode(), "par": par}


def series_to_deal_for(connection: Connection) -> dict[str, int]:
    """Return {series id: time it became due} for active series whose next deal nobody has found or claimed."""
    in_use = [Series(*row) for row in connection.execute(SELECT_SERIES.where(series.c.id.in_(_CLOSING_SOON)))]
    claimed = select(ready_deals.c.series_id, ready_deals.c.date).where(ready_deals.c.expires_at > NOW)
    put = select(challenges.c.series_id, challenges.c.date).join(seals).where(~seals.c.settled)
    dealt = {tuple(row) for row in connection.execute(claimed.union(put))}
    wanted = {}
    for one in in_use:
        schedule, number = one.schedule, _next_number(one)
        if schedule.includes(number) and (one.id, str(schedule.date_of(number))) not in dealt:
            wanted[one.id] = schedule.opens_at(number) - AHEAD
    return wanted


def prepare_next_deal(node: Node, series_id: str) -> None:
    node.db.sweep(ready_deals, ready_deals.c.expires_at <= NOW)  # Frees the claim of a process that died.
    with node.db.write() as connection:
        one = read_series(connection, series_id)
        number = _next_number(one)
        key = {"series_id": one.id, "date": str(one.schedule.date_of(number))}
        # A row with no deal claims the search, so that only one process runs it. If that process dies, the claim
        # expires.
        if not insert_if_new(connection, ready_deals, **key, expires_at=NOW + _TIME_TO_FIND_ONE):
            return
    found = {**choose_deal(node, one), "expires_at": one.schedule.closes_at(number)}
    with node.db.write() as connection:
        connection.execute(update(ready_deals).filter_by(**key).values(found))


def _next_number(one: Series) -> int:
    return one.schedule.open_numbers(one.now)[-1] + 1
