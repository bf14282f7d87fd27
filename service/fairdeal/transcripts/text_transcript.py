"""Reads a text transcript: tags that name the game, then its moves."""

import re
from collections.abc import Iterable, Iterator, Sequence

from fairdeal.common.pacing import paced
from fairdeal.engine import quoted
from fairdeal.records.findings import Finding
from fairdeal.records.histories import History, UnreadableHistory, read_setup, within_limit
from fairdeal.transcripts.moves import is_only_moves, split_actions, typed_action, unread_in_comment, unread_in_title
from fairdeal.transcripts.source import DEAL_TAGS, PILE_TAGS, SETUP_TAGS, Line, Source, split_tag
from fairdeal.transcripts.spelling import read_cards, read_options, read_seed, without_comment
from fairdeal.transcripts.transcript import Transcript

# Each tag, and the field of a history that it gives.
_FIELDS = {
    "variant": "variant",
    "options": "options",
    "salt": "deal.reshuffled.salt",
    **{kind: f"deal.{kind}" for kind in ("seed", "pysol", "kpat")},
    **{pile: f"deal.layout.{pile}" for pile in PILE_TAGS},
}
_MOVES_TAGS = ("", "moves", "solution")
_COMMENT = re.compile(r"#.*|\{[^}]*\}?")


def read(source: Source) -> History | None:
    if not source.has_tag(*SETUP_TAGS):
        return None
    # If the file also gives the deal another way, a `KPat:` tag is only a note of where the cards came from.
    return read_lines(source.lines, SETUP_TAGS if source.has_tag(*DEAL_TAGS) else (*SETUP_TAGS, "kpat"))


def read_lines(lines: Sequence[Line], known_tags: Sequence[str] = SETUP_TAGS) -> History:
    """Read a transcript's lines into a History. Lines above the first known tag are treated as a title."""
    tags: dict[str, Line] = {}
    move_lines: list[Line] = []
    warnings: list[Finding] = []
    for line in (following := paced(lines)):
        number, (name, value) = line.number, split_tag(line.text)
        if name in tags:
            message = f"{name} was already given on line {tags[name].number}. A transcript holds one game."
            raise UnreadableHistory(message, _FIELDS[name], number)
        if name in known_tags:
            tags[name] = Line(number, value)
            warnings += unread_in_comment(number, "" if name == "seed" else value.partition("#")[2])
        elif not tags:
            # Refuse moves above the tags. Skipping them as a title could leave a shorter game that wrongly verifies.
            if is_only_moves(without_comment(value if name in _MOVES_TAGS else line.text)):
                raise UnreadableHistory("These moves stand above the tags. Put the tags first.", line=number)
            warnings += unread_in_title([line])
        elif name in _MOVES_TAGS:
            move_lines += _without_comments(Line(number, value), following, warnings)
        else:
            warnings.append(Finding(None, number, "unknown_tag", f"The tag {quoted(name)} is unknown, and ignored."))
    return _history(tags, move_lines, warnings)


def _without_comments(line: Line, following: Iterator[Line], warnings: list[Finding]) -> Iterable[Line]:
    """Yield `line` without its comments, and then further lines from `following` while a `{` comment is still open."""
    first = line.number
    while True:
        comment = ""
        for comment in paced(_COMMENT.findall(line.text)):
            warnings += unread_in_comment(line.number, comment)
        yield Line(line.number, _COMMENT.sub(" ", line.text))
        if not comment.startswith("{") or comment.endswith("}"):
            return
        if (after := next(following, None)) is None:
            raise UnreadableHistory("A comment starts with { and never ends. Close it with }.", line=first)
        line = Line(after.number, "{" + after.text)


def _history(tags: dict[str, Line], move_lines: list[Line], warnings: list[Finding]) -> History:
    if "variant" not in tags:
        raise UnreadableHistory('The transcript names no variant. Add a line such as "Variant: golf".', "variant")
    options = None
    if given := tags.get("options"):
        options = read_options(without_comment(given.text), given.number)
    places = {_FIELDS[name]: line.number for name, line in tags.items()}
    rules, deal = read_setup(without_comment(tags["variant"].text), options, _deal(tags), places)
    actions = (typed_action(action, number) for number, text in paced(move_lines) for action in split_actions(text))
    return Transcript(rules, deal, within_limit(actions), tuple(warnings), options_assumed=not options)


def _deal(tags: dict[str, Line]) -> dict[str, object]:
    deal: dict[str, object] = {}
    if seed := tags.get("seed"):
        deal["seed"] = read_seed(seed.text, seed.number)
    if salt := tags.get("salt"):
        if "seed" not in deal:
            raise UnreadableHistory('A salt reshuffles a seed. Add "Seed: …".', _FIELDS["salt"], salt.number)
        deal["reshuffled"] = {"seed": deal.pop("seed"), "salt": without_comment(salt.text)}
    for program in ("pysol", "kpat"):
        if number := tags.get(program):
            deal[program] = without_comment(number.text.removeprefix("#"))
    if layout := {pile: read_cards(without_comment(tags[pile].text)) for pile in PILE_TAGS if pile in tags}:
        deal["layout"] = layout
    if not deal:
        message = 'The transcript names no deal. Add "Seed: …", "PySol: …", or a line for each pile, as "t1: …".'
        raise UnreadableHistory(message, "deal")
    if len(deal) > 1:
        raise UnreadableHistory(f"The transcript gives its deal as {' and as '.join(deal)}. Keep one.", "deal")
    return deal
