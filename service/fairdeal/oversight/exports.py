"""Exports all the data held about a player as one download. No connection is held while waiting for the client."""

from collections.abc import Iterable, Iterator
from typing import Any

from flask import Response
from sqlalchemy import Column, select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.common.times import format_optional_time
from fairdeal.competition.feed.tables import webhooks
from fairdeal.competition.matches.tables import seats
from fairdeal.competition.matchmaking.tables import absences, tickets
from fairdeal.competition.ratings.tables import rating_changes, ratings
from fairdeal.competition.series.tables import challenges, hidden_names, members, period_exclusions, rulings, series
from fairdeal.play.games import history
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import game_view, may_see_play
from fairdeal.play.players.accounts import Player, read_player
from fairdeal.play.players.tables import account_changes, erasures, pairings, tokens
from fairdeal.runtime.node import Node, begin_download, current_node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json
from fairdeal.runtime.web.caller import caller, viewer
from fairdeal.runtime.web.downloads import NDJSON, download
from fairdeal.runtime.web.limits import EXPORTS
from fairdeal.runtime.web.tables import idempotency_keys

# For each kind of export line: the column that names the player, and the columns to export. Listing them explicitly
# keeps a secret column added later out of exports. A test fails if a table that names a player is missing here.
PERSONAL_DATA: dict[str, tuple[Column[Any], Iterable[Column[Any]]]] = {
    "ruling": (games.c.player_id, rulings.c["game_id", "by", "reason", "at"]),
    "token": (tokens.c.player_id, tokens.c["id", "label", "created_at", "expires_at"]),
    "pairing": (pairings.c.player_id, [pairings.c.expires_at]),
    "seat": (seats.c.player_id, seats.c["match_id", "has_left", "seen_at"]),
    "ticket": (tickets.c.player_id, tickets.c["match_id", "created_at", "asked_at"]),
    "absences": (absences.c.player_id, absences.c["in_a_row", "last_at"]),
    "rating": (ratings.c.player_id, ratings.c["variant", "rating", "matches", "opponents", "listed"]),
    "rating_change": (
        rating_changes.c.player_id,
        rating_changes.c["variant", "number", "match_id", "rated_at", "change", "mu", "sigma"],
    ),
    "idempotency_key": (idempotency_keys.c.player_id, idempotency_keys.c["key", "resource_id", "expires_at"]),
    "hosted_series": (series.c.host_id, series.c["id", "name", "created_at"]),
    "withheld_series": (series.c.banned_host_id, series.c["id", "name", "created_at"]),
    "account_change": (account_changes.c.player_id, [account_changes.c.made_at]),
    "chosen_deal": (challenges.c.dealer_id, challenges.c["series_id", "date"]),
    "hidden_name": (hidden_names.c.player_id, [hidden_names.c.series_id]),
    "membership": (members.c.player_id, members.c["series_id", "joined_at", "removed"]),
    "period_exclusion": (
        period_exclusions.c.player_id,
        period_exclusions.c["series_id", "period", "by", "reason", "at"],
    ),
    "webhook": (webhooks.c.owner_id, webhooks.c["id", "series_id", "status", "created_at"]),
    "predecessor": (erasures.c.successor_id, [erasures.c.player_id]),
    "erasure": (erasures.c.player_id, [erasures.c.successor_id]),
}


def export_lines(node: Node, player: Player, viewer_id: str | None) -> Iterator[Json]:
    yield {"player": player.full_view()}
    counts = {"games": 0, "damaged": 0}
    for game in node.db.read_in_batches(
        select(games.c.id), games.c.player_id == player.id, *games.c["created_at", "id"]
    ):
        counts["games"] += 1
        try:
            yield from _game_lines(node, game.id, viewer_id)
        except Problem as problem:
            if problem.code != "corrupt_game":
                raise
            counts["damaged"] += 1
            yield {"damaged": {"game_id": game.id, "detail": problem.detail}}
    for kind, (owner, columns) in PERSONAL_DATA.items():
        table = next(iter(columns)).table
        is_owner = owner == player.id
        theirs = rulings.c.game_id.in_(select(games.c.id).where(is_owner)) if table is rulings else is_owner
        # Tokens are ordered by age, since their primary key is a secret hash.
        key = tokens.c["created_at", "id"] if table is tokens else table.primary_key
        for row in node.db.read_in_batches(select(table), theirs, *key):
            yield {kind: {str(column.name): _shown(column.name, row._mapping[column]) for column in columns}}
    yield {"end": counts}


def _shown(name: str, value: Any) -> Any:
    return format_optional_time(value) if name == "at" or name.endswith("_at") else value


def _game_lines(node: Node, game_id: str, viewer_id: str | None) -> list[Json]:
    found = find_game(node, game_id)
    if not may_see_play(found, viewer_id):
        return [{"game": game_view(found, viewer_id)}]
    log = paced(history.read_log(node.db, found.game))
    if not found.sealed:
        return [{"record": history.record_of(node.keyring, found.game, log)}]
    return [
        {"game": game_view(found, viewer_id)},
        {"log": {"game_id": game_id, "entries": history.public_entries(log)}},
    ]


routes = Routes("players")

EXPORT = Answer("One JSON object a line, whose only key says what it holds.", texts=(NDJSON,))


@routes.get("/me/export", EXPORT, by=PLAYER, errors=["rate_limited"])
def export_me(node: Node) -> Response:
    """Export all that is held about you

    `player` comes first. Then each game, oldest first, is a `record`; or a `game` and its `log` while it is sealed;
    or `damaged` if it fails its receipt. Lines such as `token` and `seat` follow: pass over kinds that you do not
    know. The last line is `end`, and an export without it was cut short.
    """
    return export_reply(caller())


def export_reply(player_id: str) -> Response:
    node = current_node()
    player = read_player(node.db, player_id)
    begin_download(EXPORTS, viewer() or f"operator:{player_id}")
    return download(export_lines(node, player, viewer()), f"fairdeal-{player_id}.ndjson")
