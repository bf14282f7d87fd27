"""Pairing codes, which a player reads off one device and types into another to sign in there."""

import secrets
import unicodedata

import regex
from sqlalchemy import delete, insert, select

from fairdeal.common.problems import Problem
from fairdeal.play.players.accounts import SignIn, read_player
from fairdeal.play.players.tables import pairings
from fairdeal.play.players.tokens import expiry, issue_token, lock_holder, refused_token, token_hash
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database

_LIFE_SECONDS = 600
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no I, L, O or U
_GROUPS, _GROUP_LENGTH = 3, 4  # 60 bits

_SEPARATORS = regex.compile(r"[\p{White_Space}\p{Punctuation}\p{Dash}\p{Default_Ignorable_Code_Point}ー]")
_LOOK_ALIKES = str.maketrans(
    "OIL|U" + "АВСЕНІКМОРТХУ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # Latin, Cyrillic, Greek
    "0111V" + "ABCEH1KM0PTXY" + "ABEZH1KMN0PTYX",
)


def make_code(db: Database, token: str) -> tuple[str, int]:
    """A new code for a token's player, and when it expires."""
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))
    maker = token_hash(token)
    with db.write() as connection:
        holder = lock_holder(connection, maker)
        if holder is None:
            raise refused_token()
        expires_at = expiry(connection, _LIFE_SECONDS, holder.expires_at)
        assert expires_at is not None
        row = {"hash": _code_hash(code), "player_id": holder.player_id, "token_hash": maker, "expires_at": expires_at}
        connection.execute(insert(pairings), row)
    return code, expires_at


def redeem_code(db: Database, typed: str) -> SignIn:
    """Use a code up, for a token that lasts as long as the one that made the code."""
    this_code = (pairings.c.hash == _code_hash(typed)) & (pairings.c.expires_at > NOW)
    with db.write() as connection:
        maker = connection.scalar(select(pairings.c.token_hash).where(this_code))
        holder = lock_holder(connection, maker) if maker else None
        if holder is None or not connection.execute(delete(pairings).where(this_code)).rowcount:
            raise Problem("not_found", "This code is mistyped, used or expired. Check it, or make a new one.")
        token = issue_token(connection, holder.player_id, holder.expires_at)
        return SignIn(read_player(connection, holder.player_id), token, is_new=False)


def _code_hash(typed: str) -> str:
    plain = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper().translate(_LOOK_ALIKES)
    length = _GROUPS * _GROUP_LENGTH
    if len(plain) != length:
        raise Problem("not_found", f"A code has {length} letters and digits, and this has {len(plain)}.")
    return token_hash(plain)
