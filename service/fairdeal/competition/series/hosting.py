"""Starting a series, and changing what may be changed of it."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, insert, select, update

from fairdeal.common.problems import Problem, invalid
from fairdeal.competition.contests.seals import NoSuchSeal, delete_seals, lock_seal
from fairdeal.competition.series.challenge import HAS_OPENED
from fairdeal.competition.series.members import set_removed
from fairdeal.competition.series.schedule import Schedule
from fairdeal.competition.series.series import SELECT_SERIES, Series, SeriesLock, is_removed, lock_series, require_host
from fairdeal.competition.series.tables import challenges, series
from fairdeal.engine import rules_for
from fairdeal.play.games.game import encode_options
from fairdeal.play.players.presence import IS_PRESENT
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.columns import new_id
from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.replies import Json

MOST_HOSTED = 20
_LONGEST_NOTICE = timedelta(days=731)


def prepare_series(node: Node, host_id: str, request: Json) -> Callable[[Connection], str]:
    rules = rules_for(request["variant"], request.get("options"))
    node.limiter.spend(CREATIONS, host_id)

    def store(connection: Connection) -> str:
        if not _lock_player(connection, host_id):
            raise Problem("unauthorized", "This token's player has just been banned or erased.")
        series_id, now = new_id(), read_clock(connection)
        terms = {**request, "options": encode_options(rules.options), "starts_on": _first_date(request, now)}
        _require_room(connection, host_id)
        connection.execute(
            insert(series).values(id=series_id, host_id=host_id, invite=new_id(), created_at=now, **terms)
        )
        set_removed(connection, series_id, host_id, removed=False)
        return series_id

    return store


def change_series(db: Database, series_id: str, asker: str, changes: Json) -> None:
    while True:
        try:
            with db.write() as connection:
                return _change(connection, series_id, asker, changes)
        except NoSuchSeal:  # Another request put or withdrew a deal meanwhile.
            continue


def replace_invite(db: Database, series_id: str, asker: str) -> None:
    with db.write() as connection:
        hosted = lock_series(connection, series_id).series
        require_host(hosted, asker)
        if hosted.is_built_in:
            raise Problem("forbidden", "A built-in series is open to everyone, and has no invitation.")
        connection.execute(update(series).filter_by(id=series_id).values(invite=new_id()))


def _change(connection: Connection, series_id: str, asker: str, changes: Json) -> None:
    cut_off = _upcoming_after(connection, series_id, changes.get("ends_on"))
    for challenge_id in cut_off:
        lock_seal(connection, challenge_id)
    heir_is_present = "host_id" in changes and _lock_player(connection, changes["host_id"])
    lock = lock_series(connection, series_id)
    hosted = lock.series
    require_host(hosted, asker)
    if changes.get("ends_on", hosted.ends_on) != hosted.ends_on:
        _move_end(lock, changes["ends_on"], cut_off)
    heir = changes.get("host_id", hosted.host_id)
    if heir != hosted.host_id:
        if hosted.is_built_in:
            raise Problem("forbidden", "A built-in series stays the operator's.")
        if not heir_is_present or is_removed(connection, series_id, heir) is not False:
            raise invalid("host_id", "Must be the id of a member of this series.")
    will_run = not hosted._replace(ends_on=changes.get("ends_on", hosted.ends_on)).schedule.has_ended(hosted.now)
    if heir and will_run and (heir != hosted.host_id or hosted.schedule.has_ended(hosted.now)):
        _require_room(connection, heir)
    if changes:
        connection.execute(update(series).filter_by(id=series_id).values(changes))


def _move_end(lock: SeriesLock, ends_on: str | None, cut_off: Sequence[str]) -> None:
    connection, hosted = lock
    if hosted.is_built_in:
        raise Problem("forbidden", "A built-in series never ends: clients count on its challenge each day.")
    schedule = hosted.schedule
    if schedule.ends_on and schedule.today(hosted.now) > schedule.ends_on:
        raise invalid("ends_on", f"This series' last date, {schedule.ends_on}, has passed, and so is final.")
    newest = schedule.open_numbers(hosted.now)[-1]
    if ends_on and schedule.includes(newest) and ends_on < str(schedule.date_of(newest)):
        raise invalid("ends_on", f"Must be {schedule.date_of(newest)} or later, since that challenge has opened.")
    if _upcoming_after(connection, hosted.id, ends_on) != cut_off:
        raise NoSuchSeal
    connection.execute(delete(challenges).where(challenges.c.id.in_(cut_off)))
    delete_seals(connection, cut_off)


def _upcoming_after(connection: Connection, series_id: str, ends_on: str | None) -> Sequence[str]:
    """The deals that the host has put for dates that the series would no longer reach."""
    if ends_on is None:
        return []
    put = select(challenges.c.id).filter_by(series_id=series_id).where(~HAS_OPENED)
    return connection.scalars(put.where(challenges.c.date > ends_on).order_by(challenges.c.id)).all()


def _first_date(request: Json, now: int) -> str:
    today = Schedule(ZoneInfo(request["tz"]), 1, date.min, None).today(now)
    starts_on = date.fromisoformat(request.get("starts_on") or str(today))
    if not today <= starts_on <= today + _LONGEST_NOTICE:
        raise invalid("starts_on", f"Must be from today, which in {request['tz']} is {today}, to two years ahead.")
    if request.get("ends_on") and request["ends_on"] < str(starts_on):
        raise invalid("ends_on", f"Must not be before the first date, {starts_on}.")
    return str(starts_on)


def _lock_player(connection: Connection, player_id: str) -> bool:
    """So that they take on one series at a time. False if they are banned, erased or unknown."""
    present = select(players.c.id).where(players.c.id == player_id, IS_PRESENT)
    return connection.execute(present.with_for_update(key_share=True)).first() is not None


def _require_room(connection: Connection, host_id: str) -> None:
    hosted = map(Series._make, connection.execute(SELECT_SERIES.where(series.c.host_id == host_id)))
    if sum(not one.schedule.has_ended(one.now) for one in hosted) >= MOST_HOSTED:
        detail = f"A player hosts at most {MOST_HOSTED} series that have not ended. End one, or hand it to a member."
        raise Problem("too_many_series", detail)
