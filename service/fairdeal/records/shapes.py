"""Validates the fields of untrusted JSON documents. Each check raises a Refusal on failure."""

from functools import cache
from types import UnionType
from typing import TypeVar, cast, get_args, get_origin, get_type_hints

from fairdeal.common.times import parse_moment
from fairdeal.engine import Refusal, quoted
from fairdeal.records.receipts import PublicKeys, open_receipt

T = TypeVar("T")


def require_shape(value: object, shape: type, subject: str, code: str) -> None:
    """Raise a Refusal unless `value` has exactly the fields and types of the TypedDict `shape`.

    Types must match exactly, because in Python 1.0 and True both equal 1.
    """
    if not isinstance(value, dict):
        raise Refusal(code, f"{subject} is not an object.")
    types = field_types(shape)
    for name, field in value.items():
        if name not in types:
            raise Refusal(code, f"{subject} has a field {quoted(name)} that does not belong there.")
        if type(field) not in types[name]:
            raise Refusal(code, f"{subject} has a value of the wrong type as its {name}.")
    if len(value) < len(types):
        optional = getattr(shape, "__optional_keys__", ())
        if lacking := [name for name in types if name not in value and name not in optional]:
            raise Refusal(code, f"{subject} lacks {', '.join(lacking)}.")


def signed_claims(signed: object, keys: PublicKeys | None, shape: type[T], name: str, typ: str | None = None) -> T:
    """Verify a signed document, and return the claims that `shape` lists. Raises a Refusal if it is invalid.

    Unknown claims are ignored, so that a later release can add some.
    """
    if not isinstance(signed, str):
        raise Refusal("bad_signature", f"The {name} is not a string.")
    claims = open_receipt(signed, keys, name, typ)
    known = {claim: value for claim, value in claims.items() if claim in field_types(cast(type, shape))}
    require_shape(known, shape, f"The {name}", "bad_signature")
    return cast(T, known)


def read_time(text: str, subject: str) -> str:
    """Return `text` if it is a valid timestamp, or raise a Refusal. Valid timestamps sort in time order as strings."""
    try:
        parse_moment(text)
    except ValueError:
        raise Refusal("bad_time", f"{subject}, {quoted(text)}, is not a time like 2027-01-31T09:30:00.000Z.") from None
    return text


@cache
def field_types(shape: type) -> dict[str, tuple[type, ...]]:
    return {
        name: tuple(get_origin(one) or one for one in (get_args(hint) if isinstance(hint, UnionType) else [hint]))
        for name, hint in get_type_hints(shape).items()
    }
