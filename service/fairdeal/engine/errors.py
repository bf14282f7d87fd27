"""The engine's exceptions. Each message is a sentence for the player."""

from typing import Literal, NamedTuple, TypeAlias

from fairdeal.engine.cards import Card

# In order of precedence: a refusal gives the first that applies.
Reason: TypeAlias = Literal[
    "foundation_is_final",
    "card_not_visible",
    "stock_empty",
    "wrong_pile",
    "card_covered",
    "king_only",
    "king_blocks",
    "wrong_suit",
    "wrong_rank",
    "wrong_colour",
    "no_destination",
]


class InvalidSetup(ValueError):
    """A variant, option or deal that cannot start a game. `field` is a dotted path, such as `deal.seed`."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class Params(NamedTuple):
    """The cards and piles in a refused move's message, so that a client can reword it. None reveals a hidden card."""

    card: Card | None = None
    """The card being moved, or else its target card if the fault is that the target is covered or face down."""
    source: str | None = None
    target: str | None = None
    other: Card | None = None
    """The card that is in the way, or that the moved card cannot go on."""
    choices: tuple[str, ...] | None = None
    """The legal moves that an ambiguous move could mean."""


NO_PARAMS = Params()


class Refusal(Exception):
    """An action is not allowed, or a history does not verify. `code` is for programs, and the message for people."""

    reason: Reason | None = None

    def __init__(self, code: str, message: str, params: Params = NO_PARAMS) -> None:
        super().__init__(message)
        self.code, self.params = code, params

    def __reduce__(self) -> tuple[object, ...]:
        """Support pickling, as a plain Refusal, so that a worker process can return one."""
        return Refusal, (self.code, str(self))


class IllegalMove(Refusal):
    def __init__(
        self, reason: Reason, message: str, move: tuple[Card | None, str | None, str | None], other: Card | None = None
    ) -> None:
        super().__init__("illegal_move", message, Params(*move, other))
        self.reason = reason


class GameOver(Refusal):
    def __init__(self, status: str) -> None:
        super().__init__("game_over", f"The game is already over ({status}).")


def quoted(value: object, limit: int = 40) -> str:
    """Return untrusted input quoted, shortened and with control characters escaped, so that it is safe in a message."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "…")
