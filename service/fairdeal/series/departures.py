"""What a ban, its lifting or an erasure means for a player's series."""

from fairdeal.challenges.placings import place_again
from fairdeal.node import Node


def follow_player(node: Node, player_id: str) -> None:
    """Bring every board up to date with a change to a player that has been committed. Harmless to repeat."""
    place_again(node.db, player_id)
