"""The terms of a quick match, and who may meet whom."""

from fairdeal.common.times import MINUTE, SECOND
from fairdeal.engine import Rules
from fairdeal.play.games.game import encode_options
from fairdeal.runtime.web.replies import Json

FRESH_FOR = 6 * SECOND
"""A waiting player who has not repeated their request for this long is not matched."""
KEPT_FOR = MINUTE
"""After this long without a request, the waiting player's match is cancelled."""

RATED_PER_PAIR_PER_DAY = 3

NEAR_THE_END = 30 * SECOND
"""If time runs out with nobody finished, the match is rated only if someone moved this near to the deadline."""
JUST_STARTED = MINUTE
"""For this long after a hosted match starts, its players are sent to that match and not to a stranger."""
MOST_ABSENCES, KEPT_OUT_FOR = 3, 5 * MINUTE

_FIRST_REACH, _REACH_PER_SECOND, _ANYONE_AFTER = 100, 30, 15 * SECOND

_ROUNDS_AND_SECONDS = {"golf": (2, 300)}
_ONE_LONGER_ROUND = (1, 480)


def quick_settings(rules: Rules) -> Json:
    """Deals are not `winnable`: both players get the same cards, and nobody should wait for a solver."""
    rounds, seconds = _ROUNDS_AND_SECONDS.get(rules.variant, _ONE_LONGER_ROUND)
    return {
        "variant": rules.variant,
        "options": encode_options(rules.options),
        "rounds": rounds,
        "time_limit_s": seconds,
        "max_players": 2,
        "public": False,
        "winnable": False,
        "auto_start": True,
        "quick": True,
    }


def may_meet(gap: int, longer_wait: int) -> bool:
    """Whether two ratings are near enough, given how long the longer-waiting of the two players has waited.

    >>> may_meet(100, 0), may_meet(101, 0), may_meet(160, 2 * SECOND), may_meet(2000, 15 * SECOND)
    (True, False, True, True)
    """
    return longer_wait >= _ANYONE_AFTER or gap <= _FIRST_REACH + _REACH_PER_SECOND * max(0, longer_wait) / SECOND
