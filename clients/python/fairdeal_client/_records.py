"""What a record proves without the rules, and without a word from the server."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import jwt
import rfc8785

from fairdeal_client._problem import Problem
from fairdeal_client.models import KeySet, Record

_FORMAT, _RESHUFFLED_FORMAT = "fairdeal-record/1", "fairdeal-record/2"


class Claims(NamedTuple):
    game_id: str
    version: int
    head: str
    status: str
    score: int


def check_record(
    record: Record, keys: KeySet, kept_receipts: Mapping[str, str], kept_nonces: Mapping[str, str]
) -> None:
    """Raise a Problem unless the record is whole, signed by one of the keys, and agrees with what was kept for it."""
    try:
        heads = _heads(record)
        game_id, result, receipt = record["header"]["game_id"], record["result"], record.get("receipt")
        status, score = result["status"], result["score"]
        if game_id in kept_nonces:
            _check_shuffle(record, *kept_nonces[game_id].split())
    except (LookupError, TypeError, ValueError, RecursionError):
        raise Problem("broken_chain", f"This does not have the shape of a {_FORMAT} record.") from None
    if not receipt:
        raise Problem("missing_receipt", "The record has no receipt.")
    signed = read_receipt(receipt, keys, "The record's receipt")
    if (signed.game_id, signed.version, signed.head) != (game_id, len(heads) - 1, heads[-1]):
        raise Problem("broken_chain", "The record's receipt was made for a different log.")
    if (signed.status, signed.score) != (status, score):
        raise Problem("result_mismatch", "The record's result is not the one that was signed.")
    if game_id in kept_receipts:
        kept = read_receipt(
            kept_receipts[game_id], unless_revoked(keys, kept_receipts[game_id]), "The receipt kept for this game"
        )
        if heads[kept.version : kept.version + 1] != [kept.head]:
            detail = f"The game was rolled back: its record lacks version {kept.version}, whose receipt was kept."
            raise Problem("broken_chain", detail)


def _check_shuffle(record: Record, commitment: str, nonce: str) -> None:
    shuffle = record["deal"].get("reshuffled")
    if not shuffle or digest({"seed": shuffle["seed"]}) != commitment:
        raise Problem("deal_mismatch", "The game was not shuffled from the seed that the server had committed to.")
    if shuffle["salt"] != f"{record['header']['player_id']}:{nonce}":
        raise Problem("deal_mismatch", "The game was not shuffled with the nonce that was sent for it.")


def read_receipt(receipt: str, keys: KeySet | None, subject: str = "The receipt") -> Claims:
    """What a receipt says. With no keys, its signature goes unchecked."""
    claims = read_claims(receipt, keys, subject)
    try:
        return Claims(*(claims[name] for name in Claims._fields))
    except KeyError:
        raise Problem("bad_signature", f"{subject} is damaged or forged.") from None


def read_claims(signed: str, keys: KeySet | None, subject: str, kind: str | None = None) -> dict[str, Any]:
    """The payload of a JWS whose `typ` is `kind`. A receipt has none."""
    try:
        if jwt.get_unverified_header(signed).get("typ") != kind:
            raise ValueError(kind)
        if keys is None:
            payload = jwt.PyJWS().decode(signed, options={"verify_signature": False})
        else:
            payload = jwt.PyJWS().decode(signed, _signing_key(signed, keys, subject), algorithms=["EdDSA"])
        return dict(json.loads(payload))
    except (jwt.PyJWTError, LookupError, TypeError, ValueError):
        raise Problem("bad_signature", f"{subject} is damaged or forged.") from None


def unless_revoked(keys: KeySet, signed: str) -> KeySet | None:
    """The keys for reading a JWS that other evidence vouches for. If its own key is revoked, none is needed."""
    with suppress(jwt.PyJWTError):
        if jwt.get_unverified_header(signed).get("kid") in keys.get("revoked", ()):
            return None
    return keys


def _signing_key(receipt: str, keys: KeySet, subject: str) -> jwt.PyJWK:
    key_id = jwt.get_unverified_header(receipt)["kid"]
    if key_id in keys.get("revoked", ()):
        raise Problem("revoked_key", f"{subject} was signed with a revoked key, so a thief may have made it.")
    for key in keys["keys"]:
        if key.get("kid") == key_id:
            return jwt.PyJWK(key)
    raise Problem("unknown_key", f"{subject} was signed by none of the server's keys.")


def _heads(record: Record) -> list[str]:
    """The chain's head at each version, from 0."""
    if record["format"] != (_RESHUFFLED_FORMAT if "reshuffled" in record["deal"] else _FORMAT):
        raise ValueError(record["format"])
    if digest(record["deal"]) != record["header"]["commitment"]:
        raise Problem("commitment_mismatch", "The deal differs from the one promised when the game began.")
    heads = [digest(record["header"])]
    for seq, entry in enumerate(record["log"], start=1):
        heads.append(digest({"prev": heads[-1], "seq": seq, "at": entry["at"], "action": entry["action"]}))
        if (entry["seq"], entry["hash"]) != (seq, heads[-1]):
            raise Problem("broken_chain", f"The chain of hashes breaks at entry {seq}.")
    return heads


def digest(value: Any) -> str:
    return hashlib.sha256(rfc8785.dumps(value)).hexdigest()
