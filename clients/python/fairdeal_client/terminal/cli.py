"""The command line, which leads to the prompt whenever it puts a game or a match on the table."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path

import click
from platformdirs import user_config_path

from fairdeal_client import Client, __version__
from fairdeal_client.terminal import prompt
from fairdeal_client.terminal.commands.matches import go_on
from fairdeal_client.terminal.complaints import FAILURES, describe
from fairdeal_client.terminal.home import Home
from fairdeal_client.terminal.pages import show_game
from fairdeal_client.terminal.screen import Screen
from fairdeal_client.terminal.session import Session, pass_session

_INTERRUPTED = 130


@click.group(commands={**prompt.COMMANDS}, invoke_without_command=True, context_settings={"max_content_width": 100})
@click.version_option(__version__)
@click.option(
    "--server",
    "servers",
    metavar="URL",
    multiple=True,
    default=["http://127.0.0.1:8000"],
    envvar="FAIRDEAL_PLAY_SERVER",
    show_default=True,
    help="Repeat it for more nodes of the same service.",
)
@click.option(
    "--home",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="FAIRDEAL_PLAY_HOME",
    help="Where your player and receipts are kept.",
)
@click.option("--signup-key", envvar="FAIRDEAL_PLAY_SIGNUP_KEY", help="For a server that needs one to sign up.")
@click.option("--admin-key", envvar="FAIRDEAL_PLAY_ADMIN_KEY", help="For `admin`, and to act as any series' host.")
@click.pass_context
def program(
    context: click.Context, servers: tuple[str, ...], home: Path | None, signup_key: str | None, admin_key: str | None
) -> None:
    """Play solitaire on a Fairdeal server. With no command, resume your game or deal one.

    Every command also works at the game's prompt.
    """
    servers = tuple(server.rstrip("/").removesuffix("/v1") for server in servers)  # as curl is given it
    try:
        client = context.with_resource(Client(servers))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--server") from None
    folder = Home(home or user_config_path("fairdeal-play", appauthor=False), servers[0])
    client.receipts, client.nonces = folder.receipts, folder.nonces
    context.obj = session = Session(client, folder, context.obj, servers[0], signup_key, admin_key)
    if context.invoked_subcommand is None:
        _resume_or_deal(session)


@program.command("help")
@click.argument("words", metavar="[COMMAND]", nargs=-1)
@pass_session
def _help(session: Session, words: tuple[str, ...]) -> None:
    """Explain a command, or how to move."""
    prompt.show_help(session, " ".join(words).lower())


@program.result_callback()
@pass_session
def _stay_at_the_table(session: Session, /, *_: object, **__: object) -> None:
    if session.game or session.match:
        prompt.run(click.get_current_context(), session)


def _resume_or_deal(session: Session) -> None:
    game = session.latest_game()
    if game and game["status"] == "playing":
        show_game(session, game)
    elif game and game["match_id"] and (match := session.client.get_match(game["match_id"]))["status"] == "playing":
        go_on(session, match)
    else:
        show_game(session, session.client.create_game(session.variant_or_usual(None), winnable=True))


class _RetryNotice(logging.Handler):
    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen

    def emit(self, record: logging.LogRecord) -> None:
        self._screen.complain("The server is busy or away. Trying again...")


def main(arguments: Sequence[str] | None = None) -> None:
    screen = Screen()
    retries, notice = logging.getLogger("fairdeal_client"), _RetryNotice(screen)
    retries.setLevel(logging.INFO)
    retries.addHandler(notice)
    try:
        program(arguments, "fairdeal-play", obj=screen, standalone_mode=False)
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except FAILURES as error:
        screen.complain(describe(error))
        sys.exit(getattr(error, "exit_code", 1))
    finally:
        retries.removeHandler(notice)
