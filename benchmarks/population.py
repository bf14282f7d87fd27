"""An installation with a history, for benchmarks/growth.py. It is built on SQLite, quickly, and passes an audit."""

import json
import secrets
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

from sqlalchemy import insert, select

from benchmarks.ballast import add_players, filling, insert_many
from fairdeal.common.times import DAY, format_time
from fairdeal.competition.contests.rank_bands import add_to_counts
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.store import BANDS
from fairdeal.competition.ratings.tables import rating_bands, rating_changes, ratings
from fairdeal.competition.series.challenge import read_challenge
from fairdeal.competition.series.hosting.activity import count_starts
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.series import lock_series
from fairdeal.competition.series.tables import members
from fairdeal.engine import State, rules_for
from fairdeal.play.games.game import RANKED, LogEntry, Terms, deal_game
from fairdeal.play.games.tables import entries, games
from fairdeal.play.players.tables import tokens
from fairdeal.records.attempts import attempt_terms
from fairdeal.records.chain import next_head
from fairdeal.runtime.storage.database import new_id
from fairdeal.server.installation import prepare
from fairdeal.solver import SolverPool
from tests.support.matches import concede, pair
from tests.support.series import change, exclude, start
from tests.support.site import Site

GOLF = rules_for("golf")
DAYS, BATCH = 4, 500
ALWAYS_EXCLUDED = 12  # more than a page of the benchmark's, so that both installations fill one


def build(folder, players, seed):
    """A paper with the default terms, and the Golf daily. `cast.json` says whom the benchmark may act as.

    Half of the players attempt each of four challenges of last month, and today's of the paper and of the daily. For
    every twenty there is another series, and for every hundred an exclusion. The first day has no more exclusions
    than in a small installation, so that a search for them is long.
    """
    random, today = Random(seed), datetime.now(UTC).date()
    first = (today.replace(day=1) - timedelta(1)).replace(day=1)
    with closing(SolverPool()) as solver, Site(folder, f"sqlite:///{folder}/fairdeal.db", solver) as site:
        prepare(site.settings)
        site.set_clock(f"{first}T00:00:00Z")
        api = site.node()
        host, reader = api.sign_up("Host"), api.sign_up("Reader")
        paper = f"/v1/series/{host.post('/v1/series', {'name': 'Paper', 'variant': 'golf', 'public': True})['id']}"
        crowd = add_members(site.env(), paper.split("/")[-1], players)
        for _ in range(players // 20):
            api.sign_up().post("/v1/series", {"name": "Club", "variant": "golf", "public": True})
        for day in [*(first + timedelta(number) for number in range(DAYS)), today]:
            site.advance_to(f"{day}T00:00:00Z")
            challenge_id = reader.play_out(start(reader, paper))["challenge_id"]
            played = add_attempts(site.env(), api.node.keyring, challenge_id, crowd, random)
            for game_id in played[: ALWAYS_EXCLUDED + (players // 100 if day > first else 0)]:
                exclude(host, {"id": game_id})
        for player_id in crowd[: ALWAYS_EXCLUDED + players // 100]:
            change(host, "PUT", f"{paper}/members/{player_id}/exclusion", {"period": f"{today:%Y-%m}", "reason": "Bot"})
        daily = reader.resign(reader.post("/v1/challenges/golf/today/games"))
        add_attempts(site.env(), api.node.keyring, daily["challenge_id"], crowd, random)
        site.run_jobs()
    cast = {"paper": paper, "day": str(first), "host": [host.token, host.id], "reader": [reader.token, reader.id]}
    (folder / "cast.json").write_text(json.dumps(cast))


def add_members(env, series_id, count):
    with filling(env) as connection:
        crowd = add_players(connection, count)
        joined = {"series_id": series_id, "joined_at": 0, "removed": False, "has_accepted": True}
        connection.execute(insert(members), [{**joined, "player_id": one} for one in crowd])
        held = [{"hash": secrets.token_hex(32), "id": new_id(), "player_id": one, "created_at": 0} for one in crowd]
        connection.execute(insert(tokens), held)
    return crowd


def add_attempts(env, keyring, challenge_id, crowd, random, *, whole=0.05):
    """Half of a crowd plays, and is counted. To save time only a share plays `whole` games. Gives the games' ids."""
    entrants, ids = random.sample(crowd, len(crowd) // 2), []
    with filling(env) as connection:
        challenge = read_challenge(connection, challenge_id)
        for at in range(0, len(entrants), BATCH):
            made = [_play(keyring, challenge, one, random, whole) for one in entrants[at : at + BATCH]]
            insert_many(connection, games, [game._asdict() for game, _ in made])
            insert_many(connection, entries, [{"game_id": g.id, **one._asdict()} for g, log in made for one in log])
            count_starts(connection, challenge, [game.player_id for game, _ in made])
            ended = [game.id for game, _ in made if game.status != "playing"]
            recount(lock_series(connection, challenge.series_id), ended, have_just_ended=True)
            ids += ended
    return ids


def _play(keyring, challenge, player_id, random, whole):
    """A game and its log. A short game is resigned or, one time in ten, left in play."""
    deal, winnable, day = attempt_terms(challenge.terms(), challenge.read_deal(), player_id, random.randbytes(16).hex())
    terms = Terms(RANKED, winnable, challenge.seal.ends_at, challenge.id, day)
    game = deal_game(keyring, player_id, GOLF, deal, terms, challenge.seal.now)
    state, at, head, log = State.deal(GOLF, deal), game.created_at, game.head, []
    moves = 100 if random.random() < whole else random.randint(1, 6)
    for seq in range(1, moves + 1 + (random.random() < 0.9)):
        if state.status == "playing":
            state = state.act("resign" if seq > moves else str(state.legal_moves()[0]))
            at += random.randrange(1, 20)
            log.append(LogEntry(seq, at, state.action, head := next_head(head, seq, format_time(at), state.action)))
    game = game.as_of(state, len(log), at, head)
    return game._replace(receipt=keyring.sign(game.claims())), log


def add_rated_players(env, api, count, seed):
    """Copies of one finished quick match, dated yesterday, with a rating for each player. They would fail an audit."""
    loser, winner, random = api.sign_up(), api.sign_up(), Random(seed)
    model = concede(pair(loser, winner), loser, winner)["id"]
    with filling(env) as connection:
        rating_of = {one: round(random.gauss(1500, 250)) for one in add_players(connection, count)}
        ids = [new_id() for _ in range(0, count, 2)]
        for table in (seals, matches):
            row = connection.execute(select(table).filter_by(id=model)).one()._asdict()
            row |= {name: row[name] - DAY for name in ("created_at", "started_at") if name in row}
            connection.execute(insert(table), [{**row, "id": one} for one in ids])
        for table in (seats, rating_changes):
            row = connection.execute(select(table).filter_by(match_id=model)).first()._asdict()
            copies = [{**row, "match_id": ids[place // 2], "player_id": one} for place, one in enumerate(rating_of)]
            connection.execute(insert(table), copies)
        figures = {"variant": "golf", "sigma": 100.0, "matches": 5, "opponents": 5, "listed": True}
        rows = [{**figures, "player_id": one, "mu": rating, "rating": rating} for one, rating in rating_of.items()]
        connection.execute(insert(ratings), rows)
        bands = Counter(("golf", *band) for rating in rating_of.values() for band in BANDS.of(rating))
        add_to_counts(connection, rating_bands.c.players, bands)
    return sorted(rating_of, key=rating_of.get)[count // 10]
