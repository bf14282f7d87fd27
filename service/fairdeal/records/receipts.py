"""Receipts: the server's signature on a game at one version, as a compact JWS."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias, TypedDict

import jwt
import orjson
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from jwt.utils import base64url_decode, base64url_encode
from nacl.bindings import crypto_sign, crypto_sign_BYTES, crypto_sign_seed_keypair

# RFC 9864 renames this Ed25519, but not every JOSE library knows the new name.
ALGORITHM = "EdDSA"

PublicKeys: TypeAlias = Mapping[str, Ed25519PublicKey]

_JWS = jwt.PyJWS(algorithms=[ALGORITHM])


class Claims(TypedDict):
    game_id: str
    version: int
    head: str
    status: str
    score: int
    state: str


class ReceiptError(Exception):
    code: str


class BadSignature(ReceiptError):
    code = "bad_signature"


class UnknownKey(ReceiptError):
    code = "unknown_key"


def sign(claims: Claims, kid: str, key: Ed25519PrivateKey) -> str:
    return _sign(orjson.dumps(claims), kid, key)


def sign_document(claims: Mapping[str, Any], typ: str, kid: str, key: Ed25519PrivateKey) -> str:
    return _JWS.encode(orjson.dumps(claims), key, ALGORITHM, headers={"kid": kid, "typ": typ})


@lru_cache(maxsize=1024)  # A game's next move checks its receipt by asking for the same one again.
def _sign(payload: bytes, kid: str, key: Ed25519PrivateKey) -> str:
    # PyJWT gives the same bytes, but takes longer to lay them out than the signature takes.
    header, secret = _signing_parts(kid, key)
    signed = header + b"." + base64url_encode(payload)
    return (signed + b"." + base64url_encode(crypto_sign(signed, secret)[:crypto_sign_BYTES])).decode()


@lru_cache(maxsize=8)
def _signing_parts(kid: str, key: Ed25519PrivateKey) -> tuple[bytes, bytes]:
    """A receipt's header, and the key for libsodium, which signs with less than half of OpenSSL's instructions."""
    _, secret = crypto_sign_seed_keypair(key.private_bytes_raw())
    return base64url_encode(orjson.dumps({"alg": ALGORITHM, "kid": kid})), secret


def open_receipt(
    receipt: str, keys: PublicKeys | None, name: str = "receipt", typ: str | None = None
) -> dict[str, Any]:
    """The claims of a receipt, or of a document of some `typ`, that one of the keys signed.

    With no keys, the signature goes unchecked.
    """
    try:
        header = _header(receipt)
        if keys is None:
            payload = _JWS.decode(receipt, options={"verify_signature": False})
        else:
            if header["kid"] not in keys:
                raise UnknownKey(f"The {name} was signed with a key that is not among the trusted keys.")
            payload = _JWS.decode(receipt, keys[header["kid"]], algorithms=[ALGORITHM])
        claims = json.loads(payload)
    except jwt.InvalidSignatureError:
        raise BadSignature(f"The {name}'s signature does not match its contents.") from None
    except (jwt.PyJWTError, ValueError, RecursionError):
        raise BadSignature(f"The {name} is not a compact JWS signed with EdDSA.") from None
    if not isinstance(claims, dict):
        raise BadSignature(f"The {name} holds no claims.")
    if typ and header.get("typ") != typ:
        raise BadSignature(f"The {name} was signed as something else: its typ is not {typ}.")
    return claims


def key_id(receipt: str) -> str:
    """The `kid` that a receipt names, which nothing has vouched for yet."""
    try:
        return str(_header(receipt)["kid"])
    except (jwt.PyJWTError, ValueError, RecursionError):
        raise BadSignature("The receipt is not a compact JWS signed with EdDSA.") from None


def _header(receipt: str) -> dict[str, Any]:
    # Lenient decoders read several spellings of one signature, so an edited receipt could still pass.
    if any(base64url_encode(base64url_decode(part)).decode() != part for part in receipt.split(".", 2)):
        raise jwt.DecodeError
    header = _JWS.get_unverified_header(receipt)
    if header.get("alg") != ALGORITHM:
        raise jwt.InvalidAlgorithmError
    return {"kid": "", **header}
