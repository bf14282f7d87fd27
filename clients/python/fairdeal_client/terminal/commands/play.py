"""Playing the game on the table."""

import re
import unicodedata
from collections.abc import Callable

import click

from fairdeal_client import Problem
from fairdeal_client.models import Game
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.pages import show_game
from fairdeal_client.terminal.session import Session, pass_session


def play(session: Session, move: str) -> None:
    _take_turn(session, lambda game: session.client.play_moves(game, _spelled_out(game, move)))


def _spelled_out(game: Game, typed: str) -> str:
    """A column's number stands for the one legal move from that column."""
    board, number = game["board"], re.fullmatch(r"t?(\d)", unicodedata.normalize("NFKC", typed).lower())
    if board is None or number is None:
        return typed
    name = f"t{int(number[1])}"
    column = next((pile for pile in board["piles"] if pile["id"] == name), None)
    if column is None or not column["cards"]:
        raise click.ClickException(f"Column {number[1]} is empty." if column else f"There is no column {number[1]}.")
    legal = [each["move"] for each in board["legal_moves"] if each["from"] == name]
    if len(legal) > 1:
        raise click.ClickException(f"Column {number[1]} has more than one move: {', '.join(legal)}.")
    return legal[0] if legal else column["cards"][-1]  # The server will say why that card cannot move.


@click.command()
@pass_session
def moves(session: Session) -> None:
    """List the legal moves."""
    board = session.require_game()["board"]
    legal = [each["move"] for each in board["legal_moves"]] if board else []
    session.screen.say("  ".join(legal) or "No move can be played.")


@click.command()
@pass_session
def undo(session: Session) -> None:
    """Take back a move."""
    _take_turn(session, session.client.undo_move)


@click.command()
@pass_session
def finish(session: Session) -> None:
    """Play out a game that is as good as won."""
    board = session.require_game()["board"]
    if not board or not (rest := board["finishing_moves"]):
        raise click.ClickException("This game cannot finish by itself.")
    _take_turn(session, lambda game: session.client.play_moves(game, *rest))


@click.command()
@shared.yes
@pass_session
def resign(session: Session, yes: bool) -> None:
    """Give up; the score stands."""
    game = session.require_game()
    if game["status"] == "playing" and not yes and not session.screen.confirm(views.resigning(game)):
        session.screen.say("Not resigned.")
        return
    _take_turn(session, lambda game: session.client.resign_game(game["id"]))


def _take_turn(session: Session, action: Callable[[Game], Game]) -> None:
    game = session.require_game()
    try:
        game = action(game)
    except Problem as problem:
        # Another device, or the deadline, got there first.
        if problem.code in ("stale_version", "game_over"):
            show_game(session, session.client.get_game(game["id"]))
        if problem.code == "stale_version":
            raise click.ClickException("Not played: the game had moved on elsewhere. This is how it stands.") from None
        raise
    show_game(session, game)


COMMANDS = (moves, undo, finish, resign)
