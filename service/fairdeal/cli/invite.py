import re
from contextlib import closing

import click
from marshmallow import ValidationError

from fairdeal.cli.upkeep import installation, player_id_type
from fairdeal.play.players import pairing
from fairdeal.runtime.web.schemas import Name
from fairdeal.server.installation import open_current


@click.command()
@click.option("--player", type=player_id_type, metavar="ID", help="A player who has lost their tokens.")
@click.option("--name", help="The name of a new player. Without either option, one is made up.")
@click.option("--url", metavar="ORIGIN", help="The server's public address, for a link.")
def invite(player: str | None, name: str | None, url: str | None) -> None:
    """Print a code that signs a player in, even where sign-up is closed."""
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
