"""The prompt, where a line is a command or else moves."""

import shlex

import click

from fairdeal_client import Problem
from fairdeal_client.terminal.commands import (
    account,
    admin,
    advice,
    challenges,
    games,
    matches,
    play,
    records,
    series,
    watching,
)
from fairdeal_client.terminal.complaints import FAILURES, NO_SERVER, describe
from fairdeal_client.terminal.pages import show_game, show_match
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session

_TOPICS = {
    "Play": play.COMMANDS,
    "Advice": advice.COMMANDS,
    "Games": (*games.COMMANDS, watching.watch),
    "Challenges": (*challenges.COMMANDS, series.series),
    "Matches": matches.COMMANDS,
    "Records": records.COMMANDS,
    "You": account.COMMANDS,
    "Operator": (admin.admin,),
}
COMMANDS = {str(command.name): command for topic in _TOPICS.values() for command in topic}
_SHORT_FORMS = {"u": "undo", "?": "help"}


def run(context: click.Context, session: Session) -> None:
    while (line := session.screen.ask()) is not None and line.strip().lower() not in ("quit", "exit", "q"):
        try:
            _obey(context, session, line)
        except click.exceptions.Exit:  # A command's --help ends this way.
            pass
        except FAILURES as error:
            if isinstance(error, Problem) and error.code in (*NO_SERVER, "unauthorized"):
                raise  # Nothing more that is typed could work.
            session.screen.complain(describe(error))


def _obey(context: click.Context, session: Session, line: str) -> None:
    first, _, rest = " ".join(line.split(maxsplit=1)).strip().partition(" ")
    word = _SHORT_FORMS.get(first.lower(), first.lower())
    if "\0" in line:  # No file name can hold one.
        raise click.UsageError("That line holds a control character.")
    if not first and session.match and not session.game:
        show_match(session, session.require_match())
    elif not first:
        show_game(session, session.client.get_game(session.require_game()["id"]))
    elif word == "help":
        show_help(session, rest.lower())
    elif command := COMMANDS.get(word):
        with command.make_context(word, _words(rest), parent=context) as inner:
            command.invoke(inner)
    else:
        # One at a time, since a sealed game takes no batch that turns a card. A refusal stops the rest.
        for move in filter(None, map(str.strip, line.split(","))):
            if _SHORT_FORMS.get(move.lower(), move.lower()) == "undo":
                context.invoke(play.undo)
            else:
                play.play(session, move)


def _words(line: str) -> list[str]:
    """Split at spaces outside double quotes. Apostrophes and backslashes are plain, as names and paths have them."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        raise click.UsageError("A quotation mark is left open.") from None


def show_help(session: Session, name: str) -> None:
    first, _, second = name.partition(" ")
    command = COMMANDS.get(_SHORT_FORMS.get(first, first))
    if second:
        command = command.commands.get(second) if isinstance(command, click.Group) else None
    if command:
        click.echo(command.get_help(click.Context(command, info_name=name, help_option_names=[])))
        return
    if name:
        raise click.UsageError(f"There is no command {name!r}. `help` lists them.")
    rows = [(topic, "  ".join(str(command.name) for command in commands)) for topic, commands in _TOPICS.items()]
    session.screen.draw(table(("Move", "8H t3, 10h on js, a card or column alone, d to draw, u to undo"), rows))
    session.screen.say("Commas join moves. Enter shows the board, and quit keeps your game.")
    session.screen.say("`help new` explains a command.")
