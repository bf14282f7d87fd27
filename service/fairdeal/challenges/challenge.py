"""Dealing and finding challenges, and starting an attempt."""

import threading
from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Select, delete, select

from fairdeal.challenges import dates
from fairdeal.challenges.placings import place
from fairdeal.contests.seals import CHALLENGE, SEAL_COLUMNS, Seal, create_seal, lock_seal
from fairdeal.engine import rules_for
from fairdeal.games.game import RANKED, Terms, deal_game, encode_options, stored_rules
from fairdeal.games.store import insert_game
from fairdeal.node import Node
from fairdeal.problems import Problem
from fairdeal.storage.database import insert_if_new, read_clock
from fairdeal.storage.tables import challenges, games, new_id, seals

SELECT_CHALLENGES = select(challenges, *SEAL_COLUMNS).join(seals)

# At midnight a crowd asks for the same new date. One request per worker solves, and the rest wait for it.
_dealing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
DEALING_WAIT_SECONDS = 30.0


class Challenge(NamedTuple):
    id: str
    variant: str
    date: str
    options: str
    deal: str
    par: int
    seal: Seal


def find_challenges(node: Node, statement: Select[*tuple[Any, ...]]) -> list[Challenge]:
    """The challenges that a narrowing of SELECT_CHALLENGES gives, closing any whose time has come."""
    while True:
        with node.db.read() as connection:
            found = [Challenge._make([*row[:6], Seal(*row[6:])]) for row in connection.execute(statement)]
        due = [challenge.id for challenge in found if challenge.seal.has_ended and not challenge.seal.opened]
        if not due:
            return found
        for seal_id in due:
            node.contests.settle(node, seal_id, steps=5)


def find_or_deal(node: Node, variant: str, day: date) -> Challenge:
    statement = SELECT_CHALLENGES.where(challenges.c.variant == variant, challenges.c.date == day.isoformat())
    if found := find_challenges(node, statement):
        return found[0]
    with node.db.read() as connection:
        now = read_clock(connection)
    if now < dates.opens_at(day):
        raise Problem("not_found", f"It is not {day} anywhere yet. A challenge opens at 10:00 UTC the day before.")
    if now >= dates.closes_at(day):
        raise Problem("not_found", f"Nobody asked for the challenge of {day} while it was open, so there is none.")
    if not _dealing[variant].acquire(timeout=DEALING_WAIT_SECONDS):
        raise Problem("busy", "This challenge is still being dealt. Try again shortly.", retry_after=2)
    try:
        if not find_challenges(node, statement):
            _deal(node, variant, day)
    finally:
        _dealing[variant].release()
    return find_challenges(node, statement)[0]


def _deal(node: Node, variant: str, day: date) -> None:
    rules = rules_for(variant)
    deal, line = node.solver.winnable_deal(rules)
    challenge_id = new_id()
    with node.db.write() as connection:
        create_seal(connection, challenge_id, CHALLENGE, dates.closes_at(day))
        if not insert_if_new(
            connection,
            challenges,
            id=challenge_id,
            variant=variant,
            date=day.isoformat(),
            options=encode_options(rules.options),
            deal=orjson.dumps(deal).decode(),
            par=len(line),
        ):
            connection.execute(delete(seals).filter_by(id=challenge_id))  # Another node dealt first.


def start_attempt(node: Node, challenge: Challenge, player_id: str) -> tuple[str, bool]:
    """The id of a player's one attempt, and whether it is new."""
    with node.db.write() as connection:
        lock = lock_seal(connection, challenge.id)
        seal = lock.seal
        if game_id := connection.scalar(select(games.c.id).filter_by(challenge_id=challenge.id, player_id=player_id)):
            return game_id, False
        if seal.has_ended:
            raise Problem("challenge_closed", "This challenge has closed. You can play its deal as a casual game.")
        terms = Terms(RANKED, True, seal.ends_at, challenge_id=challenge.id, challenge_date=challenge.date)
        rules = stored_rules(challenge.variant, challenge.options)
        game = deal_game(node.keyring, player_id, rules, orjson.loads(challenge.deal), terms, seal.now)
        insert_game(connection, game)
        place(lock, game.id)
    return game.id, True
