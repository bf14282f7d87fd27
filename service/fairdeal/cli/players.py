"""The operator's commands about a player."""

import re
from contextlib import closing

import click

from fairdeal.cli.upkeep import installation


def _player_id(text: str) -> str:
    from fairdeal.runtime.web.schemas import ID_PATTERN

    if not re.fullmatch(ID_PATTERN, text):
        raise click.ClickException("That is not a player's id. A leaderboard gives it as player.id.")
    return text


@click.command()
@click.argument("player_id", type=_player_id)
@click.option("--lift", is_flag=True, help="Give back the player's tokens, name and places.")
def ban(player_id: str, lift: bool) -> None:
    """Refuse a player's tokens, hide their name, and take them out of matches and off boards. Their logs stay."""
    from fairdeal.app import create_node
    from fairdeal.oversight.accounts.changes import moderate
    from fairdeal.server.installation import open_current

    with installation() as settings:
        open_current(settings, read_only=True).close()
        with closing(create_node(settings)) as node:
            player = moderate(node, player_id, banned=not lift)
    who = "an erased player" if player.name is None else repr(player.name)
    click.echo(f"{'Lifted the ban on' if lift else 'Banned'} {who} ({player.id}).")


@click.command()
@click.option("--player", type=_player_id, metavar="ID", help="A player who has lost their tokens.")
@click.option("--name", help="The name of a new player. Without either option, one is made up.")
@click.option("--url", metavar="ORIGIN", help="The server's public address, for a link.")
def invite(player: str | None, name: str | None, url: str | None) -> None:
    """Print a code that signs a player in, even where sign-up is closed."""
    from marshmallow import ValidationError

    from fairdeal.play.players import pairing
    from fairdeal.runtime.web.schemas import Name
    from fairdeal.server.installation import open_current

    if player and name is not None:
        raise click.UsageError("Give --player or --name, not both.")
    if url and not re.fullmatch(r"https?://[^\s?#]+", url):
        raise click.BadParameter("Must be an address such as https://cards.example.org.", param_hint="--url")
    try:
        name = Name("", allow_none=True).deserialize(name)
    except ValidationError as error:
        raise click.BadParameter(error.args[0], param_hint="--name") from None
    with installation() as settings, closing(open_current(settings, read_only=False)) as db:
        invited, code = pairing.invite(db, player, name)
    click.echo(f"This code signs in as {invited.name!r} ({invited.id}), once, within a day:\n{code}")
    if url:
        click.echo(f"{url.rstrip('/')}/#/pair/{code}")
