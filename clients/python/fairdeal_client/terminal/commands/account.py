"""Who is playing."""

import re
import sys

import click

from fairdeal_client.models import Statistics
from fairdeal_client.terminal import views
from fairdeal_client.terminal.boards import show_ratings
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_SECONDS_IN = {"m": 60, "h": 3600, "d": 86400}
_MOST_DAYS = 3660  # The server's own refusal would be in seconds.


@click.command()
@click.argument("words", metavar="[NAME]", nargs=-1)
@pass_session
def name(session: Session, words: tuple[str, ...]) -> None:
    """Show or change your name."""
    if words:
        session.player = session.client.update_me(name=" ".join(words))
    _greet(session)


@click.command()
@pass_session
def stats(session: Session) -> None:
    """Show your results, streaks and ratings."""
    profile = session.client.get_player(session.player["id"])
    own = session.client.get_my_stats()
    results: list[tuple[str, Statistics]] = [(row["mode"], row) for row in own["stats"]]
    results += [("series", row) for row in own["series_stats"]]
    rows = []
    for mode, row in results:
        terms = [term for term, holds in {**row["options"], "winnable": row["winnable"]}.items() if holds]
        scores = (row["played"], row["won"], row["best_score"], row["average_score"])
        rows.append((" ".join([row["variant"], *terms]), mode, *scores))
    headings = ("Game", "Mode", "Played", "Won", "Best", "Average")
    session.screen.draw(table(headings, rows) if rows else "No results yet.")
    for streak in profile["streaks"]:
        if streak["longest"]:
            session.screen.say(f"Daily {streak['variant']} streak: {streak['current']} (longest {streak['longest']})")
    show_ratings(session)


@click.command()
@pass_session
def pair(session: Session) -> None:
    """Print a short code, to carry on as this player at another device."""
    pairing = session.client.create_pairing()
    session.screen.say(f"Type {pairing['code']} into the browser there, or run:")
    session.screen.say_verbatim(f"  fairdeal-play --server {session.server} login {pairing['code']}")
    session.screen.say(f"It works once, until {views.local_time(pairing['expires_at'])}.")


def _seconds(typed: str) -> int:
    if not (span := re.fullmatch(r"([1-9][0-9]{0,5}) ?([mhd])", typed.lower())):
        raise ValueError("write minutes, hours or days, such as 90m, 12h or 30d.")
    if (seconds := int(span[1]) * _SECONDS_IN[span[2]]) > _MOST_DAYS * _SECONDS_IN["d"]:
        raise ValueError(f"the most is {_MOST_DAYS}d.")
    return seconds


@click.command()
@click.option("--expires", type=_seconds, metavar="SPAN", help="Such as 90m, 12h or 30d. By default it lasts for good.")
@pass_session
def token(session: Session, expires: int | None) -> None:
    """Print a new token, for a program or to `login` with."""
    session.screen.say_verbatim(session.client.create_token(expires_in_s=expires)["token"])


@click.command()
@click.argument("words", metavar="[CODE]", nargs=-1)
@pass_session
def login(session: Session, words: tuple[str, ...]) -> None:
    """Play as the player who made a code with `pair`. With no code, read a token from the input."""
    if words:
        session.redeem(shared.id_or_link(" ".join(words)))
    else:
        typed = click.prompt("Token", hide_input=True) if session.screen.is_interactive else sys.stdin.readline()
        session.sign_in(typed.strip())
    _greet(session)


@click.command()
@click.argument("words", metavar="[NAME]", nargs=-1)
@pass_session
def signup(session: Session, words: tuple[str, ...]) -> None:
    """Start afresh as a new player."""
    session.sign_up(" ".join(words) or None)
    _greet(session)


def _greet(session: Session) -> None:
    session.screen.say(f"You are {views.name_of(session.player)}.")


COMMANDS = (name, stats, pair, token, login, signup)
