"""Reads what `fairdeal solve` prints for a deal, as JSON or as text."""

import re
from contextlib import suppress
from dataclasses import replace

from fairdeal.common.pacing import paced
from fairdeal.engine import VARIANTS, InvalidSetup, Refusal, State, quoted, read_deal, replay, rules_for
from fairdeal.records.findings import Finding
from fairdeal.records.histories import History, UnreadableHistory, read_setup, within_limit
from fairdeal.transcripts.json_history import read_moves
from fairdeal.transcripts.moves import split_actions, typed_action, unread_in_title
from fairdeal.transcripts.source import Source
from fairdeal.transcripts.spelling import read_options
from fairdeal.transcripts.transcript import Transcript

_FIELDS = ("variant", "options", "deal", "moves", "verdict", "best_score", "line", "cpu_ms")
_HEADING = re.compile(
    r"(?:Seed\s(?P<seed>.{1,512})|PySolFC\sdeal\s(?P<pysol>\w+)|KPat\sdeal\s(?P<kpat>\d+)|.{1,512}):\s"
    r"(?P<verdict>winnable|unwinnable|unknown)[^:(]*+(?:\((?P<options>[^:)]*+)\)[^:]*+)?"
)
_USE_JSON = "Run fairdeal solve with --json, whose output names its game."


def holds_several(source: Source) -> bool:
    """Return whether the text is the output of `fairdeal solve --json` for several deals, with one JSON line each."""
    if not source.text.lstrip().startswith("{") or source.document is not None:
        return False
    lines = source.lines
    return len(lines) > 1 and all(text.startswith("{") and '"verdict"' in text for _, text in paced(lines))


def read_json(source: Source) -> History | None:
    if holds_several(source):
        raise UnreadableHistory(f"This holds the solutions of {len(source.lines):,} deals. Give one line of it.")
    answer = source.document
    if not isinstance(answer, dict) or not answer.keys() >= {"verdict", "line"}:
        return None
    for name in answer:
        if name not in _FIELDS:
            raise UnreadableHistory(f"A solution has no field {quoted(name)}.", name)
    rules, deal = read_setup(answer.get("variant"), answer.get("options"), answer.get("deal"))
    actions = within_limit([*read_moves(answer.get("moves", []), "moves"), *read_moves(answer["line"], "line")])
    return _held_to(answer["verdict"], Transcript(rules, deal, actions), line=None)


def read_text(source: Source) -> History | None:
    headings = [
        (index, found) for index, (_, line) in enumerate(source.opening) if (found := _HEADING.fullmatch(line.text))
    ]
    if not headings:
        return None
    index, heading = headings[0]
    number, lines = source.lines[index].number, paced(source.lines[index + 1 :])
    given = {kind: heading[kind] for kind in ("seed", "pysol", "kpat") if heading[kind]}
    actions = within_limit(typed_action(move, line) for line, text in lines for move in split_actions(text))
    if len(headings) > 1 or not given or not actions:
        raise UnreadableHistory(f"This gives a verdict, but not one deal with its moves. {_USE_JSON}", line=number)
    options = read_options(heading["options"] or "", number)
    rules, deal = read_setup(_variant(options, given, actions[0].text), options, given)
    warnings = tuple(unread_in_title(source.lines[:index]))
    return _held_to(heading["verdict"], Transcript(rules, deal, actions, warnings), number)


def _variant(options: dict[str, bool], deal: dict[str, str], first_move: str) -> str:
    """Infer the variant, which the text does not name, from the first move. `2H-waste` is legal in only one."""
    fitting = []
    for variant in VARIANTS:
        with suppress(InvalidSetup, Refusal):
            rules = rules_for(variant, options)
            State.deal(rules, read_deal(rules, deal)).move(first_move)
            fitting.append(variant)
    if len(fitting) != 1:
        message = f"This solution names no variant, nor does its first move show one. {_USE_JSON}"
        raise UnreadableHistory(message, "variant")
    return fitting[0]


def _held_to(verdict: object, history: History, line: int | None) -> History:
    """Return the history, with a warning added if the verdict is `winnable` but the moves, though legal, do not win."""
    with suppress(Refusal):
        for state in paced(replay(history.rules, history.deal, (action.text for action in history.actions))):
            left = state.score
        if verdict == "winnable" and left:
            detail = f"The solver says that it won, but its moves leave a score of {left}."
            return replace(history, warnings=(*history.warnings, Finding(None, line, "unfinished_solution", detail)))
    return history
