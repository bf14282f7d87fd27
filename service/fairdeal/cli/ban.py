from contextlib import closing

import click

from fairdeal.app import create_node
from fairdeal.cli.upkeep import installation, player_id_type
from fairdeal.oversight.accounts.changes import moderate
from fairdeal.server.installation import open_current


@click.command()
@click.argument("player_id", type=player_id_type)
@click.option("--lift", is_flag=True, help="Give back the player's tokens, name and places.")
def ban(player_id: str, lift: bool) -> None:
    """Refuse a player's tokens, hide their name, and take them out of matches and off boards. Their logs stay."""
    with installation() as settings:
        open_current(settings, read_only=True).close()
        with closing(create_node(settings)) as node:
            player = moderate(node, player_id, banned=not lift)
    who = "an erased player" if player.name is None else repr(player.name)
    click.echo(f"{'Lifted the ban on' if lift else 'Banned'} {who} ({player.id}).")
