"""The Merkle tree of RFC 9162, section 2.1, with SHA-256. Hashes are in hex, and nothing here knows of storage.

Level 0 holds the leaves. The node at `position` of a level is the parent of the nodes at `2 * position` and
`2 * position + 1` below it. Where the second of those is missing, the parent has the hash of the first.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

EMPTY_ROOT = sha256().hexdigest()


class TreeNode(NamedTuple):
    level: int
    position: int
    hash: str

    def parent(self, left_siblings: list["TreeNode"]) -> "TreeNode":
        joined = _node_hash(left_siblings.pop().hash, self.hash) if self.position % 2 else self.hash
        return TreeNode(self.level + 1, self.position // 2, joined)


def tree_nodes(leaves: Iterable[bytes]) -> Iterator[TreeNode]:
    """Yield every node of the tree, the root last. At most one node per level is held in memory."""
    unpaired: list[TreeNode] = []
    for position, leaf in enumerate(leaves):
        yield (node := TreeNode(0, position, _leaf_hash(leaf)))
        while node.position % 2:
            yield (node := node.parent(unpaired))
        unpaired.append(node)
    while len(unpaired) > 1:
        yield (node := unpaired.pop().parent(unpaired))
        unpaired.append(node)


def root_of(leaves: Iterable[bytes]) -> str:
    last = deque(tree_nodes(leaves), maxlen=1)
    return last[0].hash if last else EMPTY_ROOT


def path_places(index: int, size: int) -> list[tuple[int, int]]:
    """Return the (level, position) of each node in the inclusion proof of leaf `index`, from the leaf upward.

    >>> path_places(4, size=6)
    [(0, 5), (2, 0)]
    """
    siblings = ((level, (index >> level) ^ 1) for level in range((size - 1).bit_length()))
    return [(level, position) for level, position in siblings if position << level < size]


def root_from_path(leaf: bytes, index: int, size: int, path: Sequence[str]) -> str:
    """Compute the root from a leaf and its inclusion proof.

    Raises ValueError if the proof does not fit the tree's size.
    """
    if not 0 <= index < size:
        raise ValueError(index)
    reached = _leaf_hash(leaf)
    for (_, position), sibling in zip(path_places(index, size), path, strict=True):
        reached = _node_hash(reached, sibling) if position % 2 else _node_hash(sibling, reached)
    return reached


def _leaf_hash(leaf: bytes) -> str:
    return sha256(b"\0" + leaf).hexdigest()


def _node_hash(left: str, right: str) -> str:
    return sha256(b"\1" + bytes.fromhex(left) + bytes.fromhex(right)).hexdigest()
