"""When a Golf player stands out: for too much luck, which suggests a scout, or for playing just as the adviser does."""

from collections.abc import Iterable

from fairdeal.engine import Rules, rules_for
from fairdeal.solver import Difficulty

MOST_GAMES = 7
HONEST_SHARE = 0.01

# Games are counted and not averaged, so that throwing one game hides nothing. `benchmarks.copiers` tests both figures.
ADVISERS_COST, ADVISERS_GAMES = 0.02, 3

# The mean luck over 1 to 7 games that HONEST_SHARE of honest players pass, as `benchmarks.luck` prints it.
# Picking deals makes every player lucky, so each difficulty of the server's deals has its own.
THRESHOLDS: dict[Difficulty | None, tuple[float, ...]] = {
    None: (6.8, 5.2, 4.4, 4.0, 3.7, 3.4, 3.2),
    "easy": (7.1, 5.5, 4.8, 4.5, 4.2, 4.0, 3.9),
    "medium": (7.9, 8.7, 6.9, 6.0, 5.5, 5.1, 4.9),
    "hard": (6.5, 4.7, 4.0, 3.6, 3.4, 3.2, 3.0),
}


def luck_threshold(rules: Rules, difficulty: Difficulty | None, games: int) -> float | None:
    """None where honest players have not been measured."""
    is_measured = games and rules.options == rules_for(rules.variant).options
    return THRESHOLDS[difficulty][games - 1] if is_measured else None


def copies_adviser(costs: Iterable[float]) -> bool:
    """Whether several of a player's last games, given by what their moves cost, are the adviser's own play."""
    return sum(cost <= ADVISERS_COST for cost in costs) >= ADVISERS_GAMES
