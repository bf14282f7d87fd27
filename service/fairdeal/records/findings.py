"""What an audit has to say about one place in a history."""

from typing import NamedTuple

FAILURE_CODES = (
    "unreadable_move",
    "ambiguous_move",
    "illegal_move",
    "game_over",
    "nothing_to_undo",
    "ranked_game",
    "commitment_mismatch",
    "broken_chain",
    "bad_time",
    "result_mismatch",
    "missing_receipt",
    "bad_signature",
    "unknown_key",
    "missing_game",
    "standings_mismatch",
    "deal_mismatch",
)
WARNING_CODES = (
    "ace_already_played",
    "signature_unchecked",
    "unknown_tag",
    "missing_rows",
    "unfinished_solution",
    "unread_move",
)


class Finding(NamedTuple):
    """A failure or a warning. `seq` is None unless it concerns one action, and `line` is None in JSON."""

    seq: int | None
    line: int | None
    code: str
    detail: str
