"""How transcripts spell options, seeds and piles: each is read and written here."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from fairdeal.engine import quoted
from fairdeal.records.histories import UnreadableHistory

_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_NO_OPTIONS = ("none", "default", "defaults", "-", "–", "—")
_OPTION = re.compile(r"(?P<name>[^ ][^ =:]*)(?: ?[=:] ?(?P<value>[^ ]*))?")
_PUNCTUATION = str.maketrans(dict.fromkeys(',;{}[]"', " "))
_CURLY_QUOTED = re.compile("[“”„].*[“”]")


def write_options(options: Mapping[str, bool]) -> str:
    return " ".join(f"{name}={json.dumps(value)}" for name, value in options.items())


def read_options(text: str, line: int) -> dict[str, bool]:
    """Parse typed options, whatever their case and punctuation.

    Raises UnreadableHistory for a bad or conflicting value.

    >>> read_options("Wrap = FALSE, queens-on-kings", line=1)
    {'wrap': False, 'queens_on_kings': True}
    """
    text = " ".join(text.lower().translate(_PUNCTUATION).split())
    options: dict[str, bool] = {}
    if text in _NO_OPTIONS:
        return options
    for option in _OPTION.finditer(text):
        name = option["name"].replace("-", "_")
        value = True if option["value"] is None else _TRUTH.get(option["value"])
        if value is None:
            message = f"The option {quoted(name)} is true or false, not {quoted(option['value'])}."
            raise UnreadableHistory(message, f"options.{name}", line)
        if options.setdefault(name, value) != value:
            raise UnreadableHistory(f"The option {quoted(name)} is both true and false.", f"options.{name}", line)
    return options


def write_seed(seed: str) -> str:
    """Return the seed as it is, or as a JSON string if it would otherwise be misread or split by a spreadsheet.

    In much of the world a semicolon starts a new cell, and what follows could be a formula.

    >>> print(write_seed("hello"), write_seed("a;=1+1"))
    hello "a\\u003b=1+1"
    """
    if seed == seed.strip() and ";" not in seed and not seed.startswith('"') and not _CURLY_QUOTED.fullmatch(seed):
        return seed
    return json.dumps(seed, ensure_ascii=False).replace(";", r"\u003b")


def read_seed(text: str, line: int) -> str:
    text = text.strip()
    if _CURLY_QUOTED.fullmatch(text):
        message = f"The curly quotes of {quoted(text)} may or may not be part of the seed. Put it in straight quotes."
        raise UnreadableHistory(message, "deal.seed", line)
    if text.startswith('"'):
        with suppress(ValueError):
            seed, end = json.JSONDecoder().raw_decode(text)
            if not without_comment(text[end:]):
                return str(seed)
    return text


def read_cards(text: str) -> list[str]:
    """Split a pile's text into words. `read_deal` checks later that they are cards."""
    return text.translate(_PUNCTUATION).split()


def without_comment(text: str) -> str:
    return text.partition("#")[0].strip()
