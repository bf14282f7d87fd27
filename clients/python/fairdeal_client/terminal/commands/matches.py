"""Racing other players."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice

import click

from fairdeal_client import Problem
from fairdeal_client.models import Match, Options
from fairdeal_client.terminal import match_views, views
from fairdeal_client.terminal.boards import rows_near, show_ratings
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.pages import show_game, show_match
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_MATCHES_LISTED = 15
_MOST_MINUTES = 7 * 24 * 60  # The server's own refusal would be in seconds.
_PRESENCE_SECONDS = 60
_CALLED_OFF = "One of you did not come in time, so that match is off and not rated. Looking for another."


@click.command()
@shared.variant
@pass_session
def quick(session: Session, variant: str | None) -> None:
    """Play someone now, in a rated match of a few minutes."""
    _find_opponent(session, _known(session, variant))


@click.command()
@shared.variant
@shared.top
@pass_session
def ratings(session: Session, variant: str | None, top: int | None) -> None:
    """Show the table of ratings, which quick matches change."""
    variant, player_id = _known(session, variant), session.player["id"]
    rows = rows_near(partial(session.client.list_ratings, variant), player_id, top)
    session.screen.say(f"{variant.title()} ratings, of those who have met five opponents", "bold")
    session.screen.draw(views.ratings(rows, player_id) if rows else "Nobody has yet.")
    if views.place_of(rows, player_id) is None:
        show_ratings(session, variant)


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
@click.option("--auto-start", is_flag=True, help="Start when it is full, even if you are away.")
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
    auto_start: bool,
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
        auto_start=auto_start,
    )
    go_on(session, match)


@click.command()
@click.argument("typed", metavar="[MATCH|VARIANT]", type=shared.id_or_link, required=False)
@pass_session
def join(session: Session, typed: str | None) -> None:
    """Join a match, or list the public ones: all, or those of a variant."""
    if typed and typed.lower() not in session.variants:
        go_on(session, session.client.join_match(typed))
        return
    rows = [
        (match["id"], match["variant"], match["rounds"], f"{len(match['standings'])}/{match['max_players']}")
        for match in islice(session.anyone.list_matches(variant=typed and typed.lower()), _MATCHES_LISTED)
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
    """Leave your match. Your scores stand, and a round not begun counts as no card cleared. A quick match is lost."""
    match = session.require_match()
    question = match_views.leaving(match, session.player["id"])
    if question and not yes and not session.screen.confirm(question):
        session.screen.say("You are still in the match.")
        return
    if match_views.has_changed_ratings(left := session.client.leave_match(match["id"])):
        show_match(session, left)
    session.game = session.match = None
    session.screen.say("You have left the match.")


@click.command()
@pass_session
def rematch(session: Session) -> None:
    """Race the same players again."""
    go_on(session, session.client.request_rematch(session.require_match()["id"]))


def go_on(session: Session, match: Match) -> None:
    """Follow a match until the player has a round to play, or it is over."""
    if match["quick"] and match["status"] == "waiting":
        _find_opponent(session, match["variant"])
        return
    session.match = match
    try:
        with closing(session.client.watch_match(match["id"])) as changes, _showing_presence(session):
            while _must_wait(session, match):
                match = next(changes)
    except KeyboardInterrupt:
        session.screen.draw("")
        session.screen.say("Stopped waiting. Type next to wait again, start if you are the host, or leave.")
        if (moment := match["listed_until"]) and match["host_id"] == session.player["id"]:
            session.screen.say(f"Unless you wait again, it drops off the list from {views.local_time(moment)}.")


def _known(session: Session, typed: str | None) -> str:
    if (variant := session.variant_or_usual(typed)) not in session.variants:
        raise click.UsageError(f"Choose {' or '.join(session.variants)}.")
    return variant


def _find_opponent(session: Session, variant: str) -> None:
    try:
        session.screen.say(f"Looking for an opponent at {variant.title()}. Ctrl-C gives up.")
        game = session.client.quick_game(variant, on_call_off=lambda _: session.screen.say(_CALLED_OFF))
    except KeyboardInterrupt:
        session.screen.draw("")
        session.screen.say("Stopped looking.")
    else:
        show_game(session, game)


@contextmanager
def _showing_presence(session: Session) -> Iterator[None]:
    """The players of a public lobby or a rematch show that they are there by joining again now and then."""
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(_PRESENCE_SECONDS):
            match = session.match
            if match and match["anyone_may_start_at"]:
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
        if match["status"] == "playing" and match_views.has_rounds_left(match, player_id):
            show_game(session, session.client.play_round(match["id"]))
            return False
    except Problem as problem:
        if problem.status != 409:  # A conflict means that the match has changed, and its stream will say how.
            raise
    show_match(session, match)
    if match["status"] not in ("waiting", "playing"):
        session.screen.say(match_views.advice(match, player_id), "bold")
        return False
    can_start = match["status"] == "waiting" and is_host and len(match["standings"]) > 1
    session.screen.say(
        f"Waiting for the others. {'To begin now: Ctrl-C, then start' if can_start else 'Ctrl-C stops'}."
    )
    if not is_host and (moment := match["anyone_may_start_at"]):
        session.screen.say(f"If the host is still away at {views.local_time(moment)}: Ctrl-C, then start.")
    return True


COMMANDS = (quick, host, join, start, next_, standings, leave, rematch, ratings)
