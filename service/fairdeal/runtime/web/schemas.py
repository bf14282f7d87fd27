"""Fields and schemas that several features use."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, get_args

import regex
from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from fairdeal.common.problems import PROBLEMS
from fairdeal.engine.errors import Reason

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"

# These bidirectional controls would reorder the text around them on someone else's screen.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

MOST_BYTES = 512  # Limit bytes too, since one visible character can carry any number of combining marks.

_CHARACTER = regex.compile(r"\X")
_NO_WIDTH = regex.compile(r"\p{Default_Ignorable_Code_Point}+")
# Matches invisible text. That includes the blank Braille cell and the null notehead, which Unicode counts as symbols.
_NO_INK = regex.compile(r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001D159]+")


def doc(description: str, **keywords: Any) -> dict[str, Any]:
    return {"description": description, **keywords}


class Reply(Schema):
    """A reply: every field is always there, and more may be added."""

    class Meta:
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = True


class Query(Schema):
    class Meta:
        unknown = EXCLUDE


class Flag(fields.Boolean):
    """A boolean field that accepts only JSON true or false, not 1 or "yes"."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Label(fields.String):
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


def whole_number(low: int, high: int, description: str, **options: Any) -> fields.Integer:
    """Return a strict integer field for a JSON body, which refuses values such as 1.9 and "1"."""
    return fields.Integer(strict=True, validate=validate.Range(low, high), metadata=doc(description), **options)


def one_of(choices: Iterable[str], description: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(choices)), metadata=doc(description), **options)


def timestamp(description: str, **options: Any) -> fields.String:
    return fields.String(metadata=doc(description, format="date-time"), **options)


def identifier(description: str) -> fields.String:
    return fields.String(
        validate=validate.Regexp(re.compile(f"^{ID_PATTERN}$"), error="Not an id."), metadata=doc(description)
    )


class FieldErrorSchema(Reply):
    field = fields.String(metadata=doc("A dotted path, such as `deal.seed`."))
    message = fields.String()


class MoveParamsSchema(Reply):
    """With `code` and `reason`, enough to word a refusal in any language. Nothing here depends on a face-down card."""

    card = fields.String(
        allow_none=True, metadata=doc("The card to be moved, or its target if that is what is covered or face down.")
    )
    source = fields.String(data_key="from", allow_none=True, metadata=doc("The pile in which `card` lies face up."))
    target = fields.String(data_key="to", allow_none=True, metadata=doc("The pile that `card` was to go to."))
    other = fields.String(allow_none=True, metadata=doc("The card that is in the way, or that it would not go on."))
    choices = fields.List(fields.String(), allow_none=True, metadata=doc("What an `ambiguous_move` could mean."))


class ProblemSchema(Reply):
    """An error, as RFC 9457 problem details."""

    type = fields.String(metadata=doc("One address per `code`."))
    title = fields.String()
    status = fields.Integer()
    detail = fields.String(metadata=doc("What is wrong and what to do, fit to show a player."))
    code = one_of(PROBLEMS, "What a program should branch on.")
    errors = fields.List(fields.Nested(FieldErrorSchema), allow_none=True, metadata=doc("With `invalid_request`."))
    index = fields.Integer(allow_none=True, metadata=doc("The refused move's place in `moves`, from 0."))
    params = fields.Nested(MoveParamsSchema, allow_none=True, metadata=doc("With `index`: the parts of `detail`."))
    reason = one_of(get_args(Reason), "With `illegal_move`: the first of these that applies.", allow_none=True)
    version = fields.Integer(allow_none=True, metadata=doc("With `stale_version`: the game's current version."))
