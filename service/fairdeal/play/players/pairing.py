"""Pairing codes, which a player reads off one device and types into another to sign in there."""

import secrets
import unicodedata

import regex
from sqlalchemy import Connection, delete, insert, select

from fairdeal.common.problems import Problem
from fairdeal.play.players import tokens
from fairdeal.play.players.accounts import Player, SignIn, add_player, hold_present, read_player
from fairdeal.play.players.tables import pairings
from fairdeal.play.players.tokens import Holder, require_holder
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database

_LIFE_SECONDS, _INVITATION_SECONDS = 600, 24 * 3600
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no I, L, O or U
_GROUPS, _GROUP_LENGTH = 3, 4  # 60 bits

_SEPARATORS = regex.compile(r"[\p{White_Space}\p{Punctuation}\p{Dash}\p{Default_Ignorable_Code_Point}ー]")
_LOOK_ALIKES = str.maketrans(
    "OIL|U" + "АВСЕНІКМОРТХУ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # Latin, Cyrillic, Greek
    "0111V" + "ABCEH1KM0PTXY" + "ABEZH1KMN0PTYX",
)


def make_code(db: Database, token: str) -> tuple[str, int | None]:
    """Create a pairing code for the token's player. Returns the code and its expiry time."""
    with db.write() as connection:
        holder = require_holder(connection, token)
        expires_at = tokens.expiry(connection, _LIFE_SECONDS, holder.expires_at)
        return _store_code(connection, holder.player_id, tokens.token_hash(token), expires_at), expires_at


def invite(db: Database, player_id: str | None, name: str | None) -> tuple[Player, str]:
    """Make a code that the operator sends a player, or a new player, to sign in with. Returns the player and the code.

    Unlike a code from `make_code`, it does not end with any token. It lasts a day, so that it can go by e-mail.
    """
    with db.write() as connection:
        player = read_player(connection, player_id or add_player(connection, name) or "", lock=True)
        if player.banned or player.name is None:
            raise Problem("forbidden", "That player is banned or erased.")
        return player, _store_code(connection, player.id, None, tokens.expiry(connection, _INVITATION_SECONDS))


def redeem_code(node: Node, typed: str, label: str | None) -> SignIn:
    """Exchange a single-use code for a new token, which expires with the token that made the code."""
    this_code = (pairings.c.hash == _code_hash(typed)) & (pairings.c.expires_at > NOW)
    with node.db.write() as connection:
        holder = None
        if code := connection.execute(select(pairings).where(this_code)).first():
            # Lock the player, since a concurrent ban or erasure would delete their codes.
            hold_present(connection, code.player_id)
            holder = tokens.lock_holder(connection, code.token_hash) if code.token_hash else Holder(code.player_id)
        is_good = holder and tokens.is_stamp_good(node, holder.key_stamp)
        if not (holder and is_good and connection.execute(delete(pairings).where(this_code)).rowcount):
            raise Problem("not_found", "This code is mistyped, used or expired. Check it, or make a new one.")
        token = tokens.issue_token(connection, holder, label)
        return SignIn(read_player(connection, holder.player_id), token, is_new=False)


def _store_code(connection: Connection, player_id: str, maker: str | None, expires_at: int | None) -> str:
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))
    row = {"hash": _code_hash(code), "player_id": player_id, "token_hash": maker, "expires_at": expires_at}
    connection.execute(insert(pairings), row)
    return code


def _code_hash(typed: str) -> str:
    plain = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper().translate(_LOOK_ALIKES)
    length = _GROUPS * _GROUP_LENGTH
    if len(plain) != length:
        raise Problem("not_found", f"A code has {length} letters and digits, and this has {len(plain)}.")
    return tokens.token_hash(plain)
