"""Receipts: the server's signature on a game at one version, as a compact JWS."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias, TypedDict

import orjson
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.utils import base64url_decode, base64url_encode
from nacl.bindings import crypto_sign, crypto_sign_BYTES, crypto_sign_seed_keypair
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from fairdeal.engine import Refusal

# RFC 9864 renames this Ed25519, but not every JOSE library knows the new name.
ALGORITHM = "EdDSA"

PublicKeys: TypeAlias = Mapping[str, bytes | None]
"""The 32 bytes of each Ed25519 key, by `kid`. A revoked key has None."""


class Claims(TypedDict):
    game_id: str
    version: int
    head: str
    status: str
    score: int
    state: str


def sign(claims: Mapping[str, Any], kid: str, key: Ed25519PrivateKey, typ: str | None = None) -> str:
    """Sign `claims` as a compact JWS.

    A receipt has no `typ`. Each other kind of signed document has its own, so that none can pass for another.
    """
    return (_sign if typ else _sign_receipt)(orjson.dumps(claims), kid, key, typ)


def _sign(payload: bytes, kid: str, key: Ed25519PrivateKey, typ: str | None) -> str:
    # The JWS is built by hand: PyJWT gives the same bytes, but its overhead costs more than the signature itself.
    header, secret = _signing_parts(kid, key, typ)
    signed = header + b"." + base64url_encode(payload)
    return (signed + b"." + base64url_encode(crypto_sign(signed, secret)[:crypto_sign_BYTES])).decode()


# A game's next move checks the stored receipt by signing the same claims again, which this cache makes free.
_sign_receipt = lru_cache(maxsize=1024)(_sign)


@lru_cache(maxsize=16)
def _signing_parts(kid: str, key: Ed25519PrivateKey, typ: str | None) -> tuple[bytes, bytes]:
    """Return the encoded JWS header, and the key in libsodium's form.

    libsodium signs at under half of OpenSSL's cost.
    """
    _, secret = crypto_sign_seed_keypair(key.private_bytes_raw())
    return base64url_encode(orjson.dumps({"alg": ALGORITHM, "kid": kid, **({"typ": typ} if typ else {})})), secret


def open_receipt(
    receipt: str, keys: PublicKeys | None, name: str = "receipt", typ: str | None = None
) -> dict[str, Any]:
    """Verify a receipt, or another signed document of type `typ`, and return its claims.

    Raises a Refusal if it is malformed or none of the keys signed it. If `keys` is None, the signature is not checked.
    """
    try:
        header, payload, signature = _split(receipt)
        if keys is not None:
            if header.get("kid") not in keys:
                raise Refusal("unknown_key", f"The {name} was signed with a key that is not among the trusted keys.")
            if (key := keys[header["kid"]]) is None:
                raise Refusal("revoked_key", f"The {name} was signed with a revoked key, so a thief may have made it.")
            VerifyKey(key).verify(receipt.rpartition(".")[0].encode(), signature)
        claims = json.loads(payload)
    except BadSignatureError:
        raise Refusal("bad_signature", f"The {name}'s signature does not match its contents.") from None
    except (ValueError, RecursionError):
        raise Refusal("bad_signature", f"The {name} is not a compact JWS signed with EdDSA.") from None
    if not isinstance(claims, dict):
        raise Refusal("bad_signature", f"The {name} holds no claims.")
    if typ and header.get("typ") != typ:
        raise Refusal("bad_signature", f"The {name} was signed as something else: its typ is not {typ}.")
    return claims


def is_under_revoked_key(signed: object, keys: PublicKeys | None) -> bool:
    with suppress(ValueError, RecursionError):
        return keys is not None and keys.get(key_id(str(signed)), b"") is None
    return False


def unless_revoked(keys: PublicKeys | None, signed: object) -> PublicKeys | None:
    """Return `keys`, or None (skip the signature check) if the document was signed with a revoked key.

    Use this only for a document that other evidence vouches for.
    """
    return None if is_under_revoked_key(signed, keys) else keys


def key_id(receipt: str) -> str:
    """Return the `kid` in a well-formed receipt's header, without verifying the signature."""
    return str(_split(receipt)[0].get("kid"))


def _split(receipt: str) -> tuple[dict[str, Any], bytes, bytes]:
    """Return a receipt's header, payload and signature.

    Raises ValueError unless it is a compact JWS that names EdDSA.
    """
    header, payload, signature = parts = [base64url_decode(part) for part in receipt.split(".", 2)]
    # Require canonical base64. The decoder accepts several spellings of one signature, so an edited receipt could pass.
    if b".".join(map(base64url_encode, parts)).decode() != receipt:
        raise ValueError(receipt)
    match json.loads(header):
        case {"alg": "EdDSA"} as fields if "crit" not in fields and isinstance(fields.get("kid", ""), str):
            return fields, payload, signature
    raise ValueError(receipt)
