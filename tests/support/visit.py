"""What the elements ask of the API in a returning reader's visit, beside the moves: the cover, the game and a minute at
its ending, with the month's table below. tests/clients/web/test_coming_back.py holds the real elements to this list,
and benchmarks/morning.py replays it."""

from typing import NamedTuple


class Request(NamedTuple):
    method: str
    path: str
    has_token: bool


def _shared(path):
    return Request("GET", path, False)


_SERIES, _TODAY = _shared("{series}"), _shared("{series}/challenges/today")
_TOP, _DAY = _shared("{series}/standings?period={month}&limit=10"), _shared("{series}/challenges/{date}")
_OWN = Request("GET", "{series}/results/me?period={month}", True)

LOOKING = [_SERIES, _TODAY, _TOP, _shared("{series}/standings?period={last_month}&limit=4")]
"""All that a reader who has never played asks."""
RETURNING = [_OWN, _shared("/v1/games/{last_game}/record"), _shared("/v1/keys")]
STARTING = [
    Request("GET", "{series}/challenges/today", True),
    Request("POST", "{series}/challenges/{date}/games", True),
]
ENDING = [_SERIES, _TOP, _DAY, _OWN]
LINGERING = [_SERIES, _TOP, _DAY, _SERIES, _TOP, _DAY, _TODAY]
