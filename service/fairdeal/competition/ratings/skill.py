"""The arithmetic of ratings. The audit redoes every match ever rated, so this arithmetic must never change."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    """A belief about a player's strength, as a normal distribution. The defaults are a newcomer's."""

    mu: float = 1500.0
    sigma: float = 250.0

    @property
    def rating(self) -> int:
        return max(0, round(self.mu))


# OpenSkill's default proportions, scaled so that a gap in rating means about what it does in Elo.
_MODEL = PlackettLuce(beta=125.0, tau=2.5)


def after_match(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Equal ranks are a draw.

    >>> [skill.rating for skill in after_match([Skill(), Skill()], ranks=[1, 2])]
    [1579, 1421]
    """
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(rated.mu, rated.sigma) for (rated,) in _MODEL.rate(teams, ranks=list(map(float, ranks)))]
