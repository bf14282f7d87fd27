"""Finding the next deal of a series in use before midnight, so that the day's first reader waits for no solver."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select, update

from fairdeal.common.times import HOUR, SECOND
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.series import SELECT_SERIES, Series, read_series
from fairdeal.competition.series.tables import challenges, ready_deals, series
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.batches import sweep
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database, insert_if_new

AHEAD = 6 * HOUR
_TIME_TO_FIND_ONE = 300 * SECOND

_CLOSING_SOON = select(challenges.c.series_id).join_from(seals, challenges)
_CLOSING_SOON = _CLOSING_SOON.where(~seals.c.settled, seals.c.ends_at > NOW, seals.c.ends_at <= NOW + AHEAD)


class ChosenDeal(NamedTuple):
    """A deal and its par, in the form that a challenge's row holds them."""

    deal: str
    par: int | None


def choose_deal(node: Node, dealt_for: Series) -> ChosenDeal:
    """Find a deal that suits a series' terms. This waits for the solver, so hold no connection."""
    rules, difficulty = dealt_for.rules, dealt_for.difficulty
    caller = None if dealt_for.is_built_in else dealt_for.host_id or dealt_for.id
    if dealt_for.own_shuffle:
        deal, par = node.solver.deal_to_reshuffle(rules, difficulty=difficulty, caller=caller), None
    else:
        deal, line = node.solver.winnable_deal(rules, difficulty=difficulty, caller=caller)
        par = len(line)
    return ChosenDeal(orjson.dumps(deal).decode(), par)


def read_ready_deal(connection: Connection, series_id: str, date: str) -> ChosenDeal | None:
    """The deal found for this very date. Otherwise a restored backup could reuse a deal that has since been shown."""
    ready = select(*ready_deals.c[ChosenDeal._fields]).filter_by(series_id=series_id, date=date)
    row = connection.execute(ready.where(ready_deals.c.deal.is_not(None))).first()
    return ChosenDeal._make(row) if row else None


def series_to_deal_for(connection: Connection) -> dict[str, int]:
    """The series in use whose next deal nobody has found or is looking for, and since when it has been wanted."""
    in_use = [Series.of(row) for row in connection.execute(SELECT_SERIES.where(series.c.id.in_(_CLOSING_SOON)))]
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
    forget_old_deals(node.db)
    with node.db.write() as connection:
        one = read_series(connection, series_id)
        number = _next_number(one)
        key = {"series_id": one.id, "date": str(one.schedule.date_of(number))}
        # The empty row is a claim, so that one process looks. If that process dies, the claim expires.
        if not insert_if_new(connection, ready_deals, **key, expires_at=NOW + _TIME_TO_FIND_ONE):
            return
    found = {**choose_deal(node, one)._asdict(), "expires_at": one.schedule.closes_at(number)}
    with node.db.write() as connection:
        connection.execute(update(ready_deals).filter_by(**key).values(found))


def forget_old_deals(db: Database) -> None:
    sweep(db, ready_deals, ready_deals.c.expires_at <= NOW)


def _next_number(one: Series) -> int:
    return one.schedule.open_numbers(one.now)[-1] + 1
