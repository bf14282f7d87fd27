"""The fields of the API's schemas. Each takes its description for the OpenAPI spec, and marshmallow's options."""

import unicodedata
from collections.abc import Iterable
from typing import Any

import regex
from marshmallow import Schema, ValidationError, fields, validate

from fairdeal.common.times import format_optional_time

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"

# These bidirectional controls would reorder the text around them on someone else's screen.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

MOST_BYTES = 512  # Limit bytes too, since one visible character can carry any number of combining marks.

_CHARACTER = regex.compile(r"\X")
_NO_WIDTH = regex.compile(r"\p{Default_Ignorable_Code_Point}+")
# Matches invisible text. That includes the blank Braille cell and the null notehead, which Unicode counts as symbols.
_NO_INK = regex.compile(r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001D159]+")


class _Described(fields.Field[Any]):
    def __init__(self, description: str = "", *, spec: dict[str, Any] | None = None, **options: Any) -> None:
        """`spec` holds further OpenAPI keywords for the field, such as its `format`."""
        super().__init__(metadata=_metadata(description) | (spec or {}), **options)


def _metadata(description: str) -> dict[str, Any]:
    return {"description": description} if description else {}


class String(_Described, fields.String):
    pass


class Integer(_Described, fields.Integer):
    pass


class Float(_Described, fields.Float):
    pass


class Boolean(_Described, fields.Boolean):
    pass


class Unchecked(_Described, fields.Raw):
    """Any JSON value. Its `spec` tells clients the type, and the code that reads the value checks it."""


class Timestamp(String):
    """A moment, which is stored as milliseconds since 1970 and shown as `2027-01-31T09:30:00.000Z`."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, spec={"format": "date-time"}, **options)

    def _serialize(self, value: int | None, *_: Any, **__: Any) -> str | None:
        return format_optional_time(value)


class Flag(Boolean):
    """A boolean field that accepts only JSON true or false, not 1 or "yes"."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Label(String):
    """A field for one line of user-supplied text, in any script, with no control characters."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        for character in set(text):
            if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES:
                raise ValidationError(f"Must not hold the control character U+{ord(character):04X}.")
        if text and all(unicodedata.category(character) in ("Zs", "Cf") for character in text):
            raise ValidationError("Must not be blank.")
        return text


class Name(Label):
    """A trimmed, non-blank line of at most `longest` visible characters."""

    def __init__(self, description: str, *, longest: int = 40, **options: Any) -> None:
        rule = f"Trimmed; 1 to {longest} characters as a reader counts them, in at most {MOST_BYTES} bytes of UTF-8."
        super().__init__(f"{description} {rule}", spec={"minLength": 1, "maxLength": MOST_BYTES}, **options)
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


def nested(schema: type[Schema], description: str = "", **options: Any) -> fields.Nested:
    return fields.Nested(schema, metadata=_metadata(description), **options)


def list_of(item: type[Schema] | fields.Field[Any], description: str = "", **options: Any) -> fields.List[Any]:
    return fields.List(nested(item) if isinstance(item, type) else item, metadata=_metadata(description), **options)


def whole_number(low: int, high: int, description: str, *, strict: bool = True, **options: Any) -> Integer:
    """Return an integer field. A `strict` one refuses values such as 1.9 and "1", so a query's cannot be strict."""
    return Integer(description, strict=strict, validate=validate.Range(low, high), **options)


def one_of(choices: Iterable[str], description: str, **options: Any) -> String:
    return String(description, validate=validate.OneOf(list(choices)), **options)


def identifier(description: str) -> String:
    return String(description, validate=validate.Regexp(f"^{ID_PATTERN}$", error="Not an id."))
