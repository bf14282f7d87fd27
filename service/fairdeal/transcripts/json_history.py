"""Reads a history in JSON: a Record, or a bare `{variant, options?, deal, moves}`."""

from fairdeal.engine import Refusal, quoted
from fairdeal.records.histories import Action, History, UnreadableHistory, history_from_json, read_setup, within_limit
from fairdeal.transcripts.moves import typed_action
from fairdeal.transcripts.source import Source
from fairdeal.transcripts.transcript import Transcript

_BARE_FIELDS = ("variant", "options", "deal", "moves")


def read(source: Source) -> History | None:
    return None if source.document is None else read_document(source.document)


def read_document(document: object) -> History:
    """Read parsed JSON into a History. Any JSON value may be passed; one that is no history raises UnreadableHistory.

    >>> read_document({"variant": "golf", "deal": {"pysol": 24}, "moves": ["draw"]}).deal
    {'pysol': '24'}
    """
    if not isinstance(document, dict):
        raise UnreadableHistory("A history in JSON is one object: a record, or {variant, options, deal, moves}.")
    if document.keys() & {"format", "header", "log"}:
        return history_from_json(document)
    for name in document:
        if name not in _BARE_FIELDS:
            message = f"A history has no field {quoted(name)}. Give a game's record, or {', '.join(_BARE_FIELDS)}."
            raise UnreadableHistory(message, name)
    rules, deal = read_setup(document.get("variant"), document.get("options"), document.get("deal"))
    return Transcript(rules, deal, read_moves(document.get("moves"), "moves"))


def read_moves(moves: object, field: str) -> tuple[Action, ...]:
    if not isinstance(moves, list):
        raise UnreadableHistory(f'Give {field} as a list, such as ["draw", "2H-waste"].', field)
    not_text = Action("", refusal=Refusal("unreadable_move", 'A move is a string, such as "8H-t3" or "draw".'))
    return within_limit(typed_action(move) if isinstance(move, str) else not_text for move in moves)
