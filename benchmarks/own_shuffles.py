"""What own shuffles take from a scout, what they cost in luck, and what they cost the server."""

import asyncio
import json
import math
import statistics
import tempfile
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import get_args

import click
import numpy as np

from benchmarks import golf_players, rig
from benchmarks.simple_players import digger, longest_run
from benchmarks.trials import check, mean_of, seeded_deals, share_of, spread_of, timed
from benchmarks.winnable_share import Z
from fairdeal.engine import VARIANTS, State, rules_for
from fairdeal.server.installation import prepare
from fairdeal.solver import Difficulty, SolverPool
from fairdeal.solver.budget import CANDIDATE_SECONDS
from fairdeal.solver.listed import solver_for
from fairdeal.solver.search import deal_to_reshuffle, solve
from fairdeal.solver.view import view_of
from tests.support.load import Crowd
from tests.support.series import host_series
from tests.support.site import Site

SCOUTS_A_DAY = 4
WEAKER = {"golf": longest_run, "yukon": digger}


def follow_advice(state):
    if state.rules.variant == "golf":
        return golf_players.adviser(state)
    while state.status == "playing" and (
        line := solver_for(state.rules).advise(state.rules, view_of(state.position)).line
    ):
        for move in line:
            state = state.move(move)
    return state


def scout(state, believed):
    """Plays the solver's line for the deal that it believes in, for as long as the cards bear that out."""
    for move in solve(believed.rules, believed.position, CANDIDATE_SECONDS).line:
        if view_of(state.position) != view_of(believed.position):
            break
        state, believed = state.move(move), believed.move(move)
    return WEAKER[state.rules.variant](state).score


def attempt(site, api, path):
    """A new player's attempt as the server dealt it, with every card known."""
    game = api.sign_up().post(f"{path}/challenges/today/games", {"nonce": token_hex(16)})
    [(deal,)] = site.sql("SELECT deal FROM games WHERE id = :id", id=game["id"])
    return State.deal(rules_for(game["variant"]), json.loads(deal)), json.loads(deal)


def play_days(site, variant, own_shuffle, days):
    """The cards that scouting saved in each game, and how far the better player was ahead on each day."""
    api, gains, leads = site.node(), [], []
    site.advance_to("2027-01-01T09:00:00Z")
    path = host_series(api.sign_up(), variant=variant, own_shuffle=own_shuffle)
    for day in range(days):
        site.advance_to(f"{date(2027, 1, 1) + timedelta(day)}T09:30:00Z")
        for _ in range(SCOUTS_A_DAY):
            (scouted, deal), (own, _) = attempt(site, api, path), attempt(site, api, path)
            # The control has the same solver and the same face-up cards, and makes up the rest.
            made_up = {"reshuffled": {"seed": deal.get("reshuffled", deal)["seed"], "salt": token_hex(16)}}
            gains.append(scout(own, State.deal(own.rules, made_up)) - scout(own, scouted))
        leads.append(WEAKER[variant](scouted).score - follow_advice(own).score)
    return gains, leads


@click.group(help=__doc__)
def main():
    pass


@main.command(help="Play a scout, and two players of unequal skill, in both kinds of series.")
@click.option("--days", type=click.IntRange(2), default=40, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), default="sqlite", show_default=True)
def scouting(days, database):
    goals = {}
    with (
        rig.installation(database) as (env, _),
        tempfile.TemporaryDirectory() as folder,
        closing(SolverPool()) as solver,
    ):
        url = env.get("FAIRDEAL_DATABASE_URL", f"sqlite:///{folder}/fairdeal.db")
        with Site(Path(folder), url, solver) as site:
            prepare(site.settings)
            for variant, own_shuffle in ((variant, own) for variant in VARIANTS for own in (False, True)):
                gains, leads = play_days(site, variant, own_shuffle, days)
                runs = np.random.default_rng(0).choice(leads, (100_000, 30)).cumsum(axis=1)
                ahead = ", ".join(f"{(runs[:, after - 1] > 0).mean():.0%}" for after in (1, 7, 30))
                click.echo(f"{variant}, {'own shuffles' if own_shuffle else 'one deal for all'}, {database}")
                click.echo(f"  Scouting saves {mean_of(gains)} cards a game, over {len(gains)} games")
                click.echo(f"  The better player leads after 1, 7 and 30 days: {ahead}")
                pays = statistics.fmean(gains) > Z * statistics.stdev(gains) / math.sqrt(len(gains))
                goals[f"in {variant}, scouting pays only with one deal for all ({own_shuffle=})"] = pays != own_shuffle
    check(goals)


@main.command(help="Pick face-up cards, and solve other shuffles of them than the picking tried.")
@click.option("--deals", type=click.IntRange(2), default=20, show_default=True)
@click.option("--variant", "variants", type=click.Choice(list(VARIANTS)), multiple=True, default=list(VARIANTS))
def picking(deals, variants):
    goals = {}
    for variant, difficulty in ((variant, one) for variant in variants for one in (None, *get_args(Difficulty))):
        rules, name, results = rules_for(variant), f"{variant}, {difficulty or 'no difficulty'}", defaultdict(list)
        for number in range(deals):
            deal, seconds = timed(deal_to_reshuffle, rules, difficulty, seeded_deals(f"picking-{name}-{number}"))
            results["seconds"].append(seconds)
            for salt in range(10):
                state = State.deal(rules, {"reshuffled": {**deal, "salt": f"player:{salt}"}})
                results["won"].append(solve(rules, state.position, CANDIDATE_SECONDS).verdict == "winnable")
                results["scores"].append(WEAKER[variant](state).score)
                if variant == "golf" and salt < 3:
                    results["advised"].append(follow_advice(state).status == "won")
        click.echo(f"{name}: {spread_of(results['seconds'])}")
        click.echo(f"  {share_of(results['won'])} can be won; a simple player scores {mean_of(results['scores'])}")
        if results["advised"]:
            click.echo(f"  the adviser wins {share_of(results['advised'])}")
        goals[f"{name}: 5 s at p95"] = rig.percentile(results["seconds"], 95) < 5000
        goals[f"{name}: half can be won"] = statistics.fmean(results["won"]) >= 0.5
    check(goals)


@main.command(help="Time the start of an attempt with one deal for all, and then with own shuffles.")
def starting():
    async def compare(server):
        async with Crowd([server.port], 200) as crowd:
            host, requests = crowd[0], []
            tokens = [player.token for player in crowd]

            async def start(path, waiting):
                host.token = next(waiting)  # One warm connection serves them all.
                await host.send("POST", f"{path}/games", {"nonce": token_hex(16)})

            for own_shuffle in (False, True):
                series = await host.send(
                    "POST", "/v1/series", {"name": "Club", "variant": "golf", "own_shuffle": own_shuffle}
                )
                await host.send("GET", path := f"/v1/series/{series['id']}/challenges/today")
                requests.append(partial(start, path, iter(tokens)))
            return await rig.median_times(requests, len(tokens))

    for database in rig.databases():
        with rig.lone_node(database) as server:
            rig.report_growth(f"Starting an attempt, {database}", *asyncio.run(compare(server)), at_most=1.3)


if __name__ == "__main__":
    main()
