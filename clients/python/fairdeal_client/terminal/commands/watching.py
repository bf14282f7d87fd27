"""Following other people's play."""

from contextlib import closing

import click

from fairdeal_client import Problem
from fairdeal_client.terminal import match_views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.pages import show_watched
from fairdeal_client.terminal.session import Session, pass_session


@click.command()
@click.argument("target", metavar="[GAME|MATCH]", type=shared.id_or_link, required=False)
@pass_session
def watch(session: Session, target: str | None) -> None:
    """Follow a game or a match live, by its id or link. With neither, follow your match."""
    if target is None and session.match is None:
        sharing = f" Others can follow yours with:\n  watch {session.game['id']}" if session.game else ""
        raise click.UsageError(f"Give the id or link of a game or a match.{sharing}")
    target = target or session.require_match()["id"]
    try:
        for follow in (_follow_game, _follow_match):
            try:
                return follow(session, target)
            except Problem as problem:
                if problem.code != "not_found":
                    raise
        raise click.ClickException("No game or match has that id.")
    except KeyboardInterrupt:
        session.screen.draw("")
        session.screen.say("Stopped watching.")


def _follow_game(session: Session, game_id: str) -> None:
    with closing(session.anyone.watch_game(game_id)) as changes:
        for game in changes:
            show_watched(session, game)
            if game["status"] == "playing" or (game["status"], game["mode"]) == ("lost", "casual"):  # Undo may follow.
                session.screen.say("Watching. Ctrl-C stops.", "dim")


def _follow_match(session: Session, match_id: str) -> None:
    screen, player_id = session.screen, session.player["id"] if session.match else ""
    with closing(session.anyone.watch_match(match_id)) as changes:
        for match in changes:
            screen.turn_page()
            screen.say(match_views.title(match), "bold")
            screen.draw("", match_views.scorecard(match, player_id), "")
            is_on = match["status"] in ("waiting", "playing")
            screen.say("Watching. Ctrl-C stops." if is_on else match_views.verdict(match), "dim" if is_on else "bold")
