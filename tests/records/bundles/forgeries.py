"""A day at a club, and ways to falsify its bundle. Each takes `pick`, which chooses one of some things."""

import copy
import json
from typing import NamedTuple

from fairdeal.records.receipts import open_receipt
from tests.support.series import LINE, exclude, follow_line, play, put_deal, start


class Day(NamedTuple):
    lines: list
    games: dict
    earlier: dict
    """The record of the game `second`, as the server signed it part of the way through."""
    strangers: list
    """Records of the same deal that are not attempts at this challenge."""


def bundle_text(api, path, date):
    return api.call("GET", f"{path}/challenges/{date}/bundle").text


def play_a_day(site, api, club, host):
    put_deal(host, club)
    put_deal(host, club, "2027-01-30")
    bo, cy = api.sign_up(), api.sign_up()
    half_way = follow_line(cy, start(cy, club), 4)
    games = {
        "winner": follow_line(bo, start(bo, club), len(LINE)),
        "second": cy.resign(half_way),
        "tied": play(api.sign_up(), club, moves=4),
        "last": play(api.sign_up(), club),
        "excluded": play(api.sign_up(), club, moves=9),
        "expired": start(api.sign_up(), club),
    }
    exclude(host, games["excluded"], "Had help, said Zoë [red]")
    site.advance_to("2027-01-30T09:30:00Z")
    next_day = play(bo, club, moves=4)
    site.advance_to("2027-01-31T00:00:05Z")
    lines = [json.loads(line) for line in bundle_text(api, club, "2027-01-29").splitlines()]
    casual = bo.resign(bo.deal(deal=lines[0]["deal"]))
    record, *strangers = (api.get(f"/v1/games/{game['id']}/record") for game in (half_way, next_day, casual))
    earlier = {
        **record,
        "log": record["log"][:-1],
        "result": {**record["result"], "status": "playing"},
        "receipt": half_way["receipt"],
    }
    return Day(lines, games, earlier, strangers)


def as_text(lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def game_id(line):
    return line["record"]["header"]["game_id"]


def forged(day, forgery, pick):
    first, *attempts, last = copy.deepcopy(day.lines)
    forgery(attempts, day, pick)
    return [first, *sorted(attempts, key=game_id), last]


def rerank(attempts):
    """As a careful forger would."""
    placed = [line for line in attempts if not line["excluded"] and line["record"]["result"]["status"] != "expired"]
    scores = [line["record"]["result"]["score"] for line in placed]
    for line in attempts:
        line["rank"] = 1 + sum(s < line["record"]["result"]["score"] for s in scores) if line in placed else None


def drop(attempts, _, pick):
    attempts.remove(pick(attempts))
    rerank(attempts)


def add(attempts, day, pick):
    attempts.append({"record": pick([*day.strangers, pick(attempts)["record"]]), "rank": None, "excluded": None})
    rerank(attempts)


def swap(attempts, day, pick):
    pick(attempts)["record"] = pick(day.strangers)
    rerank(attempts)


def roll_back(attempts, day, _):
    next(line for line in attempts if game_id(line) == day.games["second"]["id"])["record"] = day.earlier
    rerank(attempts)


def improve_a_result(attempts, _, pick):
    pick(attempts)["record"]["result"]["score"] -= 1
    rerank(attempts)


def change_a_rank(attempts, _, pick):
    line = pick(attempts)
    line["rank"] = pick([rank for rank in (None, -1, 0, 1, 2, 3, 4, 5) if rank != line["rank"]])


def forge_an_exclusion(attempts, _, pick):
    pick(attempts)["excluded"] = {"by": "host", "reason": "Too good", "at": "2027-01-29T09:30:00.000Z"}
    rerank(attempts)


def hide_an_exclusion(attempts, _, __):
    next(line for line in attempts if line["excluded"])["excluded"] = None
    rerank(attempts)


# With the failures that each may be given.
FORGERIES = {
    drop: {"missing_game"},
    add: {"deal_mismatch", "broken_chain"},
    swap: {"deal_mismatch"},
    roll_back: {"missing_game"},
    improve_a_result: {"result_mismatch"},
    change_a_rank: {"standings_mismatch"},
    forge_an_exclusion: {"standings_mismatch"},
    hide_an_exclusion: {"standings_mismatch"},
}


def signed_again(keyring, signed, typ, **changes):
    return keyring.sign({**open_receipt(signed, None), **changes}, typ)
