"""Helpers for printing to a terminal."""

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
    """Print strings or (text, style) pairs as one line.

    Markup is not interpreted, and control characters are escaped.
    """
    console, styled = Console(stderr=stderr), ((part, "") if isinstance(part, str) else part for part in parts)
    line = Text.assemble(*((printable(text, console.encoding), style) for text, style in styled))
    console.print(line, soft_wrap=True)


def printable(text: str, encoding: str) -> str:
    escaped = "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
    return escaped.encode(encoding, "backslashreplace").decode(encoding)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def progress_bar(*, shown: bool = True) -> Progress:
    """Return a progress bar that shows only on a terminal, and disappears when done."""
    console = Console(stderr=True, soft_wrap=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not (shown and console.is_terminal),
        # If stdout is a terminal, print results above the bar. Otherwise leave stdout alone.
        redirect_stdout=sys.stdout.isatty(),
    )
