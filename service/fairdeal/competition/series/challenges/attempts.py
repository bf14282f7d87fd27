"""Starting an attempt at a challenge, and listing them all."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from sqlalchemy import Connection, bindparam, exc, func, select

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.seals import share_seal
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import Challenge, read_challenge
from fairdeal.competition.series.exclusions.grounds import excluded_for_period, inherit_period_exclusions, rulings_on
from fairdeal.competition.series.hosting.activity import count_starts
from fairdeal.competition.series.hosting.members import enter
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.leaderboards.leaderboard import RANK
from fairdeal.competition.series.roles import is_name_hidden
from fairdeal.competition.series.series import Series, lock_series
from fairdeal.competition.series.tables import challenges, exclusions, placings, series
from fairdeal.play.games.game import RANKED, Game, Terms, deal_game
from fairdeal.play.games.lookup import find_games
from fairdeal.play.games.store import GAME_COLUMNS, LoadedGame, insert_game
from fairdeal.play.games.tables import entries, games
from fairdeal.play.players.accounts import require_present
from fairdeal.play.players.erased_accounts import predecessors
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.records.attempts import attempt_terms
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Reader
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.paging import cap_page_size, page, paged

SELECT_GAMES = (
    select(*GAME_COLUMNS, PUBLIC_NAME, is_name_hidden(challenges.c.series_id), seals.c.ends_at, seals.c.opened, NOW)
    .add_columns(*challenges.c["series_id", "date"], *series.c["public", "host_id", "cohost_ids"])
    .add_columns(*exclusions.c["by", "reason", "at"])
    .outerjoin_from(games, players, players.c.id == games.c.player_id)
    .outerjoin_from(games, seals, seals.c.id == func.coalesce(games.c.challenge_id, games.c.match_id))
    .outerjoin_from(games, challenges, challenges.c.id == games.c.challenge_id)
    .outerjoin_from(challenges, series, series.c.id == challenges.c.series_id)
    .outerjoin_from(games, exclusions, exclusions.c.game_id == games.c.id)
)
"""The query that loads every game, as rows for `LoadedGame.of`. It is here because it joins the series' tables."""

_MOST_MOVES_PER_PAGE = 10_000
_ATTEMPT_OF = select(games.c.id).filter_by(challenge_id=bindparam("challenge"))
_ATTEMPT_OF = _ATTEMPT_OF.where(games.c.player_id.in_(bindparam("players", expanding=True)))


def start_attempt(node: Node, series: Series, challenge: Challenge, player_id: str, nonce: str) -> tuple[str, bool]:
    """Start or resume a player's only attempt at a challenge. Returns its game id, and whether it is new."""
    if challenge.status == "upcoming":
        raise Problem("not_found", f"The challenge of {challenge.date} has yet to open.")
    if game_id := _attempt_of(node, challenge.id, player_id):
        return game_id, False
    while True:
        deal, winnable, day = attempt_terms(challenge.terms(), challenge.read_deal(), player_id, nonce)
        terms = Terms(RANKED, winnable, challenge.seal.ends_at, challenge.id, day)
        dealt_at = max(challenge.seal.now, challenge.opens_at)
        game = deal_game(node.keyring, player_id, series.rules, deal, terms, dealt_at)
        try:
            with node.db.write() as connection:
                dealt_from, challenge = challenge.deal, _hold_open(connection, challenge.id)
                if challenge.deal != dealt_from:  # The host replaced the deal at the last moment.
                    continue
                _store(connection, series, challenge, game)
        except exc.IntegrityError:  # A concurrent request may have started this player's attempt first.
            if game_id := _attempt_of(node, challenge.id, player_id):
                return game_id, False
            raise
        if game.status != "playing":
            node.contests.await_counting(node, challenge.id)
        return game.id, True


def _attempt_of(node: Node, challenge_id: str, player_id: str) -> str | None:
    return node.db.execute(_ATTEMPT_OF, {"challenge": challenge_id, "players": [player_id]}).scalar_one_or_none()


def _hold_open(connection: Connection, challenge_id: str) -> Challenge:
    """Read a challenge, and keep it from closing or changing until the transaction ends. Raises if it has closed."""
    share_seal(connection, challenge_id)
    try:
        challenge = read_challenge(connection, challenge_id)
    except IndexError:
        raise Problem("not_found", "The host has just ended this series.") from None
    if challenge.seal.has_ended:
        raise Problem("challenge_closed", "This challenge has closed. You can play its deal as a casual game.")
    return challenge


def _store(connection: Connection, series: Series, challenge: Challenge, game: Game) -> None:
    player_id = game.player_id
    require_present(connection, player_id)
    if erased_ids := connection.scalars(predecessors(player_id)).all():
        if connection.scalar(_ATTEMPT_OF, {"challenge": challenge.id, "players": erased_ids}):
            raise Problem("already_played", "You attempted this challenge with an account that has since been erased.")
        inherit_period_exclusions(connection, series.id, player_id)
    enter(connection, series, player_id)
    insert_game(connection, game)
    # An attempt is excluded from the start if its player chose the deal, or is excluded for this week or month.
    if challenge.dealers & {player_id, *erased_ids} or excluded_for_period(connection, challenge, player_id):
        recount(lock_series(connection, series.id), [game.id])
    count_starts(connection, challenge, [player_id])


def attempt_page(node: Node, challenge: Challenge, query: Json) -> Json:
    listed = SELECT_GAMES.where(games.c.challenge_id == challenge.id)
    # Filter on `exclusions` alone. With a filter on `games` too, SQLite would scan all the challenge's attempts.
    if query.get("excluded"):
        listed = SELECT_GAMES.where(exclusions.c.challenge_id == challenge.id)
    elif "excluded" in query:
        listed = listed.where(exclusions.c.game_id.is_(None))
    found = find_games(node, paged(listed, query, games.c.player_id))
    query = cap_page_size(query, (one.game.move_count for one in found), _MOST_MOVES_PER_PAGE)
    shown = [one.game for one in found[: query["limit"]]]
    ids = [game.id for game in shown]
    with node.db.read() as connection:
        ranks = dict(connection.execute(select(placings.c.game_id, RANK).where(placings.c.game_id.in_(ids))).all())
        paces, rulings = median_move_times(connection, shown), rulings_on(connection, ids)

    def view(one: LoadedGame) -> Json:
        game = one.game
        return {
            "game_id": game.id,
            "player": {"id": game.player_id, "name": one.name_shown_to(None)},
            "status": game.status,
            "score": game.score,
            "move_count": game.move_count,
            "elapsed_ms": None if game.finished_at is None else game.finished_at - game.created_at,
            "median_move_ms": paces.get(game.id),
            "rank": ranks.get(game.id),
            "excluded": one.exclusion,
            "rulings": rulings.get(game.id, []),
        }

    return page(found, query, view, key=lambda one: [one.game.player_id])


def median_move_times(reader: Reader, attempts: Sequence[Game]) -> dict[str, int]:
    """Return the median milliseconds between moves, by game id.

    An attempt allows no undo, so the first `move_count` entries of its log are its moves.
    """
    by_id = {game.id: game for game in attempts}
    logged = select(entries.c.game_id, entries.c.at).where(entries.c.game_id.in_(by_id))
    times: defaultdict[str, list[int]] = defaultdict(list)
    for game_id, at in reader.execute(logged.order_by(entries.c.game_id, entries.c.seq)):
        times[game_id].append(at)
    moves = {game.id: [game.created_at, *times[game.id][: game.move_count]] for game in attempts}
    return {game_id: median_low(b - a for a, b in pairwise(at)) for game_id, at in moves.items() if len(at) > 1}
