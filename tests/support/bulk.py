"""Stores more than one batch of something, far sooner than requests would."""

from sqlalchemy import insert, select

from benchmarks.ballast import add_players, insert_many
from fairdeal.competition.series.challenge import read_challenge
from fairdeal.competition.series.hosting.activity import count_starts
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.series import lock_series
from fairdeal.competition.series.tables import members
from fairdeal.engine import rules_for
from fairdeal.play.games.game import RANKED, Terms, deal_game, extend
from fairdeal.play.games.tables import entries, games
from fairdeal.records.attempts import attempt_terms
from fairdeal.runtime.storage.columns import metadata
from fairdeal.runtime.storage.database import new_id


def copy_row(site, table_name, count, *, like, unique):
    """Copy a row whose values include those of `like`. Each copy has new ids in the `unique` columns."""
    table = metadata.tables[table_name]
    with site.db.write() as connection:
        row = connection.execute(select(table).filter_by(**like)).first()._asdict()
        insert_many(connection, table, [row | {name: new_id() for name in unique} for _ in range(count)])


def add_attempts(node, challenge_id, count, *, resigned=False):
    """So many new players each attempt a challenge of Golf. The result passes an audit."""
    with node.db.write() as connection:
        challenge, crowd = read_challenge(connection, challenge_id), add_players(connection, count)
        joined = {"series_id": challenge.series_id, "joined_at": 0, "removed": False, "has_accepted": True}
        connection.execute(insert(members), [{**joined, "player_id": one} for one in crowd])
        attempts = [_attempt(node.keyring, challenge, one, resigned) for one in crowd]
        insert_many(connection, games, [game._asdict() for game, _ in attempts])
        count_starts(connection, challenge, crowd)
        if resigned:
            insert_many(connection, entries, [{"game_id": game.id, **entry._asdict()} for game, [entry] in attempts])
            lock = lock_series(connection, challenge.series_id)
            recount(lock, [game.id for game, _ in attempts], have_just_ended=True)


def _attempt(keyring, challenge, player_id, resigned):
    deal, winnable, day = attempt_terms(challenge.terms(), challenge.read_deal(), player_id, "")
    terms, now = Terms(RANKED, winnable, challenge.seal.ends_at, challenge.id, day), challenge.seal.now
    game = deal_game(keyring, player_id, rules_for("golf"), deal, terms, now)
    return extend(keyring, game, [game.state().act("resign")], now) if resigned else (game, [])
