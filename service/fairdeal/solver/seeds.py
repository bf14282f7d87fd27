"""The seeds that the server picks. They are kept out of the engine, which has no randomness of its own."""

import secrets
from collections.abc import Iterator

from fairdeal.engine import Deal


def secret_deal() -> Deal:
    """128 random bits: a shorter seed could be searched out from the face-up cards."""
    return {"seed": secrets.token_hex(16)}


def trial_shuffles(deal: Deal, count: int) -> Iterator[Deal]:
    """A seed's face-up cards over some orders of the rest. No player gets these, since a player's salt has a colon."""
    return ({"reshuffled": {"seed": deal["seed"], "salt": str(number)}} for number in range(count))
