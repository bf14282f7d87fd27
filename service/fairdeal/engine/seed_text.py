"""Validates and normalises the text of seeds, with the same results whichever Unicode version this Python has."""

import re
import unicodedata
from itertools import groupby

# Controls, surrogates, private use, line breaks, direction overrides, the byte-order mark and non-characters.
# Unicode never changes that list. Every other character is allowed, even one that is not yet assigned.
FORBIDDEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\uf8ff\U000f0000-\U0010ffff\u2028-\u202e\u2066-\u2069\ufeff\ufdd0-\ufdef"
    + "".join(chr(plane << 16 | last) for plane in range(15) for last in (0xFFFE, 0xFFFF))
    + "]"
)

# What NFC normalisation gained between Unicode 14 (Python 3.11) and Unicode 18: new combining marks, listed by
# combining class, and new pairs that compose into one character. They are listed so that no seed's deal depends on
# the version of Python.
_LATER_MARKS = {
    1: "1D25B 1D25C",
    9: "113CE 113CF 113D0 11F41 11F42 1612F",
    10: "05C8",
    21: "05C9",
    216: "1D250 1D251 1D252 1D25F 1D280 1D281",
    220: "1ADD 1AE6 1AEE 1AEF 10ECC 10ECD 10EF0 10EF1 10EF2 10EF4 10EF6 10EFA 10EFB 10EFD 10EFE 10EFF 1D127 1D128 "
    "1E4EE 1E5EF",
    230: "0897 1ACF 1AD0 1AD1 1AD2 1AD3 1AD4 1AD5 1AD6 1AD7 1AD8 1AD9 1ADA 1ADB 1ADC 1ADE 1ADF 1AE0 1AE1 1AE2 1AE3 "
    "1AE4 1AE5 1AE7 1AE8 1AE9 1AEA 1AEC 1AED 1AF0 10D69 10D6A 10D6B 10D6C 10D6D 10ECB 10ECE 10ECF 10EF3 10EF5 10EF7 "
    "10EF8 10EF9 1E08F 1E4EF 1E5EE 1E6E3 1E6E6 1E6EE 1E6EF 1E6F5",
    232: "1E4EC 1E4ED",
    234: "1AEB",
}
_LATER_PAIRS = """
    105D2+0307=105C9 105DA+0307=105E4 11382+113C9=11383 11384+113BB=11385 1138B+113C2=1138E 11390+113C9=11391
    113C2+113C2=113C5 113C2+113B8=113C7 113C2+113C9=113C8 1611E+1611E=16121 1611E+16129=16122 1611E+1611F=16123
    16129+1611F=16124 1611E+16120=16125 16121+1611F=16126 16122+1611F=16127 16121+16120=16128 16D67+16D67=16D68
    16D63+16D67=16D69 16D69+16D67=16D6A
"""


def _characters(codes: str) -> str:
    return "".join(chr(int(code, 16)) for code in re.findall(r"\w+", codes))


_CLASSES = {mark: rank for rank, codes in _LATER_MARKS.items() for mark in _characters(codes)}
_COMPOSED = {trio[:2]: trio[2] for trio in map(_characters, _LATER_PAIRS.split())}
_DECOMPOSED = str.maketrans({whole: pair for pair, whole in _COMPOSED.items()})


def normalised(text: str) -> str:
    r"""Return text in Unicode 18's NFC form.

    An older Python's own NFC would skip newer scripts, and so deal other cards.

    >>> normalised("e\u0301") == "é", normalised("\U00016d63\U00016d67") == "\U00016d69"
    (True, True)
    """
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFD", text).translate(_DECOMPOSED).translate(_DECOMPOSED)
    ordered = (part for _, run in groupby(parts, lambda part: _class(part) > 0) for part in sorted(run, key=_class))
    done, base, marks = "", "", ""
    for part in ordered:
        blocked = marks and _class(marks[-1]) >= _class(part)
        if base and not blocked and len(whole := _compose(base + part)) == 1:
            base = whole
        elif _class(part):
            marks += part
        else:
            done, base, marks = done + base + marks, part, ""
    return done + base + marks


def _class(character: str) -> int:
    return _CLASSES.get(character) or unicodedata.combining(character)


def _compose(pair: str) -> str:
    return _COMPOSED.get(pair) or unicodedata.normalize("NFC", pair)
