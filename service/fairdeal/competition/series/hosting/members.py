"""A series' members: joining and leaving, and the host admitting them, making them co-hosts or hiding their names."""

import hmac

from sqlalchemy import Connection, Update, delete, exists, func, update

from fairdeal.common.problems import Problem, invalid, not_found
from fairdeal.competition.series.roles import (
    MEMBER,
    REMOVED,
    lock_as_host,
    memberships,
    refuse_cohost,
    removal,
    require_host,
)
from fairdeal.competition.series.series import Series, SeriesLock, lock_series, read_series
from fairdeal.competition.series.tables import challenges, hidden_names, members
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import hold_player, read_player
from fairdeal.play.players.erased_accounts import predecessors
from fairdeal.runtime.storage.database import NOW, Database, insert_if_new, upsert


def enter(connection: Connection, wanted: Series, player_id: str, invite: str | None = None) -> None:
    """Make a player a member at their own request.

    Raises `not_a_member` if they were removed, or lack a needed invite.
    """
    membership = memberships(connection, [wanted.id], player_id).get(wanted.id)
    if membership == MEMBER:
        return
    if wanted.is_hosted_by(player_id):
        set_membership(connection, wanted.id, player_id, removed=False, has_accepted=True)
        return
    if membership == REMOVED:
        raise removal()
    typed = (invite or "").strip().lower().encode()
    if membership is None and wanted.invite_only and not hmac.compare_digest(typed, str(wanted.invite).encode()):
        fault = "That invitation is wrong, or has been replaced" if invite else "This series needs an invitation"
        raise Problem("not_a_member", f"{fault}. Ask its host for the current one.")
    set_membership(connection, wanted.id, player_id, has_accepted=True)


def leave(db: Database, series_id: str, player_id: str) -> None:
    """End a membership. A removed player's row is kept, or they could leave and simply join again."""
    with db.write() as connection:
        if player_id in read_series(connection, series_id).cohosts:
            dismiss_cohost(lock_series(connection, series_id), player_id, player_id)
        connection.execute(delete(members).filter_by(series_id=series_id, player_id=player_id, removed=False))


def admit_or_remove(db: Database, series_id: str, player_id: str, asker: str, *, removed: bool) -> None:
    with db.write() as connection:
        # Starting an attempt writes the membership and may then lock the series, so wait for any start to end first.
        is_present = hold_player(connection, player_id)
        if not (is_present or (removed and read_player(connection, player_id).name is not None)):
            raise not_found("player")
        if removed:
            lock = lock_series(connection, series_id)
            dismiss_cohost(lock, player_id, asker)
            if player_id == lock.series.host_id:
                refuse_cohost(lock.series, asker, "remove the host")
        erased = members.c.player_id.in_(predecessors(player_id))
        connection.execute(delete(members).filter_by(series_id=series_id).where(erased))
        set_membership(connection, series_id, player_id, removed=removed)


def set_membership(connection: Connection, series_id: str, player_id: str, **changes: bool) -> None:
    new = {"series_id": series_id, "player_id": player_id, "joined_at": NOW, "removed": False, **changes}
    connection.execute(upsert(connection, members, changes).values(new))


MOST_COHOSTS = 5


def appoint_cohost(db: Database, series_id: str, player_id: str, asker: str) -> None:
    """Make a member a co-host. Safe to repeat; raises if `asker` may not, or the series has too many co-hosts."""
    with db.write() as connection:
        is_present = hold_player(connection, player_id)
        lock = lock_as_host(connection, series_id, asker)
        hosted = lock.series
        refuse_cohost(hosted, asker, "choose co-hosts")
        if player_id in hosted.cohosts:
            return
        is_member = is_present and memberships(connection, [series_id], player_id).get(series_id) == MEMBER
        if not is_member or player_id == hosted.host_id:
            raise invalid("player_id", "Must be the id of another member of this series, who has joined or played.")
        if len(hosted.cohosts) >= MOST_COHOSTS:
            raise Problem("too_many_cohosts", f"A series has at most {MOST_COHOSTS} co-hosts. Remove one first.")
        lock.change(cohost_ids=" ".join([*hosted.cohosts, player_id]))
        # While they are a co-host, the player gets no place at the deals that were picked before either.
        picked = _picked_and_unplayed(series_id, player_id).where(~challenges.c.staff_ids.contains(player_id))
        connection.execute(picked.values(staff_ids=challenges.c.staff_ids + f"\n{player_id}"))


def dismiss_cohost(lock: SeriesLock, player_id: str, asker: str) -> None:
    """Make a co-host an ordinary member. Does nothing if the player is not a co-host."""
    hosted = lock.series
    if player_id in hosted.cohosts:
        if asker != player_id:
            require_host(hosted, asker)
            refuse_cohost(hosted, asker, "remove another co-host")
        lock.change(cohost_ids=" ".join(cohost for cohost in hosted.cohosts if cohost != player_id))
        lift_later_bars(lock, player_id)


def lift_later_bars(lock: SeriesLock, player_id: str) -> None:
    """Let a player who no longer hosts be placed at the deals that were picked before they became a co-host."""
    unbarred = func.replace(challenges.c.staff_ids, f"\n{player_id}", "")
    lock.connection.execute(_picked_and_unplayed(lock.series.id, player_id).values(staff_ids=unbarred))


def _picked_and_unplayed(series_id: str, player_id: str) -> Update:
    """Start an UPDATE of the uncertified challenges that a host dealt, and that this player has not started."""
    has_begun = exists().where(games.c.challenge_id == challenges.c.id, games.c.player_id == player_id)
    uncertified = update(challenges).filter_by(series_id=series_id, certificate=None)
    return uncertified.where(challenges.c.dealer_id.is_not(None), ~has_begun)


def set_name_hidden(db: Database, series_id: str, player_id: str, *, is_hidden: bool) -> None:
    """Hide or show a player's name within one series. Safe to repeat."""
    with db.write() as connection:
        hold_player(connection, read_player(connection, player_id).id)
        lock_series(connection, series_id)  # Locking raises the series' revision, which invalidates cached replies.
        if is_hidden:
            insert_if_new(connection, hidden_names, series_id=series_id, player_id=player_id)
        else:
            accounts = [player_id, *connection.scalars(predecessors(player_id))]
            shown = delete(hidden_names).filter_by(series_id=series_id).where(hidden_names.c.player_id.in_(accounts))
            connection.execute(shown)
