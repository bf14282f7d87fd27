"""Audits matches and ratings: a match's unsigned rows must agree with its signed games, and ratings with matches.

Each match's rating changes are worked out again from the ratings that its players had after their previous matches. If
every match holds, and each player's changes are numbered without a gap, then by induction every rating is right.
"""

from collections.abc import Sequence
from math import isclose

import orjson
from sqlalchemy import Connection, exists, func, select

from fairdeal.common.times import SECOND
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import Match
from fairdeal.competition.matches.store import read_match
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.store import BANDS, OPPONENTS_TO_BE_LISTED, Rating, Skill, after_match
from fairdeal.competition.ratings.tables import rating_changes, ratings
from fairdeal.play.games.game import Game
from fairdeal.play.players.tables import players
from fairdeal.records.findings import Finding, flaw
from fairdeal.runtime.storage.database import AnyRow


def check_round(connection: Connection, game: Game) -> Finding | None:
    """Return a Finding unless a match game's player has a seat, and the game used its round's deal,
    rules and deadline.
    """
    if game.match_id is None or game.round is None:
        return None
    is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == game.player_id)
    row = connection.execute(select(matches).filter_by(id=game.match_id).where(is_seated)).first()
    if row is None:
        return flaw("standings_mismatch", "Its player has no seat in its match.")
    due = (
        row.variant,
        row.options,
        orjson.loads(row.deals)[game.round - 1],
        row.started_at + row.time_limit_s * SECOND,
    )
    if (game.variant, game.options, game.read_deal(), game.deadline) != due:
        return flaw("deal_mismatch", "Its deal, rules or deadline are not those of its round of its match.")
    return None


def check_match(connection: Connection, row: AnyRow) -> Finding | None:
    """Return a Finding if a match's deadline, deals, seats or rating changes disagree with its games, or else None."""
    if connection.execute(select(seals).filter_by(id=row.id)).first() is None:
        return flaw("bad_time", "Its seal was deleted.")
    match = read_match(connection, row.id)
    if match.deadline is not None and match.seal.ends_at != match.deadline:
        return flaw("bad_time", "Its deals are not sealed until its deadline.")
    if len(match.read_deals()) != (0 if match.started_at is None else match.rounds):
        return flaw("deal_mismatch", "It does not have one deal for each round.")
    if not _seats_hold(match):
        return flaw("standings_mismatch", "Its seats do not match the rounds played.")
    return check_changes(connection, match)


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


IS_RATED = exists().where(ratings.c.player_id == players.c.id) | exists().where(
    rating_changes.c.player_id == players.c.id
)


def check_changes(connection: Connection, match: Match) -> Finding | None:
    applied = select(rating_changes).filter_by(match_id=match.id).order_by(rating_changes.c.player_id)
    changes = connection.execute(applied).all()
    if not (match.rated and match.seal.settled):
        return _mismatch("It changed a rating, but is not a finished, rated match.") if changes else None
    ranks = dict(sorted(match.ranks().items()))
    first, second = ranks
    due = [(first, second, match.variant), (second, first, match.variant)]
    if [(change.player_id, change.opponent_id, change.variant) for change in changes] != due:
        return _mismatch("It is rated, but did not change the ratings of just its two players.")
    before = [skill for change in changes if (skill := _skill_before(connection, change))]
    if len(before) < len(changes):
        return _mismatch("The change before it to one of its players' ratings is missing.")
    for change, old, new in zip(changes, before, after_match(before, list(ranks.values())), strict=True):
        if not _are_close(new, (change.mu, change.sigma)) or change.change != new.rating - old.rating:
            return _mismatch(f"Its change to the rating of player {change.player_id} does not follow from its result.")
    return None


def check_ratings(connection: Connection, player: AnyRow) -> Finding | None:
    """Return a Finding unless a player's ratings agree with their rating changes, which `check_changes` audits."""
    kept = {
        row.variant: Rating._make(row) for row in connection.execute(select(ratings).filter_by(player_id=player.id))
    }
    counts = select(rating_changes.c.variant, func.count(), func.count(rating_changes.c.opponent_id.distinct()))
    for variant, played, opponents in connection.execute(
        counts.filter_by(player_id=player.id).group_by("variant")
    ).all():
        last, rating = _skill_after(connection, player.id, variant, played), kept.pop(variant, None)
        due = last and (*last, last.rating, played, opponents)
        if rating is None or (rating.mu, rating.sigma, rating.rating, rating.matches, rating.opponents) != due:
            return _mismatch(f"Their rating in {variant} is not the one that their matches lead to.")
        is_present = not player.banned and player.name is not None
        if rating.listed != (is_present and opponents >= OPPONENTS_TO_BE_LISTED):
            wrong = "in" if rating.listed else "missing from"
            return _mismatch(f"They are wrongly {wrong} the table for {variant}. Repeat any ban that was interrupted.")
    return _mismatch(f"Their rating in {min(kept)} comes from no match.") if kept else None


def check_table(connection: Connection, variant: str) -> Finding | None:
    equals = select(ratings.c.rating, func.count()).filter_by(variant=variant, listed=True).group_by(ratings.c.rating)
    if BANDS.hold(connection, connection.execute(equals).all(), variant=variant):
        return None
    return _mismatch("The counts behind its ranks do not match its ratings.")


def _skill_before(connection: Connection, change: AnyRow) -> Skill | None:
    return _skill_after(connection, change.player_id, change.variant, change.number - 1)


def _skill_after(connection: Connection, player_id: str, variant: str, played: int) -> Skill | None:
    if played == 0:
        return Skill()
    change = select(*rating_changes.c["mu", "sigma"]).filter_by(player_id=player_id, variant=variant, number=played)
    row = connection.execute(change).first()
    return Skill._make(row) if row else None


def _are_close(ours: Skill, stored: Sequence[float]) -> bool:
    """Compare two skills with a small tolerance, since the last digit of an exponential can differ between machines."""
    return all(isclose(one, other, rel_tol=0, abs_tol=1e-6) for one, other in zip(ours, stored, strict=True))


def _mismatch(detail: str) -> Finding:
    return flaw("rating_mismatch", detail)
