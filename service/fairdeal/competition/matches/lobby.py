"""A match's lobby, before play starts: hosting, joining (taking a *seat*), leaving, starting, and rematches."""

from collections.abc import Callable

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import DAY, SECOND
from fairdeal.competition.contests.seals import MATCH, SealLock, create_seal
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matches.store import find_match, lock_match, read_match, revise
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.engine import Deal, rules_for
from fairdeal.play.games.create import pick_deals
from fairdeal.play.games.game import encode_options
from fairdeal.play.players.accounts import require_present
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, new_id, read_clock
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.limits import CREATIONS

_CARRIED_TO_REMATCH = ("variant", "options", "rounds", "time_limit_s", "winnable", "auto_start")
_NEW_SEAT = insert(seats).values(has_left=False, seen_at=NOW)


def prepare_match(node: Node, host_id: str, request: Json) -> Callable[[Connection], str]:
    rules = rules_for(request["variant"], request.get("options"))
    node.limiter.spend(CREATIONS, host_id)
    return lambda connection: host(connection, host_id, {**request, "options": encode_options(rules.options)})


def join(node: Node, match_id: str, player_id: str, deals: list[Deal] | None = None) -> None:
    with node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        if (seat := match.seat_of(player_id)) and not seat.has_left:
            _show_presence(lock, match, player_id)
            return
        _require_room(connection, match, player_id)
        if deals or not match.starts_with_next_seat:
            take_seat(lock, match, player_id, deals or [])
            _unseat_the_gone(lock, match, player_id)
            return
    # This player fills the match, which must start in the same transaction. Picking deals is too slow to do under the
    # lock, so pick them now and try again.
    deals = pick_deals(node, player_id, match.rules, winnable=match.winnable, count=match.rounds)
    join(node, match_id, player_id, deals)


def start(node: Node, match_id: str, player_id: str) -> None:
    # Picking winnable deals is slow. So check first that the start is allowed, pick with no lock, and check again.
    match = find_match(node, match_id)
    if not _needs_starting(match, player_id):
        return
    deals = pick_deals(node, player_id, match.rules, winnable=match.winnable, count=match.rounds)
    with node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        if _needs_starting(match, player_id):
            _unseat_the_gone(lock, match, player_id)
            _begin(lock, match, deals)


def rematch(node: Node, match_id: str, player_id: str) -> str:
    """Join a match's rematch, or host the rematch if there is none yet. Returns the rematch's id."""
    with node.db.write() as connection:
        _, match = lock_match(connection, match_id)
        if match.seat_of(player_id) is None:
            raise Problem("forbidden", "Only this match's players can ask for its rematch.")
        if not match.seal.has_ended:
            raise Problem("match_in_progress", "Ask for a rematch once this match is over.")
        offer_id = connection.scalar(select(matches.c.id).filter_by(rematch_of=match.id))
        if offer_id is None or lock_match(connection, offer_id)[1].status == "cancelled":
            connection.execute(update(matches).filter_by(rematch_of=match.id).values(rematch_of=None))
            settings = {name: getattr(match, name) for name in _CARRIED_TO_REMATCH}
            settings |= {"max_players": max(2, len(match.seats)), "public": False, "rematch_of": match.id}
            return host(connection, player_id, settings)
    join(node, offer_id, player_id)
    return str(offer_id)


def host(connection: Connection, host_id: str, settings: Json, waits_for: int = DAY) -> str:
    match_id, now = new_id(), read_clock(connection)
    require_present(connection, host_id)
    create_seal(connection, match_id, MATCH, now + waits_for)
    connection.execute(insert(matches).values(id=match_id, host_id=host_id, revision=0, created_at=now, **settings))
    connection.execute(_NEW_SEAT.values(match_id=match_id, player_id=host_id, arrival=0))
    return match_id


def take_seat(lock: SealLock, match: Match, player_id: str, deals: list[Deal]) -> None:
    """Seat a player in a waiting match that has room. `deals` are needed only if this seat starts the match."""
    require_present(lock.connection, player_id)
    lock.connection.execute(_NEW_SEAT.values(match_id=match.id, player_id=player_id, arrival=match.revision + 1))
    if match.starts_with_next_seat:
        _begin(lock, match, deals)
    else:
        revise(lock)


def give_up_seat(lock: SealLock, match: Match, player_id: str) -> None:
    lock.connection.execute(delete(seats).filter_by(match_id=match.id, player_id=player_id))
    staying = [seat.player_id for seat in match.seats if seat.player_id != player_id]
    revise(lock, host_id=staying[0] if staying else player_id)
    if not staying:
        lock.open()


def decline_rematch(lock: SealLock, match: Match, player_id: str) -> None:
    """Cancel a two-player rematch that is still waiting, if this player is the invited opponent."""
    awaits_opponent = match.status == "waiting" and len(match.seats) < match.max_players == 2
    if awaits_opponent and _played_before(lock.connection, match, player_id):
        lock.open()


def _show_presence(lock: SealLock, match: Match, player_id: str) -> None:
    if match.anyone_may_start_at:
        lock.connection.execute(update(seats).filter_by(match_id=match.id, player_id=player_id).values(seen_at=NOW))
        if player_id == match.host_id:
            revise(lock)  # The host's `seen_at` changes `listed_until` and `anyone_may_start_at`.
        _unseat_the_gone(lock, match, player_id)


def _unseat_the_gone(lock: SealLock, match: Match, caller_id: str) -> None:
    for seat in match.gone:
        if seat.player_id != caller_id:
            give_up_seat(lock, read_match(lock.connection, match.id), seat.player_id)


def _played_before(connection: Connection, rematch: Match, player_id: str) -> bool:
    return bool(connection.execute(select(seats).filter_by(match_id=rematch.rematch_of, player_id=player_id)).first())


def _require_room(connection: Connection, match: Match, player_id: str) -> None:
    if match.quick:
        raise Problem("forbidden", "The server picks the players of a quick match. Ask for one of your own.")
    if match.rematch_of and not _played_before(connection, match, player_id):
        raise Problem("forbidden", "A rematch is open only to the players of the match before it.")
    match.require_not_over()
    if match.status == "playing":
        raise Problem("match_started", "This match has started, and can no longer be joined.")
    if len(match.seats) >= match.max_players:
        raise Problem("match_full", f"All {match.max_players} seats are taken.")


def _begin(lock: SealLock, match: Match, deals: list[Deal]) -> None:
    revise(lock, started_at=match.seal.now, deals=orjson.dumps(deals).decode())
    lock.change(ends_at=match.seal.now + match.time_limit_s * SECOND)


def _needs_starting(match: Match, player_id: str) -> bool:
    if match.host_id != player_id:
        if not match.can_do_without_host or match.seat_of(player_id) is None:
            raise Problem("forbidden", "Only the host can start the match.")
        if (wait := (match.anyone_may_start_at or 0) - match.seal.now) > 0:
            detail = f"Only the host can start the match, unless they stay away for {-(-wait // SECOND)} seconds more."
            raise Problem("forbidden", detail)
    if match.status == "cancelled":
        match.require_not_over()
    if match.status == "waiting" and all(seat in match.gone or seat.player_id == player_id for seat in match.seats):
        how = "A quick match then starts by itself." if match.quick else "The match's id is their invitation."
        raise Problem("too_few_players", f"Wait for another player to join. {how}")
    return match.status == "waiting"
