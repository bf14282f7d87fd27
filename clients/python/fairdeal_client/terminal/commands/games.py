"""Starting games, and finding them again."""

from itertools import islice

import click

from fairdeal_client.models import Options
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.commands.deals import Chosen, choose_deal
from fairdeal_client.terminal.pages import show_game
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_GAMES_LISTED = 15


@click.command()
@shared.variant
@shared.rule_options
@shared.winnable
@shared.difficulty
@click.option("--ranked", is_flag=True, help="Count it in your statistics, with no undo or hints.")
@choose_deal
def new(
    session: Session,
    chosen: Chosen,
    variant: str | None,
    options: Options,
    winnable: bool,
    difficulty: str | None,
    ranked: bool,
) -> None:
    """Deal a game: new golf, new yukon --difficulty easy, new --file saved.kpat."""
    picks = [flag for flag, given in (("ranked", ranked), ("difficulty", difficulty), ("winnable", winnable)) if given]
    if chosen.deal and picks:
        raise click.UsageError(f"With --{picks[0]} the server picks the deal. Leave out that, or your own deal.")
    variant = session.variant_or_usual(variant or chosen.variant)
    chosen.require_variant(variant)
    game = session.client.create_game(
        variant,
        options={**(chosen.options or {}), **options},
        mode="ranked" if ranked else "casual",
        deal=chosen.deal,
        winnable=winnable,
        difficulty=difficulty,
    )
    show_game(session, game)


@click.command()
@pass_session
def restart(session: Session) -> None:
    """Play the same deal again, as a new casual game."""
    game = session.require_game()
    if game["deal"] is None:
        raise click.ClickException("This deal is still secret, so it cannot be played again yet.")
    show_game(session, session.client.create_game(game["variant"], options=game["options"], deal=game["deal"]))


@click.command()
@click.argument("game_id", type=shared.id_or_link, required=False)
@pass_session
def resume(session: Session, game_id: str | None) -> None:
    """Go back to your last game, or to one that `games` lists."""
    show_game(session, session.client.get_game(game_id or session.require_game()["id"]))


@click.command()
@pass_session
def games(session: Session) -> None:
    """List your latest games."""
    latest = islice(session.client.list_player_games(session.player["id"]), _GAMES_LISTED)
    rows = [(game["id"], game["variant"], views.kind_of(game), game["status"], game["score"]) for game in latest]
    session.screen.draw(table(("Game", "Variant", "Kind", "Status", "Left"), rows) if rows else "No games yet.")


@click.command()
@shared.variant
@pass_session
def rules(session: Session, variant: str | None) -> None:
    """Show the rules and options of a variant."""
    known = session.variants
    wanted = variant or (session.game and session.game["variant"])
    if wanted and wanted.lower() not in known:
        raise click.UsageError(f"Choose {' or '.join(known)}.")
    for each in [known[wanted.lower()]] if wanted else known.values():
        session.screen.say(each["name"], "bold")
        session.screen.say(each["rules"])
        for option in each["options"]:
            session.screen.say(f"--option {option['name']}{'=false' if option['default'] else ''}", "bold")
            session.screen.say(f"  {'By default: ' if option['default'] else ''}{option['description']}")


COMMANDS = (new, restart, resume, games, rules)
