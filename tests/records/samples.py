"""Signed records of every kind of game, made without a server."""

import copy
import json

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fairdeal.common.times import DAY, SECOND, format_time, parse_time
from fairdeal.engine import read_deal, replay, rules_for
from fairdeal.records.chain import RECORD_FORMAT, digest, next_head
from fairdeal.records.receipts import sign
from fairdeal.records.verifier import verify
from fairdeal.transcripts.json_history import read_document
from fairdeal.transcripts.reading import read_history
from tests.support.vectors import FOLDER, GAMES, moves_of

KID = "test-key"
PRIVATE_KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
OTHER_PRIVATE_KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))
KEYS = {KID: PRIVATE_KEY.public_key().public_bytes_raw()}

START = parse_time("2027-01-31T09:30:00.000Z")
DEADLINE = START + DAY

SOLVER_BOARD = (FOLDER / "black-hole-solver/board.txt").read_text(encoding="utf-8")
SOLVER_OUTPUT = (FOLDER / "black-hole-solver/solution.txt").read_text(encoding="utf-8")


def make_record(variant, deal, actions, options=None, mode="casual", game_id="game-1"):
    rules = rules_for(variant, options)
    deal = read_deal(rules, deal)
    states = list(replay(rules, deal, actions))
    header = {
        "game_id": game_id,
        "player_id": "player-1",
        "variant": variant,
        "options": dict(rules.options),
        "mode": mode,
        "winnable": False,
        "challenge_id": None,
        "challenge_date": None,
        "match_id": "match-1" if mode == "ranked" else None,
        "round": 1 if mode == "ranked" else None,
        "created_at": format_time(START),
        "deadline": format_time(DEADLINE) if mode == "ranked" else None,
        "commitment": digest(deal),
    }
    log = [
        {"seq": seq, "at": format_time(DEADLINE if action == "expire" else START + seq * SECOND), "action": action}
        for seq, action in enumerate((state.action for state in states[1:]), start=1)
    ]
    result = {"status": states[-1].status, "score": states[-1].score, "move_count": states[-1].move_count}
    return resigned({"format": RECORD_FORMAT, "header": header, "deal": deal, "log": log, "result": result})


def rechained(record):
    """A copy with its commitment, numbering and hashes made to fit again, as anyone can do."""
    record = copy.deepcopy(record)
    record["header"]["commitment"] = digest(record["deal"])
    head = digest(record["header"])
    for seq, entry in enumerate(record["log"], start=1):
        head = next_head(head, seq, entry["at"], entry["action"])
        entry.update(seq=seq, hash=head)
    return record


def claims_of(record):
    return {
        "game_id": record["header"]["game_id"],
        "version": len(record["log"]),
        "head": record["log"][-1]["hash"] if record["log"] else digest(record["header"]),
        "status": record["result"]["status"],
        "score": record["result"]["score"],
        "state": "opaque",
    }


def resigned(record, key=PRIVATE_KEY, kid=KID):
    """A copy that is chained and signed afresh, as only the holder of a key can do."""
    record = rechained(record)
    return {**record, "receipt": sign(claims_of(record), kid, key)}


def audit_json(document, keys=KEYS, kept_receipt=None):
    return verify(read_document(document), keys, kept_receipt)


def audit_text(text, encoding="utf-8"):
    return verify(read_history(text.encode(encoding)), KEYS)


def as_bytes(document):
    return json.dumps(document).encode()


def _from_vector(game, deal_kind):
    return make_record(game["variant"], {deal_kind: game[deal_kind]}, moves_of(game), game["options"])


def _every_kind():
    records = {}
    for index, game in enumerate(GAMES):
        deal_kind = ("pysol", "layout")[index % 2]
        record = _from_vector(game, deal_kind)
        name = "-".join([game["variant"], *game["options"], deal_kind, record["result"]["status"]])
        records.setdefault(name, record)
    hello, opening = {"seed": "hello"}, ["draw", "2H"]
    lost = next(record for name, record in records.items() if name.startswith("golf") and name.endswith("lost"))
    reopened = [*(entry["action"] for entry in lost["log"]), "undo"]
    return records | {
        "unplayed": make_record("yukon", hello, []),
        "undone": make_record("golf", hello, [*opening, "undo", "undo", *opening]),
        "reopened": make_record("golf", lost["deal"], reopened, lost["header"]["options"]),
        "resigned": make_record("golf", hello, [*opening, "resign"], mode="ranked"),
        "expired": make_record("golf", hello, [*opening, "expire"], mode="ranked"),
        "expired-unplayed": make_record("yukon", hello, ["expire"], mode="ranked"),
    }


RECORDS = _every_kind()
