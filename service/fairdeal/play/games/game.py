"""A stored game, and how actions are added to it. The log is the source of truth; the game's row is a signed cache."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import orjson

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_optional_time, format_time
from fairdeal.engine import Deal, Effect, Position, Refusal, Rules, State, rules_for
from fairdeal.records.chain import Header, digest, next_head
from fairdeal.records.keys import Keyring
from fairdeal.records.receipts import Claims, key_id, open_receipt
from fairdeal.runtime.storage.database import new_id

CASUAL, RANKED = "casual", "ranked"
MAX_VERSION = 5000
"""The most moves and undos in a game. A resignation or expiry still fits after them."""

log = logging.getLogger(__name__)


class Terms(NamedTuple):
    """A game's settings other than its rules and deal."""

    mode: str
    winnable: bool
    deadline: int | None = None
    challenge_id: str | None = None
    challenge_date: str | None = None
    match_id: str | None = None
    round: int | None = None


class LogEntry(NamedTuple):
    seq: int
    at: int
    action: str
    hash: str


class Game(NamedTuple):
    id: str
    player_id: str
    variant: str
    options: str
    mode: str
    winnable: bool
    challenge_id: str | None
    challenge_date: str | None
    match_id: str | None
    round: int | None
    created_at: int
    deadline: int | None
    deal: str
    commitment: str
    status: str
    version: int
    move_count: int
    score: int
    updated_at: int
    position: str
    effects: str
    head: str
    log_edited: bool
    receipt: str

    @property
    def rules(self) -> Rules:
        try:
            return stored_rules(self.variant, self.options)
        except ValueError:  # Lists skip the receipt check, so a damaged row can get here. Report which game it is.
            raise corrupt(self) from None

    @property
    def contest_id(self) -> str | None:
        return self.challenge_id or self.match_id

    @property
    def finished_at(self) -> int | None:
        return None if self.status == "playing" else self.updated_at

    def read_deal(self) -> Deal:
        try:
            deal: Deal = orjson.loads(self.deal)
        except ValueError:
            raise corrupt(self) from None
        return deal

    def state(self) -> State:
        """Return the current state from the row. That state has no history, so an undo must replay the log instead."""
        effects = [Effect(kind, tuple(cards), *piles) for kind, cards, *piles in orjson.loads(self.effects)]
        return State(self.rules, Position.decode(self.position), self.status, self.move_count, None, tuple(effects))

    def header(self) -> Header:
        return {
            "game_id": self.id,
            "player_id": self.player_id,
            "variant": self.variant,
            "options": orjson.loads(self.options),
            "mode": self.mode,
            "winnable": self.winnable,
            "challenge_id": self.challenge_id,
            "challenge_date": self.challenge_date,
            "match_id": self.match_id,
            "round": self.round,
            "created_at": format_time(self.created_at),
            "deadline": format_optional_time(self.deadline),
            "commitment": self.commitment,
        }

    def claims(self) -> Claims:
        row = orjson.dumps(_signed_values(self), default=repr)
        return {
            "game_id": self.id,
            "version": self.version,
            "head": self.head,
            "status": self.status,
            "score": self.score,
            "state": hashlib.sha256(row).hexdigest(),
        }

    def is_intact(self, keyring: Keyring) -> bool:
        """Return whether the row still matches its receipt, which is this service's signature on it."""
        try:
            return keyring.has_signed(self.claims(), self.receipt)
        except TypeError:  # SQLite lets an edit put a value of any type in a column.
            return False

    def as_of(self, state: State, version: int, at: int, head: str) -> "Game":
        """Return a copy of this game with the given state and version, and no receipt."""
        return self._replace(
            status=state.status,
            version=version,
            move_count=state.move_count,
            score=state.score,
            updated_at=at,
            position=state.position.encode(),
            effects=orjson.dumps([tuple(effect) for effect in state.effects]).decode(),
            head=head,
            receipt="",
        )


# Every stored receipt hashes these columns, in this order, so the list can never change. A new column is unsigned.
SIGNED_COLUMNS = (
    *("id", "player_id", "variant", "options", "mode", "winnable"),
    *("challenge_id", "challenge_date", "match_id", "round", "created_at", "deadline", "deal", "commitment"),
    *("status", "version", "move_count", "score", "updated_at", "position", "effects", "head", "log_edited"),
)
UNSIGNED_COLUMNS = ("receipt",)
_signed_values = attrgetter(*SIGNED_COLUMNS)


def corrupt(game: Game) -> Problem:
    detail = f"Game {game.id} was changed outside the API. Its operator can find out how with `fairdeal audit`."
    return Problem("corrupt_game", detail)


def encode_options(options: Mapping[str, bool]) -> str:
    return orjson.dumps(dict(options), option=orjson.OPT_SORT_KEYS).decode()


@lru_cache(maxsize=256)
def stored_rules(variant: str, options: str) -> Rules:
    return rules_for(variant, orjson.loads(options))


def deal_game(keyring: Keyring, player_id: str, rules: Rules, deal: Deal, terms: Terms, now: int) -> Game:
    """Return a new, signed game at version 0. Nothing is stored yet."""
    blank = Game._make([None] * len(Game._fields))._replace(
        id=new_id(),
        player_id=player_id,
        variant=rules.variant,
        options=encode_options(rules.options),
        created_at=now,
        deal=orjson.dumps(deal).decode(),
        commitment=digest(deal),
        log_edited=False,
        **terms._asdict(),
    )
    return _signed(keyring, blank.as_of(State.deal(rules, deal), 0, now, digest(blank.header())))


def extend(keyring: Keyring, game: Game, states: Sequence[State], now: int) -> tuple[Game, list[LogEntry]]:
    """Add the action of each state to a game, and return the re-signed game and the new log entries.

    The caller must have checked the game's receipt. Nothing is stored yet.
    """
    at = max(now, game.updated_at)  # The log's times never go backwards, even if the clock does.
    head, time, entries = game.head, format_time(at), []
    for seq, state in enumerate(states, start=game.version + 1):
        assert state.action is not None
        head = next_head(head, seq, time, state.action)
        entries.append(LogEntry(seq, at, state.action, head))
    return _signed(keyring, game.as_of(states[-1], entries[-1].seq, at, head)), entries


def _signed(keyring: Keyring, game: Game) -> Game:
    return game._replace(receipt=keyring.sign(game.claims()))


def is_sound(keyring: Keyring, game: Game) -> bool:
    """Return whether the row matches its receipt.

    Raises `busy` if this node's key file lacks the key that signed it.
    """
    if game.is_intact(keyring):
        return True
    try:
        looks_right, kid = open_receipt(game.receipt, keys=None) == game.claims(), key_id(game.receipt)
    except (Refusal, TypeError, AttributeError):  # SQLite lets an edit put a value of any type in a column.
        return False
    if not looks_right or kid in keyring.public_keys():
        return False
    log.error("the key file lacks the key %.64r, which signed game %s: copy in the newest key file", kid, game.id)
    raise Problem("busy", "This node lacks the key that signed this game. Repeat the request.", retry_after=1)


def require_sound(keyring: Keyring, game: Game) -> None:
    if not is_sound(keyring, game):
        raise corrupt(game)
