"""Reads a history in any of its forms, which are told apart by content: names and media types often lie."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.transcripts import bundle_file, csv_transcript, json_history, player_export_file, text_transcript
from fairdeal.transcripts.decoding import decode
from fairdeal.transcripts.programs import black_hole, kpat, pysol_board, solve_output, solvitaire
from fairdeal.transcripts.source import Source, describe_break, is_cut_short

# A reader gives None for text that is not in its form, and raises UnreadableHistory for text that is but is broken.
# The first to claim the text has it.
_READERS: Sequence[Callable[[Source], History | None]] = (
    bundle_file.refuse,
    player_export_file.refuse,
    solvitaire.read,
    solve_output.read_json,
    json_history.read,
    kpat.read,
    csv_transcript.read,
    black_hole.read,
    pysol_board.read,
    black_hole.refuse_without_board,
    text_transcript.read,
    solve_output.read_text,
    csv_transcript.refuse_incomplete,
)
_JSON_OBJECT = re.compile(r'(?m)^\{\s*+"')
_MOST_WARNINGS = 200


def read_history(data: bytes, charset: str | None = None) -> History:
    """Read a saved file or a request's body, or raise UnreadableHistory. `charset` is what its sender claims.

    >>> [action.text for action in read_history(b"Variant: golf\\nSeed: hello\\n1. draw 2. 2H w").actions]
    ['draw', '2H w']
    """
    return read_game(decode(data, charset))


def split_games(data: bytes) -> list[str]:
    """The text of each game in a file. Only `fairdeal solve --json` writes several to one."""
    source = Source(decode(data))
    return [line.text for line in source.lines] if solve_output.holds_several(source) else [source.text]


def read_game(text: str) -> History:
    if not text.strip():
        raise UnreadableHistory("There is nothing to read: the history is empty.")
    source = Source(text)
    for read in _READERS:
        if history := read(source):
            return _with_few_warnings(history)
    if error := source.json_error:
        cut_short = "The JSON is cut short. Download or copy the whole file again."
        raise UnreadableHistory(cut_short if is_cut_short(error) else describe_break(error), line=error.lineno)
    if start := _JSON_OBJECT.search(text):
        raise UnreadableHistory(
            "JSON starts here. Remove the text above it.", line=text.count("\n", 0, start.start()) + 1
        )
    raise UnreadableHistory(
        'This is not a history. JSON starts with "{", text has tags such as "Variant: golf" and "Seed: hello", '
        "and CSV has a header with the columns variant, deal and action. KPat's saves can be read too."
    )


def _with_few_warnings(history: History) -> History:
    if len(history.warnings) <= _MOST_WARNINGS:
        return history
    *kept, last = history.warnings[:_MOST_WARNINGS]
    detail = f"{last.detail} The file has {len(history.warnings) - _MOST_WARNINGS:,} more warnings."
    return replace(history, warnings=(*kept, last._replace(detail=detail)))
