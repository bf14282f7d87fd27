"""Audits matches and ratings: a match's unsigned rows must agree with its signed games, and ratings with matches.

Each match's rating changes are worked out again from the ratings that its players had after their previous matches. If
every match holds, and each player's changes are numbered without a gap, then by induction every rating is right.
"""

from collections.abc import Sequence
from math import isclose

import orjson
from sqlalchemy import Connection, exists, func, or_, select

from fairdeal.common.times import SECOND
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matches.store import read_match
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.store import BANDS, OPPONENTS_TO_BE_LISTED, Skill, after_match
from fairdeal.competition.ratings.tables import rating_changes, ratings
from fairdeal.engine import Refusal
from fairdeal.play.games.game import Game
from fairdeal.play.players.tables import players
from fairdeal.records.findings import MISMATCH
from fairdeal.runtime.storage.database import AnyRow


def check_round(connection: Connection, game: Game) -> None:
    """Raise a Refusal unless a round's player has a seat, and the game has that round's deal, rules and deadline."""
    if game.match_id is None or game.round is None:
        return
    is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == game.player_id)
    row = connection.execute(select(matches).filter_by(id=game.match_id).where(is_seated)).first()
    if row is None:
        raise Refusal(MISMATCH, "Its player has no seat in its match.")
    deal, deadline = orjson.loads(row.deals)[game.round - 1], row.started_at + row.time_limit_s * SECOND
    if (game.variant, game.options, game.read_deal(), game.deadline) != (row.variant, row.options, deal, deadline):
        raise Refusal("deal_mismatch", "Its deal, rules or deadline are not those of its round of its match.")


def check_match(connection: Connection, row: AnyRow) -> None:
    """Raise a Refusal if a match's deadline, deals, seats or rating changes disagree with its games."""
    if connection.execute(select(seals).filter_by(id=row.id)).first() is None:
        raise Refusal("bad_time", "Its seal was deleted.")
    match = read_match(connection, row.id)
    if match.deadline is not None and match.seal.ends_at != match.deadline:
        raise Refusal("bad_time", "Its deals are not sealed until its deadline.")
    if len(match.read_deals()) != (0 if match.started_at is None else match.rounds):
        raise Refusal("deal_mismatch", "It does not have one deal for each round.")
    if not _seats_hold(match):
        raise Refusal(MISMATCH, "Its seats do not match the rounds played.")
    applied = select(rating_changes).filter_by(match_id=match.id).order_by(rating_changes.c.player_id)
    changes = connection.execute(applied).all()
    if match.rated and match.seal.settled:
        _check_changes(connection, match, changes)
    elif changes:
        raise _mismatch("It changed a rating, but is not a finished, rated match.")


def _seats_hold(match: Match) -> bool:
    for seat in match.seats:
        if [game.round for game in seat.rounds] != list(range(1, len(seat.rounds) + 1)):
            return False
        if seat.has_left and seat.in_play:
            return False
    # Judge by the time stored when the seal was opened, because the clock may have stepped back since then.
    if match.started_at is None or (match.seal.opened_at or match.seal.now) >= match.seal.ends_at:
        return True
    return match.seal.opened == match.all_are_through


IS_RATED = or_(*(exists().where(table.c.player_id == players.c.id) for table in (ratings, rating_changes)))


def _check_changes(connection: Connection, match: Match, changes: Sequence[AnyRow]) -> None:
    ranks = dict(sorted(match.ranks().items()))
    first, second = ranks
    due = [(first, second, match.variant), (second, first, match.variant)]
    if [(change.player_id, change.opponent_id, change.variant) for change in changes] != due:
        raise _mismatch("It is rated, but did not change the ratings of just its two players.")
    before = [skill for row in changes if (skill := _skill_at(connection, row.player_id, row.variant, row.number - 1))]
    if len(before) < len(changes):
        raise _mismatch("The change before it to one of its players' ratings is missing.")
    for change, old, new in zip(changes, before, after_match(before, list(ranks.values())), strict=True):
        if not _are_close(new, (change.mu, change.sigma)) or change.change != new.rating - old.rating:
            raise _mismatch(f"Its change to the rating of player {change.player_id} does not follow from its result.")


def check_ratings(connection: Connection, player: AnyRow) -> None:
    """Raise a Refusal unless a player's ratings agree with their rating changes, which `check_match` audits."""
    kept = {row.variant: row for row in connection.execute(select(ratings).filter_by(player_id=player.id))}
    counts = select(rating_changes.c.variant, func.count(), func.count(rating_changes.c.opponent_id.distinct()))
    counted = connection.execute(counts.filter_by(player_id=player.id).group_by("variant")).all()
    for variant, played, opponents in counted:
        last, rating = _skill_at(connection, player.id, variant, played), kept.pop(variant, None)
        due = last and (*last, last.rating, played, opponents)
        if rating is None or (rating.mu, rating.sigma, rating.rating, rating.matches, rating.opponents) != due:
            raise _mismatch(f"Their rating in {variant} is not the one that their matches lead to.")
        is_present = not player.banned and player.name is not None
        if rating.listed != (is_present and opponents >= OPPONENTS_TO_BE_LISTED):
            wrong = "in" if rating.listed else "missing from"
            raise _mismatch(f"They are wrongly {wrong} the table for {variant}. Repeat any ban that was interrupted.")
    if kept:
        raise _mismatch(f"Their rating in {min(kept)} comes from no match.")


def check_table(connection: Connection, variant: str) -> None:
    equals = select(ratings.c.rating, func.count()).filter_by(variant=variant, listed=True).group_by(ratings.c.rating)
    if not BANDS.hold(connection, connection.execute(equals).all(), variant=variant):
        raise _mismatch("The counts behind its ranks do not match its ratings.")


def _skill_at(connection: Connection, player_id: str, variant: str, played: int) -> Skill | None:
    if played == 0:
        return Skill()
    change = select(*rating_changes.c["mu", "sigma"]).filter_by(player_id=player_id, variant=variant, number=played)
    row = connection.execute(change).first()
    return Skill._make(row) if row else None


def _are_close(ours: Skill, stored: Sequence[float]) -> bool:
    """Compare two skills with a small tolerance, since the last digit of an exponential can differ between machines."""
    return all(isclose(one, other, rel_tol=0, abs_tol=1e-6) for one, other in zip(ours, stored, strict=True))


def _mismatch(detail: str) -> Refusal:
    return Refusal("rating_mismatch", detail)
