"""Whether a challenge's certificate covers a player's own attempt. Others' moves and the ranks go unchecked."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fairdeal_client._problem import Problem
from fairdeal_client._records import check_record, digest, read_claims, unless_revoked
from fairdeal_client.models import CheckedBundle, KeySet

_FORMATS = ("fairdeal-bundle/1", "fairdeal-bundle/2")


def check_bundle(
    lines: Iterable[Mapping[str, Any]],
    keys: KeySet,
    kept_receipts: Mapping[str, str],
    kept_nonces: Mapping[str, str],
    game_id: str | None,
) -> CheckedBundle:
    try:
        checked = _read(iter(lines), keys, kept_receipts, kept_nonces, game_id)
        damaged = len(checked.certificate["damaged"])
    except (LookupError, TypeError, ValueError, RecursionError):
        raise Problem("broken_chain", f"This does not have the shape of a {' or '.join(_FORMATS)} bundle.") from None
    if game_id and checked.record is None:
        raise Problem("missing_game", f"The certificate leaves out the attempt {game_id}.")
    if damaged:
        raise Problem("missing_game", f"The certificate leaves out attempts that the server found damaged: {damaged}.")
    return checked


def _read(
    lines: Iterator[Mapping[str, Any]],
    keys: KeySet,
    kept_receipts: Mapping[str, str],
    kept_nonces: Mapping[str, str],
    game_id: str | None,
) -> CheckedBundle:
    first = next(lines, {})
    if first["format"] not in _FORMATS:
        raise ValueError(first["format"])
    signed = first["certificate"]  # The board vouches for it, by its hash.
    certificate = read_claims(signed, unless_revoked(keys, signed), "The certificate", "fairdeal-certificate")
    if digest(first["deal"]) != certificate["commitment"]:
        raise Problem("deal_mismatch", "The bundle's deal is not the one that was certified.")

    games_hash, wanted, line = hashlib.sha256(), None, first
    for line in lines:
        if "record" not in line:
            continue
        record = line["record"]
        header, log = record["header"], record["log"]
        games_hash.update(f"{header['game_id']} {log[-1]['hash'] if log else digest(header)}\n".encode())
        if header["game_id"] == game_id or header["game_id"] in kept_receipts:
            check_record(record, keys, kept_receipts, kept_nonces)
            if not _is_attempt_at(record, certificate, first["deal"]):
                raise Problem("deal_mismatch", f"The attempt {header['game_id']} was not at the certified challenge.")
        if header["game_id"] == game_id:
            wanted = record
    if "board" not in line:
        raise Problem("missing_game", "The bundle is cut short.")
    if games_hash.hexdigest() != certificate["games_hash"]:
        raise Problem("missing_game", "The bundle's attempts are not those that were certified.")
    return CheckedBundle(certificate, _exclusions(line["board"], first["certificate"], keys), wanted)


def _is_attempt_at(record: Mapping[str, Any], certificate: Mapping[str, Any], deal: Mapping[str, Any]) -> bool:
    header = record["header"]
    if certificate.get("own_shuffle"):
        shuffle = record["deal"].get("reshuffled", {})
        is_dealt_so = shuffle.get("seed") == deal["seed"] and shuffle["salt"].startswith(f"{header['player_id']}:")
    else:
        is_dealt_so = record["deal"] == deal
    return is_dealt_so and all(header[term] == certificate[term] for term in ("challenge_id", "options"))


def _exclusions(signed_board: str, certificate: str, keys: KeySet) -> list[dict[str, str]]:
    board = read_claims(signed_board, keys, "The board", "fairdeal-board")
    if board["certificate_hash"] != hashlib.sha256(certificate.encode()).hexdigest():
        raise Problem("standings_mismatch", "The board was signed for another certificate.")
    return list(board["exclusions"])
