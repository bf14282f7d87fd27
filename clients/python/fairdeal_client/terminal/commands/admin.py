"""Moderating players, for the server's operator."""

from collections.abc import Iterable
from pathlib import Path

import click

from fairdeal_client.models import AdminPlayer
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.saving import as_lines, save
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_player = click.argument("player_id", metavar="PLAYER", type=shared.id_or_link)


@click.group()
def admin() -> None:
    """Moderate players. Needs the server's admin key, as --admin-key or FAIRDEAL_PLAY_ADMIN_KEY."""


@admin.command()
@click.argument("words", metavar="NAME|ID", nargs=-1, required=True)
@pass_session
def find(session: Session, words: tuple[str, ...]) -> None:
    """Find players by part of a name, an id or an external id."""
    wanted = shared.id_or_link(" ".join(words))
    with session.as_operator() as client:
        ids = [wanted] if shared.is_id(wanted) else []
        _show(session, client.list_players(id=ids, external_id=wanted, search=wanted))


@admin.command()
@_player
@click.argument("words", metavar="[NAME]", nargs=-1)
@click.option("--lock/--unlock", default=None, help="Whether the player may not change it. A new name is locked.")
@pass_session
def rename(session: Session, player_id: str, words: tuple[str, ...], lock: bool | None) -> None:
    """Change or lock a player's name."""
    if not words and lock is None:
        raise click.UsageError("Give a name, --lock or --unlock.")
    with session.as_operator() as client:
        _show(session, [client.update_player(player_id, name=" ".join(words) or None, name_locked=lock)])


@admin.command()
@_player
@click.option("--lift", is_flag=True, help="End the ban instead.")
@pass_session
def ban(session: Session, player_id: str, lift: bool) -> None:
    """Shut a player out, and take them off every board."""
    with session.as_operator() as client:
        _show(session, [client.update_player(player_id, banned=not lift)])


@admin.command()
@_player
@shared.yes
@pass_session
def erase(session: Session, player_id: str, yes: bool) -> None:
    """Erase a player's name and tokens, for good."""
    with session.as_operator() as client:
        name = views.name_of(client.get_player(player_id))
        if not yes and not session.screen.confirm(f"Erase {name}? That cannot be undone."):
            session.screen.say("Not erased.")
            return
        client.erase_player(player_id)
    session.screen.say(f"Erased {name}.")


@admin.command()
@_player
@shared.new_file
@pass_session
def export(session: Session, player_id: str, file: Path | None) -> None:
    """Save all that is held about a player."""
    with session.as_operator() as client:
        file = file or Path(f"fairdeal-{Path(player_id).name}.ndjson")
        save(session.screen, file, as_lines(client.export_player(player_id)))


def _show(session: Session, players: Iterable[AdminPlayer]) -> None:
    rows = [(row["id"], views.name_of(row), row["external_id"] or "", _state(row)) for row in players]
    session.screen.draw(table(("Id", "Player", "External id", "State"), rows) if rows else "Nobody matches.")


def _state(player: AdminPlayer) -> str:
    return ", ".join(word for word, holds in (("banned", player["banned"]), ("locked", player["name_locked"])) if holds)
