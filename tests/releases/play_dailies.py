"""Run under release 1.0.0, with its own test helpers: plays a week of dailies, and prints what its routes say."""

import json
import sys
from contextlib import closing
from pathlib import Path

from fairdeal.installation import prepare

from fairdeal.solver import SolverPool
from tests.support.challenges import attempt, secret_deal, winning_line
from tests.support.site import Site

# Cards cleared by each player on each day. None is an attempt left open, and the last two days have not closed.
WEEK = {
    "2026-12-30": {"Ada": 3, "Bob": 3, "Cy": 5},
    "2026-12-31": {"Ada": 35, "Bob": None},
    "2027-01-01": {"Ada": 1, "Bob": 0, "Cy": 2},
    "2027-01-03": {"Ada": 2, "Bob": 4},
    "2027-01-04": {"Ada": 1, "Bob": None},
}

with closing(SolverPool()) as solver, Site(Path(sys.argv[1]), sys.argv[2], solver) as site:
    prepare(site.settings)
    api = site.node()
    players = {name: api.sign_up(name) for name in ("Ada", "Bob", "Cy")}
    for day, results in WEEK.items():
        site.set_clock(f"{day}T09:30:00Z")
        api.get("/v1/challenges/golf/today")
        line = winning_line(solver, secret_deal(site))
        for name, cleared in results.items():
            if cleared is None:
                unfinished = players[name].post("/v1/challenges/golf/today/games")
            else:
                attempt(players[name], clear=cleared, line=line)
    site.command("ban", players["Cy"].id)
    paths = ["/v1/challenges/golf", *(f"/v1/challenges/golf/{day}/leaderboard" for day in WEEK)]
    paths += [f"/v1/players/{players[name].id}{suffix}" for name in ("Ada", "Bob") for suffix in ("", "/challenges")]
    replies = {path: api.get(path) for path in paths}
    known = {"replies": replies, "unfinished": unfinished, "bob": players["Bob"].token, "cy": players["Cy"].id}
print(json.dumps(known))
