"""Leaderboards and tables, shown around the player."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Protocol, TypeVar

from fairdeal_client import Problem
from fairdeal_client.models import Challenge
from fairdeal_client.terminal import views
from fairdeal_client.terminal.screen import text
from fairdeal_client.terminal.session import Session

Row = TypeVar("Row", covariant=True)

_ROWS_SHOWN = 7


class _Board(Protocol[Row]):
    def __call__(self, *, around: str | None = None, page_size: int | None = None) -> Iterator[Row]: ...


def rows_near(board: _Board[Row], player_id: str, top: int | None = None) -> list[Row]:
    """The rows around a player; or the first few, if they are not on the board or `top` says how many."""
    if top is None:
        try:
            return list(islice(board(around=player_id, page_size=_ROWS_SHOWN), _ROWS_SHOWN))
        except Problem as problem:
            if problem.code != "not_found":
                raise
    return list(islice(board(), top or _ROWS_SHOWN))


def show_challenge(session: Session, challenge: Challenge, top: int | None = None) -> None:
    """The leaderboard, and the player's result to share if it is there."""
    screen, player_id = session.screen, session.player["id"]
    placings = rows_near(partial(session.client.get_leaderboard, challenge), player_id, top)
    if not placings:
        screen.say(f"Nobody is on the board of {challenge['date']}.")
        return
    screen.draw(views.leaderboard(placings, player_id))
    if own := next((row for row in placings if row["player"]["id"] == player_id), None):
        screen.draw("", text("To share:", "dim"))
        for line in views.shared_result(challenge, own, *_streak_and_name(session, challenge)):
            screen.say_verbatim(line)


def show_ratings(session: Session, variant: str | None = None) -> None:
    """The player's own: in one variant, or in all."""
    for rating in session.client.get_player(session.player["id"])["ratings"]:
        if variant in (None, rating["variant"]):
            session.screen.say(views.rating(rating))


def _streak_and_name(session: Session, challenge: Challenge) -> tuple[int, str | None]:
    client, player_id = session.client, session.player["id"]
    if (series_id := challenge["series_id"]) != challenge["variant"]:
        rows = rows_near(partial(client.get_standings, series_id), player_id)
        streak = next((row["streak"] for row in rows if row["player"]["id"] == player_id), 0)
        return streak, session.series_name(series_id)
    streaks = client.get_player(player_id)["streaks"]
    return next((row["current"] for row in streaks if row["variant"] == challenge["variant"]), 0), None
