"""Reads a Yukon board as pysol-cards prints it: a line for each column, with face-down cards in angle brackets."""

import re

from fairdeal.engine.cards import CARD_PATTERN
from fairdeal.engine.position import TABLEAU
from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.transcripts.source import DEAL_TAGS, Line, Source
from fairdeal.transcripts.text_transcript import read_lines

_FACE_DOWN = re.compile(rf'[:"\s]*+(?:<\s*+{CARD_PATTERN}\s*+>[\s,;"]*+)*+', re.IGNORECASE)
_MARKS = str.maketrans("<>:", "   ")


def read(source: Source) -> History | None:
    """Read a board, or return None if there is none.

    Other lines are read as a text transcript, for options and moves.
    """
    second = next((index for index, (_, line) in enumerate(source.opening) if _hidden(line)), None)
    if second is None or source.has_tag(*DEAL_TAGS):
        return None
    start = max(second - 1, 0)
    end = start + len(TABLEAU)
    board = source.lines[start:end]
    for due, line in enumerate(board):
        if len(board) < len(TABLEAU) or not _hidden(line) == line.text.count("<") == due:
            message = "A Yukon board as dealt has seven lines, which start with 0 to 6 face-down cards such as <KD>."
            raise UnreadableHistory(message, "deal", line.number)
    variant = [] if source.has_tag("variant") else [Line(board[0].number, "Variant: yukon")]
    piles = [
        Line(number, f"{pile}: {text.translate(_MARKS)}") for pile, (number, text) in zip(TABLEAU, board, strict=True)
    ]
    return read_lines([*source.lines[:start], *variant, *piles, *source.lines[end:]])


def _hidden(line: Line) -> int:
    """Count the face-down cards at the start of a line."""
    found = _FACE_DOWN.match(line.text)
    return found[0].count("<") if found else 0
