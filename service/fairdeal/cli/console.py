"""How commands talk to a terminal."""

import sys
from enum import IntEnum

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text


class Exit(IntEnum):
    VALID = 0
    INVALID = 1
    UNREADABLE = 2


def say(*parts: str | tuple[str, str], stderr: bool = False) -> None:
    """Print texts, or pairs of text and style, as one line. No text is read as markup, or can steer the terminal."""
    console, styled = Console(stderr=stderr), ((part, "") if isinstance(part, str) else part for part in parts)
    console.print(
        Text.assemble(*((printable(text, console.encoding), style) for text, style in styled)), soft_wrap=True
    )


def printable(text: str, encoding: str) -> str:
    escaped = "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
    return escaped.encode(encoding, "backslashreplace").decode(encoding)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def progress_bar(*, shown: bool = True) -> Progress:
    """The bar shows only at a terminal, and leaves nothing behind."""
    console = Console(stderr=True, soft_wrap=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not (shown and console.is_terminal),
        # Results are printed above the bar if they share its terminal, and otherwise go where they were sent.
        redirect_stdout=sys.stdout.isatty(),
    )
