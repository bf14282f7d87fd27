"""Computes and stores ratings. A player's matches are applied one at a time, with their rating's row locked.

The audit redoes every match ever rated, so the arithmetic must never change.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, exists, insert, select, update

from fairdeal.competition.contests.rank_bands import Bands, add_to_counts
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.ratings.tables import rating_bands, rating_changes, ratings
from fairdeal.play.players.tables import IS_PRESENT, players
from fairdeal.runtime.storage.database import Database, insert_if_new


class Skill(NamedTuple):
    """An estimate of a player's strength, as a normal distribution. The defaults are a new player's."""

    mu: float = 1500.0
    sigma: float = 250.0

    @property
    def rating(self) -> int:
        return max(0, round(self.mu))


# OpenSkill's default proportions, scaled so that a gap in rating means about what it does in Elo.
_MODEL = PlackettLuce(beta=125.0, tau=2.5)


def after_match(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Return the players' new skills after a match. Equal ranks are a draw.

    >>> [skill.rating for skill in after_match([Skill(), Skill()], ranks=[1, 2])]
    [1579, 1421]
    """
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(rated.mu, rated.sigma) for (rated,) in _MODEL.rate(teams, ranks=list(map(float, ranks)))]


OPPONENTS_TO_BE_LISTED = 5
BANDS = Bands(rating_bands, widths=(0, 6))  # Count players in rating ranges 1 point and 64 points wide.

_NEWCOMER = {**Skill()._asdict(), "rating": Skill().rating, "matches": 0, "opponents": 0, "listed": False}


class Rating(NamedTuple):
    player_id: str
    variant: str
    mu: float
    sigma: float
    rating: int
    matches: int
    opponents: int
    listed: bool


def current_rating(connection: Connection, player_id: str, variant: str) -> int:
    rating = connection.scalar(select(ratings.c.rating).filter_by(player_id=player_id, variant=variant))
    return Skill().rating if rating is None else int(rating)


def rate(lock: SealLock, variant: str, rank_by_player: Mapping[str, int]) -> None:
    """Update the ratings of the two players of a finished match. `lock` is that match's lock."""
    connection = lock.connection
    ranks = dict(sorted(rank_by_player.items()))
    before = [_lock_or_create(connection, player_id, variant) for player_id in ranks]
    skills = after_match([Skill(old.mu, old.sigma) for old in before], list(ranks.values()))
    first, second = ranks
    earlier = select(rating_changes).filter_by(player_id=first, opponent_id=second, variant=variant)
    have_met = connection.execute(select(exists(earlier))).scalar_one()
    of_match = insert(rating_changes).values(variant=variant, match_id=lock.seal.id, rated_at=lock.seal.now)
    after = []
    for old, skill, opponent_id in zip(before, skills, (second, first), strict=True):
        new = old._replace(mu=skill.mu, sigma=skill.sigma, rating=skill.rating)
        after.append(new._replace(matches=old.matches + 1, opponents=old.opponents + (not have_met)))
        whose = {"player_id": old.player_id, "opponent_id": opponent_id, "number": old.matches + 1}
        connection.execute(of_match.values(**whose, **skill._asdict(), change=skill.rating - old.rating))
    _store(connection, before, after)


def relist(db: Database, player_id: str) -> None:
    """Add a player to the rating leaderboards or remove them, after a ban, unban or erasure commits. Safe to repeat."""
    with db.write() as connection:
        theirs = select(ratings).filter_by(player_id=player_id).order_by(ratings.c.variant).with_for_update()
        held = [Rating._make(row) for row in connection.execute(theirs)]
        _store(connection, held, held)


def _lock_or_create(connection: Connection, player_id: str, variant: str) -> Rating:
    insert_if_new(connection, ratings, player_id=player_id, variant=variant, **_NEWCOMER)
    theirs = select(ratings).filter_by(player_id=player_id, variant=variant)
    return Rating._make(connection.execute(theirs.with_for_update()).one())


def _store(connection: Connection, before: Sequence[Rating], after: Sequence[Rating]) -> None:
    # Read bans only after the ratings are locked. If a ban commits later, its `relist` waits for these locks and then
    # corrects `listed`.
    player_ids = [old.player_id for old in before]
    present = connection.scalars(select(players.c.id).where(players.c.id.in_(player_ids), IS_PRESENT)).all()
    bands = Counter[tuple[str, int, int]]()
    for old, changed in zip(before, after, strict=True):
        new = changed._replace(listed=changed.player_id in present and changed.opponents >= OPPONENTS_TO_BE_LISTED)
        values = {name: getattr(new, name) for name in _NEWCOMER}
        connection.execute(update(ratings).filter_by(player_id=new.player_id, variant=new.variant).values(values))
        for one, sign in ((old, -1), (new, +1)):
            if one.listed:
                bands.update({(one.variant, *band): sign for band in BANDS.of(one.rating)})
    add_to_counts(connection, rating_bands.c.players, bands)
