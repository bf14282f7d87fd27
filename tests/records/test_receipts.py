import json

import jwt
import pytest
from jwt.utils import base64url_decode, base64url_encode

from fairdeal.engine import Refusal
from fairdeal.records.receipts import open_receipt, sign
from tests.records.samples import KEYS, KID, OTHER_PRIVATE_KEY, PRIVATE_KEY, RECORDS, claims_of

CLAIMS = claims_of(RECORDS["undone"])
RECEIPT = sign(CLAIMS, KID, PRIVATE_KEY)


def jws(header, payload=b"{}"):
    """A JWS of any header and payload, with a good Ed25519 signature."""
    signed = base64url_encode(json.dumps(header).encode()) + b"." + base64url_encode(payload)
    return (signed + b"." + base64url_encode(PRIVATE_KEY.sign(signed))).decode()


def test_a_receipt_is_a_plain_compact_jws():
    header, payload, signature = RECEIPT.split(".")
    assert json.loads(base64url_decode(header)) == {"alg": "EdDSA", "kid": KID}
    assert json.loads(base64url_decode(payload)) == CLAIMS
    assert base64url_decode(signature) == PRIVATE_KEY.sign(f"{header}.{payload}".encode())  # as OpenSSL signs it


def test_only_a_trusted_key_opens_a_receipt():
    assert open_receipt(RECEIPT, KEYS) == CLAIMS
    with pytest.raises(Refusal, match="does not match"):
        open_receipt(sign(CLAIMS, KID, OTHER_PRIVATE_KEY), KEYS)
    with pytest.raises(Refusal, match="not among the trusted"):
        open_receipt(sign(CLAIMS, "another", PRIVATE_KEY), KEYS)


def test_without_keys_any_signer_will_do():
    assert open_receipt(sign(CLAIMS, "another", OTHER_PRIVATE_KEY), keys=None) == CLAIMS


MALFORMED = {
    "empty": "",
    "padded": RECEIPT + "==",
    "spare bits set": RECEIPT[:-1] + chr(ord(RECEIPT[-1]) + 1),
    "four parts": RECEIPT + ".",
    "half a surrogate pair": RECEIPT + "\ud800",
    "alg none": jws({"alg": "none", "kid": KID}),
    "alg HS256": jws({"alg": "HS256", "kid": KID}),
    "kid a list": jws({"alg": "EdDSA", "kid": []}),
    "header a list": jws([]),
    "unknown critical header": jws({"alg": "EdDSA", "kid": KID, "crit": ["x"], "x": 1}),
    "claims a list": jws({"alg": "EdDSA", "kid": KID}, b"[]"),
    "claims nested without end": jws({"alg": "EdDSA", "kid": KID}, b"[" * 10_000),
}


@pytest.mark.parametrize("keys", [KEYS, None], ids=["with keys", "without"])
@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_receipt_is_refused(name, keys):
    with pytest.raises(Refusal, match=r"not a compact JWS|holds no claims"):
        open_receipt(MALFORMED[name], keys)


def test_a_receipt_is_byte_for_byte_what_pyjwt_would_make():
    assert jwt.encode(CLAIMS, PRIVATE_KEY, "EdDSA", headers={"kid": KID, "typ": None}) == RECEIPT
