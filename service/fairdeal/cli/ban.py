import re
from contextlib import closing

import click

from fairdeal.challenges.placings import place_again
from fairdeal.cli.upkeep import installation
from fairdeal.installation import open_current
from fairdeal.players.accounts import find_player, set_banned
from fairdeal.problems import Problem
from fairdeal.web.schemas import ID_PATTERN


@click.command()
@click.argument("player_id")
@click.option("--lift", is_flag=True, help="Give back the player's tokens and places.")
def ban(player_id: str, lift: bool) -> None:
    """Revoke a player's tokens and take them off the leaderboards. Their logs stay as they are."""
    if not re.fullmatch(ID_PATTERN, player_id):
        raise click.ClickException("That is not a player's id. A leaderboard gives it as player.id.")
    with installation() as settings, closing(open_current(settings, read_only=False)) as db:
        try:
            with db.write() as connection:
                set_banned(connection, player_id, not lift)
            player = find_player(db, player_id)
        except Problem as problem:
            raise click.ClickException(problem.detail) from None
        place_again(db, player_id)
    click.echo(f"{'Lifted the ban on' if lift else 'Banned'} {player.name!r} ({player.id}).")
