"""Names that people give themselves and their series, measured as a reader sees them."""

from typing import Any

import regex
from marshmallow import ValidationError

from fairdeal.runtime.web.schemas import Label, doc

MOST_BYTES = 512  # One character can carry any number of marks.

_CHARACTER = regex.compile(r"\X")
_NO_WIDTH = regex.compile(r"\p{Default_Ignorable_Code_Point}+")
# Unicode counts the empty Braille cell and the null notehead as symbols, though neither has any ink.
_NO_INK = regex.compile(r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001D159]+")


class Name(Label):
    """A line of text that shows something, trimmed, and of at most `longest` characters as a reader counts them."""

    def __init__(self, description: str, *, longest: int = 40, **options: Any) -> None:
        rule = f"Trimmed; 1 to {longest} characters as a reader counts them, in at most {MOST_BYTES} bytes of UTF-8."
        super().__init__(metadata=doc(f"{description} {rule}", minLength=1, maxLength=MOST_BYTES), **options)
        self._longest = longest

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value.strip() if isinstance(value, str) else value, *args, **kwargs)
        too_long = f"Must be at most {self._longest} characters"
        if len(text.encode()) > MOST_BYTES:
            raise ValidationError(f"{too_long}, and {MOST_BYTES} bytes in UTF-8.")
        characters = _CHARACTER.findall(text)
        inked = [place for place, character in enumerate(characters) if not _NO_INK.fullmatch(character)]
        if not inked:
            raise ValidationError("Must not be blank.")
        trimmed = characters[inked[0] : inked[-1] + 1]
        length = sum(not _NO_WIDTH.fullmatch(character) for character in trimmed)
        if length > self._longest:
            raise ValidationError(f"{too_long}; this is {length}.")
        return "".join(trimmed)
