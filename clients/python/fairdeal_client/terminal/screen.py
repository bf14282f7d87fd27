"""All input and output. What others wrote is shown as text, never as markup or escapes."""

import io
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FREE_TEXT = ("Player", "Series", "External id", "Reason")


def text(words: object, style: str = "") -> Text:
    return Text(_CONTROLS.sub("?", str(words)), style)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, bold_row: int | None = None) -> Table:
    """Numbers go to the right. When space is short, only columns of free text give way."""
    listed = [list(row) for row in rows]
    grid = Table(box=None, pad_edge=False, header_style="dim")
    for column, heading in enumerate(headings):
        is_numeric = all(isinstance(row[column], int | float) for row in listed)
        grid.add_column(
            heading, justify="right" if is_numeric else "left", no_wrap=heading not in _FREE_TEXT, overflow="fold"
        )
    for number, row in enumerate(listed):
        grid.add_row(*map(text, row), style="bold" if number == bold_row else None)
    return grid


class Screen:
    def __init__(self) -> None:
        # Python takes the C locale for a mistake and uses UTF-8, but LC_ALL=C is asked for on purpose.
        encoding = "ascii" if os.environ.get("LC_ALL") in ("C", "POSIX") else None
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=encoding, errors="replace")
        self.console, self._errors = Console(), Console(stderr=True)
        self.is_interactive = sys.stdin.isatty()
        if self.is_interactive and sys.stdout.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() its history and editing)

    def say(self, words: str, style: str = "") -> None:
        self.console.print(text(words, style))

    def say_verbatim(self, line: str) -> None:
        """A line to be copied, which wrapping would spoil."""
        self.console.print(text(line), soft_wrap=True)

    def complain(self, words: str) -> None:
        for line in words.splitlines():
            self._errors.print(text(line, "red"), soft_wrap=not self._errors.is_terminal or line.startswith(" "))

    def draw(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print(part)

    def turn_page(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
        else:
            self.console.line()

    def confirm(self, question: str) -> bool:
        """Only a person is asked. A script means what it says, and its next line is no answer."""
        if not self.is_interactive:
            return True
        self.say(question, "bold")
        return (self.ask("[y/N] ") or "").strip().lower() in ("y", "yes")

    def ask(self, prompt: str = "> ") -> str | None:
        """The next line typed, or None at the end of the input."""
        try:
            line = input(prompt)
        except EOFError:
            self.console.line()
            return None
        if not self.is_interactive:
            self.say_verbatim(line)  # No terminal has echoed it.
        return line
