"""Our Merkle tree, in both languages, against pymerkle's implementation of RFC 9162."""

import json
import subprocess

import pytest
from pymerkle import InmemoryTree

from fairdeal.records.merkle import path_places, root_from_path, root_of, tree_nodes
from tests.support.needs import program
from tests.support.paths import ROOT

LEAVES = [f"leaf {number}" for number in range(70)]

IN_JAVASCRIPT = f"""
import {{ json }} from "node:stream/consumers";
import {{ rootFromPath, rootOf }} from "{(ROOT / "clients/js/src/verifier/merkle.js").as_uri()}";

const {{ leaves, trees }} = await json(process.stdin);
const roots = async (paths) => [
  await rootOf(leaves.slice(0, paths.length)),
  ...(await Promise.all(paths.map((path, index) => rootFromPath(leaves[index], index, paths.length, path)))),
];
console.log(JSON.stringify(await Promise.all(trees.map(roots))));
"""


@pytest.fixture(scope="module")
def trees():
    """For each size from 0, pymerkle's root and the inclusion proof of each leaf."""
    tree = InmemoryTree.init_from_entries([leaf.encode() for leaf in LEAVES])

    def path(index, size):
        # pymerkle counts from 1, and lists the leaf's own hash among the first two.
        hashes = [one.hex() for one in tree.prove_inclusion(index + 1, size).path]
        hashes.remove(tree.get_leaf(index + 1).hex())
        return hashes

    return [(tree.get_root(size).hex(), [path(index, size) for index in range(size)]) for size in range(71)]


def test_every_root_and_path_is_pymerkles(trees):
    for size, (root, paths) in enumerate(trees):
        leaves = [leaf.encode() for leaf in LEAVES[:size]]
        nodes = {(level, position): value for level, position, value in tree_nodes(leaves)}
        assert root_of(leaves) == root
        for index, path in enumerate(paths):
            assert [nodes[place] for place in path_places(index, size)] == path
            assert root_from_path(leaves[index], index, size, path) == root


def test_javascript_reaches_the_same_roots(trees):
    given = json.dumps({"leaves": LEAVES, "trees": [paths for _, paths in trees]})
    command = [program("node"), "--input-type=module", "--eval", IN_JAVASCRIPT]
    found = json.loads(subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout)
    assert found == [[root] * (len(paths) + 1) for root, paths in trees]


@pytest.mark.parametrize(("index", "length"), [(-1, 3), (6, 2), (4, 1), (4, 3)])
def test_a_path_must_fit_its_tree(index, length):
    with pytest.raises(ValueError):  # noqa: PT011
        root_from_path(b"", index, 6, ["00" * 32] * length)
