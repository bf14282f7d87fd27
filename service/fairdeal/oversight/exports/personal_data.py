"""What is held about a player besides their row and their games. A test fails if a table that names one is left out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Column, Row

from fairdeal.common.times import format_optional_time
from fairdeal.competition.feed.tables import webhooks
from fairdeal.competition.matches.tables import seats
from fairdeal.competition.matchmaking.tables import absences, tickets
from fairdeal.competition.ratings.tables import rating_changes, ratings
from fairdeal.competition.series.tables import challenges, hidden_names, members, period_exclusions, series
from fairdeal.play.players.tables import account_changes, erasures, pairings, tokens
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.tables import idempotency_keys


class Holding(NamedTuple):
    kind: str
    owner: Column[Any]
    """The column that holds the player's id."""
    key: tuple[Column[Any], ...]
    """What orders one player's rows, and tells them apart."""
    view: Callable[[Row[*tuple[Any, ...]]], Json]


def _showing(*names: str) -> Callable[[Row[*tuple[Any, ...]]], Json]:
    """A view of only these columns, so that a secret added to a table stays out. Those named `…_at` are times."""
    return lambda row: {
        name: format_optional_time(row._mapping[name]) if name.endswith("_at") else row._mapping[name] for name in names
    }


HOLDINGS = (
    Holding(
        "token",
        tokens.c.player_id,
        (tokens.c.created_at, tokens.c.id),
        _showing("id", "label", "created_at", "expires_at"),
    ),
    Holding("pairing", pairings.c.player_id, (pairings.c.hash,), _showing("expires_at")),
    Holding("seat", seats.c.player_id, (seats.c.match_id,), _showing("match_id", "has_left", "seen_at")),
    Holding("ticket", tickets.c.player_id, (tickets.c.match_id,), _showing("match_id", "created_at", "asked_at")),
    Holding("absences", absences.c.player_id, (absences.c.player_id,), _showing("in_a_row", "last_at")),
    Holding(
        "rating",
        ratings.c.player_id,
        (ratings.c.variant,),
        _showing("variant", "rating", "matches", "opponents", "listed"),
    ),
    Holding(
        "rating_change",
        rating_changes.c.player_id,
        (rating_changes.c.variant, rating_changes.c.number),
        _showing("variant", "number", "match_id", "rated_at", "change", "mu", "sigma"),
    ),
    Holding(
        "idempotency_key",
        idempotency_keys.c.player_id,
        (idempotency_keys.c.key,),
        _showing("key", "resource_id", "expires_at"),
    ),
    Holding("hosted_series", series.c.host_id, (series.c.id,), _showing("id", "name", "created_at")),
    Holding("withheld_series", series.c.banned_host_id, (series.c.id,), _showing("id", "name", "created_at")),
    Holding("account_change", account_changes.c.player_id, (account_changes.c.id,), _showing("made_at")),
    Holding("chosen_deal", challenges.c.dealer_id, (challenges.c.id,), _showing("series_id", "date")),
    Holding("hidden_name", hidden_names.c.player_id, (hidden_names.c.series_id,), _showing("series_id")),
    Holding("membership", members.c.player_id, (members.c.series_id,), _showing("series_id", "joined_at", "removed")),
    Holding(
        "period_exclusion",
        period_exclusions.c.player_id,
        (period_exclusions.c.series_id, period_exclusions.c.period),
        lambda row: {**_showing("series_id", "period", "by", "reason")(row), "at": format_optional_time(row.at)},
    ),
    Holding("webhook", webhooks.c.owner_id, (webhooks.c.id,), _showing("id", "series_id", "status", "created_at")),
    Holding("predecessor", erasures.c.successor_id, (erasures.c.player_id,), _showing("player_id")),
    Holding("erasure", erasures.c.player_id, (erasures.c.player_id,), _showing("successor_id")),
)
