"""Racing other players."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice

import click

from fairdeal_client import Problem
from fairdeal_client.models import Match, Options
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.pages import show_game, show_match
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_MATCHES_LISTED = 15
_MOST_MINUTES = 7 * 24 * 60  # The server's own refusal would be in seconds.
_PRESENCE_SECONDS = 60


@click.command()
@shared.variant
@shared.rule_options
@shared.winnable
@click.option("--rounds", type=int, default=1, show_default=True)
@click.option("--players", type=int, default=2, show_default=True, help="It starts once this many have joined.")
@click.option(
    "--minutes", type=click.IntRange(1, _MOST_MINUTES), default=30, show_default=True, help="For all rounds together."
)
@click.option("--public", is_flag=True, help="List it for anyone to join.")
@pass_session
def host(
    session: Session,
    variant: str | None,
    options: Options,
    winnable: bool,
    rounds: int,
    players: int,
    minutes: int,
    public: bool,
) -> None:
    """Host a match, and wait for the others."""
    match = session.client.create_match(
        session.variant_or_usual(variant),
        options=options,
        rounds=rounds,
        max_players=players,
        time_limit_s=60 * minutes,
        public=public,
        winnable=winnable,
    )
    go_on(session, match)


@click.command()
@click.argument("match_id", type=shared.id_or_link, required=False)
@pass_session
def join(session: Session, match_id: str | None) -> None:
    """Join a match, or list the public ones."""
    if match_id:
        go_on(session, session.client.join_match(match_id))
        return
    rows = [
        (match["id"], match["variant"], match["rounds"], f"{len(match['standings'])}/{match['max_players']}")
        for match in islice(session.anyone.list_matches(), _MATCHES_LISTED)
    ]
    session.screen.draw(table(("Match", "Variant", "Rounds", "Seats"), rows) if rows else "No public match is open.")


@click.command()
@pass_session
def start(session: Session) -> None:
    """Start your match with the players who have come."""
    go_on(session, session.client.start_match(session.require_match()["id"]))


@click.command("next")
@pass_session
def next_(session: Session) -> None:
    """Play your match's next round, or wait for the others."""
    go_on(session, session.require_match())


@click.command()
@pass_session
def standings(session: Session) -> None:
    """Show your match's scorecard."""
    show_match(session, session.require_match())


@click.command()
@shared.yes
@pass_session
def leave(session: Session, yes: bool) -> None:
    """Leave your match. Your scores so far stand, and a round not begun counts as no card cleared."""
    match = session.require_match()
    gives_up = match["status"] == "playing" and views.has_rounds_left(match, session.player["id"])
    question = "Leave the match? Your scores so far stand, and you can play no more of it."
    if gives_up and not yes and not session.screen.confirm(question):
        session.screen.say("You are still in the match.")
        return
    session.client.leave_match(match["id"])
    session.game = session.match = None
    session.screen.say("You have left the match.")


@click.command()
@pass_session
def rematch(session: Session) -> None:
    """Race the same players again."""
    go_on(session, session.client.request_rematch(session.require_match()["id"]))


def go_on(session: Session, match: Match) -> None:
    """Follow a match until the player has a round to play, or it is over."""
    session.match = match
    try:
        with closing(session.client.watch_match(match["id"])) as changes, _showing_presence(session):
            while _must_wait(session, match):
                match = next(changes)
    except KeyboardInterrupt:
        session.screen.draw("")
        session.screen.say("Stopped waiting. Type next to wait again, start if you are the host, or leave.")


@contextmanager
def _showing_presence(session: Session) -> Iterator[None]:
    """A public lobby stays listed only while its host joins it again now and then."""
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(_PRESENCE_SECONDS):
            match = session.match
            if match and match["public"] and (match["status"], match["host_id"]) == ("waiting", session.player["id"]):
                with suppress(Problem):  # The match's stream reports whatever matters.
                    session.client.join_match(match["id"])

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _must_wait(session: Session, match: Match) -> bool:
    """Take the player as far as the match allows."""
    player_id = session.player["id"]
    is_host, is_full = match["host_id"] == player_id, len(match["standings"]) == match["max_players"]
    try:
        if match["status"] == "waiting" and is_host and is_full:
            match = session.client.start_match(match["id"])
        if match["status"] == "playing" and views.has_rounds_left(match, player_id):
            show_game(session, session.client.play_round(match["id"]))
            return False
    except Problem as problem:
        if problem.status != 409:  # A conflict means that the match has changed, and its stream will say how.
            raise
    show_match(session, match)
    if match["status"] not in ("waiting", "playing"):
        session.screen.say(views.match_advice(match, player_id), "bold")
        return False
    can_start = match["status"] == "waiting" and is_host and len(match["standings"]) > 1
    session.screen.say(
        f"Waiting for the others. {'To begin now: Ctrl-C, then start' if can_start else 'Ctrl-C stops'}."
    )
    if not is_host and (moment := match.get("anyone_may_start_at")):
        session.screen.say(f"If the host is still away at {views.local_time(moment)}: Ctrl-C, then start.")
    return True


COMMANDS = (host, join, start, next_, standings, leave, rematch)
