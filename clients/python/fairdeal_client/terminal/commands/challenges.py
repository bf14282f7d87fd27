"""Playing the dailies and the challenges of a series, and reading their results."""

import json
import shlex
from datetime import date
from functools import partial
from itertools import count, islice
from pathlib import Path

import click

from fairdeal_client import Problem
from fairdeal_client.models import Challenge, CheckedBundle
from fairdeal_client.terminal import views
from fairdeal_client.terminal.boards import rows_near, show_challenge
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.commands.naming import is_daily, series_named
from fairdeal_client.terminal.pages import show_game
from fairdeal_client.terminal.saving import as_lines, save
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_CHALLENGES_LISTED = 15

_series = click.argument(
    "typed", metavar="[VARIANT|SERIES]", nargs=-1, callback=lambda _context, _parameter, words: " ".join(words) or None
)


@click.command()
@_series
@shared.day
@pass_session
def daily(session: Session, typed: str | None, day: str | None) -> None:
    """Play your one attempt at today's challenge: daily golf, daily Riverside Club."""
    challenge = _challenge(session, series_named(session, typed), day)
    show_game(session, session.client.attempt_challenge(challenge))
    if challenge["own_shuffle"]:
        session.screen.say("Everyone has these face-up cards. The hidden order is yours alone.", "dim")


@click.command()
@_series
@shared.day
@shared.top
@pass_session
def leaderboard(session: Session, typed: str | None, day: str | None, top: int | None) -> None:
    """Show a challenge's leaderboard around you."""
    series_id, at_hand = series_named(session, typed), session.game and views.challenge_of(session.game)
    if at_hand and (at_hand[0] == series_id or {at_hand[0], series_id} <= set(session.variants)):
        day = day or at_hand[1]
    challenge = _challenge(session, series_id, day)
    show_challenge(session, challenge, top)
    verb = "closed" if challenge["status"] == "closed" else "closes"
    session.screen.say(
        f"The challenge of {challenge['date']} {verb} at {views.local_time(challenge['closes_at'])}.", "dim"
    )


@click.command("table")
@_series
@click.option("--period", default="all", help="all (the default), week, month, or one such as 2027-W05 or 2027-01.")
@shared.top
@pass_session
def table_(session: Session, typed: str | None, period: str, top: int | None) -> None:
    """Show the standings over many challenges. The lowest total leads."""
    client, player_id = session.client, session.player["id"]
    series = client.get_series(series_named(session, typed))
    today = date.today()
    if not is_daily(session, series["id"]):
        today = date.fromisoformat(
            series["current_date"] or (series["ended"] and series["ends_on"]) or series["starts_on"]
        )
    period = {"all": "all", "week": f"{today:%G-W%V}", "month": f"{today:%Y-%m}"}.get(period.lower(), period.upper())
    rows = rows_near(partial(client.get_standings, series["id"], period), player_id, top)
    session.screen.say(f"{series['name']}, {'all time' if period == 'all' else period}", "bold")
    session.screen.draw(views.standings(rows, player_id) if rows else "Nobody has been placed.")


@click.command()
@_series
@click.option("--all", "everything", is_flag=True, help=f"Not just the latest {_CHALLENGES_LISTED}.")
@pass_session
def archive(session: Session, typed: str | None, everything: bool) -> None:
    """List the challenges that have been dealt."""
    listed = session.client.list_series_challenges(series_named(session, typed))
    rows = [
        (each["date"], each["status"], each["dealt_by"], each["finishers"], "played" if each["my_game_id"] else "")
        for each in islice(listed, None if everything else _CHALLENGES_LISTED)
    ]
    session.screen.draw(table(("Date", "Status", "Dealt by", "Placed", "You"), rows) if rows else "None is dealt yet.")


@click.command()
@_series
@click.option("--date", "day", metavar="YYYY-MM-DD", help="By default, the last challenge to have closed.")
@shared.new_file
@pass_session
def bundle(session: Session, typed: str | None, day: str | None, file: Path | None) -> None:
    """Save a closed challenge's certificate and attempts, and check your receipt against them."""
    client, series_id = session.client, series_named(session, typed)
    closed = (each for each in client.list_series_challenges(series_id) if each["status"] == "closed")
    challenge = client.get_series_challenge(series_id, day) if day else next(closed, None)
    if challenge is None:
        raise click.ClickException("No challenge of this series has closed yet.")
    game_id = session.home.attempt(session.player["id"], series_id, challenge["date"]) or challenge["my_game_id"]
    stem = Path(f"fairdeal-{series_id}-{challenge['date']}").name
    names = (Path(f"{stem}{f'-{copy}' if copy else ''}.ndjson") for copy in count())
    file = file or next(name for name in names if not name.exists())
    save(session.screen, file, as_lines(client.get_bundle(challenge)))  # First, since it may be evidence.
    keys = client.get_keys()
    try:
        with file.open("rb") as saved:
            checked = client.verify_bundle(map(json.loads, saved), game_id=game_id, keys=keys)
    except Problem as problem:
        raise click.ClickException(f"Not verified. {problem}") from None
    if checked.certificate["challenge_id"] != challenge["id"]:
        raise click.ClickException("Not verified. This is the bundle of another challenge.")
    _report(session, checked, file)


def _report(session: Session, checked: CheckedBundle, file: Path) -> None:
    screen, certificate = session.screen, checked.certificate
    screen.say(f"Certified: {views.counted(certificate['games'], 'attempt')} on {certificate['date']}.", "bold")
    game_id = checked.record and checked.record["header"]["game_id"]
    if checked.record is None:
        screen.say("You made none of them.")
    else:
        is_kept = game_id in session.client.receipts
        proof = "It extends your receipt." if is_kept else "With no receipt here, a rollback would not show."
        screen.say(f"Yours is among them: {views.outcome(checked.record['result'])}. {proof}")
        if game_id in session.client.nonces:
            screen.say("Your shuffle came from the server's committed seed and your own nonce.")
    for exclusion in checked.exclusions:
        whose = "Yours" if exclusion["game_id"] == game_id else exclusion["game_id"]
        screen.say(f"{whose} is off the board. {views.excluded(exclusion)}")
    screen.say("To check every move and rank:")
    screen.say_verbatim(f"  fairdeal verify {shlex.quote(str(file))} --keys {session.server}/v1/keys")


def _challenge(session: Session, series_id: str, day: str | None) -> Challenge:
    """A daily goes by the player's own date, and a hosted series by its host's."""
    if is_daily(session, series_id):
        return session.client.get_challenge(series_id, day or date.today().isoformat())
    return session.client.get_series_challenge(series_id, day or "today")


COMMANDS = (daily, leaderboard, table_, archive, bundle)
