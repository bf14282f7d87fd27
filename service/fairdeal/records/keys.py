"""The key file: a JWK Set whose last key signs. Earlier keys keep only their public half.

`revoked` lists the keys that verifiers must no longer trust. The server still accepts them on its own stored games,
since stealing a key gives no way to write to the database.

`secret` keys the hashes that stand in for erased ids. Until the first rotation writes it out, it is derived from
the signing key, so that copies of one file agree without any being changed.
"""

import hmac
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from filelock import FileLock
from jwt.algorithms import OKPAlgorithm
from jwt.utils import base64url_encode

from fairdeal.common.durable import replace_json
from fairdeal.engine import Refusal
from fairdeal.records.chain import digest
from fairdeal.records.receipts import ALGORITHM, Claims, PublicKeys, key_id, open_receipt, sign

Jwk: TypeAlias = dict[str, Any]


class KeyFileError(Exception):
    pass


def read_key_set(document: object) -> PublicKeys:
    """Return the Ed25519 keys of a JWK Set by `kid`, with None for each revoked key.

    Raises KeyFileError if the document is not a JWK Set, or has no such key.
    """
    if not isinstance(document, dict) or not isinstance(document.get("keys"), list):
        raise KeyFileError('it is not a JWK Set: there is no list of "keys"')
    keys: dict[str, bytes | None] = {}
    for jwk in document["keys"]:
        if isinstance(jwk, dict) and jwk.get("crv") == "Ed25519" and isinstance(jwk.get("kid"), str):
            key = _load(_public_half(jwk))
            assert isinstance(key, Ed25519PublicKey)
            keys[jwk["kid"]] = key.public_bytes_raw()
    if not keys:
        raise KeyFileError("it holds no Ed25519 key with a kid")
    revoked = document.get("revoked", [])
    if not isinstance(revoked, list) or not all(isinstance(kid, str) for kid in revoked):
        raise KeyFileError('its "revoked" is not a list of key ids')
    return keys | dict.fromkeys(revoked)


class _Contents(NamedTuple):
    jwks: list[Jwk]
    public_keys: PublicKeys
    kid: str
    private_key: Ed25519PrivateKey
    secret: bytes
    revoked: list[str]
    stamp: tuple[int, int]


class Keyring:
    """Signs and checks receipts with the keys in a key file, and reloads the file when it changes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._contents = _read(path)

    def public_keys(self) -> PublicKeys:
        """Return all public keys, even revoked ones, to check the server's own stored data. Others get `jwk_set`."""
        return self._refresh().public_keys

    def jwk_set(self) -> dict[str, Any]:
        contents = self._refresh()
        trusted = [_public_half(jwk) for jwk in contents.jwks if jwk["kid"] not in contents.revoked]
        return {"keys": trusted, "revoked": contents.revoked}

    def renewed(self, receipt: str) -> str:
        """Return a stored receipt, re-signed if its key has been revoked.

        A receipt that does not verify is unchanged.
        """
        contents = self._refresh()
        with suppress(Refusal, ValueError, TypeError, AttributeError):
            if contents.revoked and key_id(receipt) in contents.revoked:
                return sign(open_receipt(receipt, contents.public_keys), contents.kid, contents.private_key)
        return receipt

    def sign(self, claims: Mapping[str, Any], typ: str | None = None) -> str:
        """Sign a receipt or, with a `typ` that says which, a certificate, a board, a table or a player's place."""
        contents = self._refresh()
        return sign(claims, contents.kid, contents.private_key, typ)

    def has_signed(self, claims: Claims, receipt: str) -> bool:
        # Ed25519 is deterministic, and signing again costs a third of verifying.
        if self.sign(claims) == receipt:
            return True
        try:
            return open_receipt(receipt, self.public_keys()) == claims
        except Refusal:
            return False

    def keyed_hash(self, text: str) -> str:
        """Return an HMAC of `text` under the key file's secret. Rotating the signing key does not change the result."""
        return hmac.digest(self._contents.secret, text.encode(), "sha256").hex()

    def _refresh(self) -> _Contents:
        # Keep using the loaded keys while the file is being restored or its volume is unmounted.
        with suppress(OSError, KeyFileError):
            if _stamp(self._path) != self._contents.stamp:
                self._contents = _read(self._path)
        return self._contents


def create_key_file(path: Path) -> None:
    """Make the key file unless it exists. Nodes that start together end up with one key."""
    with _changing(path):
        if not path.exists():
            replace_json(path, {"keys": [_new_key()]})


def rotate_keys(path: Path) -> str:
    """Add a new signing key, delete the private half of the old one, and return the new `kid`."""
    _read(path)  # Report a missing or damaged key file before creating a lock file beside it.
    with _changing(path):
        old, key = _read(path), _new_key()
        _write(path, old._replace(jwks=[*map(_public_half, old.jwks), key]))
    return str(key["kid"])


def revoke_key(path: Path, kid: str) -> None:
    """Mark a key as revoked, which is safe to repeat. Raises KeyFileError for the signing key or an unknown `kid`."""
    _read(path)
    with _changing(path):
        old = _read(path)
        if kid == old.kid:
            raise KeyFileError("That is the signing key. Run `fairdeal keys rotate` first.")
        if kid not in old.public_keys:
            raise KeyFileError(f"The key file has no key {kid!r}. It has {', '.join(old.public_keys)}.")
        _write(path, old._replace(revoked=sorted({*old.revoked, kid})))


def _write(path: Path, contents: _Contents) -> None:
    replace_json(path, {"keys": contents.jwks, "secret": contents.secret.hex(), "revoked": contents.revoked})


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{path}.lock", timeout=30, mode=0o600):
            yield
    except OSError as error:
        raise KeyFileError(f"Cannot write the key file {path}: {error.strerror or error}.") from None


def thumbprint(jwk: Jwk) -> str:
    """Return a key's RFC 7638 thumbprint, which serves as its `kid`."""
    return base64url_encode(bytes.fromhex(digest({name: jwk[name] for name in ("crv", "kty", "x")}))).decode()


def _new_key() -> Jwk:
    jwk = OKPAlgorithm.to_jwk(Ed25519PrivateKey.generate(), as_dict=True)
    return {**jwk, "kid": thumbprint(jwk), "alg": ALGORITHM, "use": "sig"}


def _public_half(jwk: Jwk) -> Jwk:
    return {name: jwk[name] for name in ("kty", "crv", "x", "kid", "alg", "use") if name in jwk}


def _load(jwk: Jwk) -> object:
    try:
        return OKPAlgorithm.from_jwk(jwk)
    except (jwt.PyJWTError, ValueError, TypeError):
        raise KeyFileError("one of its keys is damaged") from None


def _stamp(path: Path) -> tuple[int, int]:
    """Return a value that changes whenever the file is replaced or written."""
    status = path.stat()
    return status.st_ino, status.st_mtime_ns


def _read(path: Path) -> _Contents:
    try:
        stamp, document = _stamp(path), json.loads(path.read_bytes())
        read_key_set(document)
        public_keys = read_key_set({"keys": document["keys"]})
        newest = document["keys"][-1]
        private_key = _load(newest)
        if not isinstance(private_key, Ed25519PrivateKey) or newest.get("kid") not in public_keys:
            raise KeyFileError("its last key has no private half")
        secret = _secret(document, private_key)
    except OSError as error:
        raise KeyFileError(f"Cannot read the key file {path}: {error.strerror}.") from None
    except (KeyFileError, ValueError, RecursionError) as error:
        cause = error if isinstance(error, KeyFileError) else "it is not JSON"
        raise KeyFileError(f"Cannot use the key file {path}: {cause}. Restore it from a backup.") from None
    return _Contents(
        document["keys"], public_keys, newest["kid"], private_key, secret, document.get("revoked", []), stamp
    )


def _secret(document: dict[str, Any], private_key: Ed25519PrivateKey) -> bytes:
    if "secret" not in document:
        return hmac.digest(private_key.private_bytes_raw(), b"fairdeal keyed hashes", "sha256")
    if not re.fullmatch("[0-9a-f]{64}", str(document["secret"])):
        raise KeyFileError("its secret is damaged")
    return bytes.fromhex(str(document["secret"]))
