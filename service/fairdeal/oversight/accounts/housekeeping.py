"""Forgetting what is no longer needed of players and their requests."""

from sqlalchemy import Connection, exists, func, select

from fairdeal.common.times import DAY, SECOND
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.feed.webhooks import forget_ended_webhooks
from fairdeal.competition.series.challenges.ready_deals import forget_old_deals
from fairdeal.competition.series.events import forget_old_events
from fairdeal.competition.series.tables import challenges, members, period_exclusions
from fairdeal.play.games.tables import games
from fairdeal.play.players import erased_accounts
from fairdeal.play.players.tables import erasures
from fairdeal.play.players.tokens import forget_expired_credentials
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.web.tables import forget_old_requests, rate_counters

SWEEP_EVERY_SECONDS = 600

_ERASED = erasures.c.player_id
_HAS_OPEN_ATTEMPT = exists().where(
    games.c.player_id == _ERASED, games.c.challenge_id.is_not(None), games.c.deadline > NOW
)
_IS_DEALER = (challenges.c.dealer_id == _ERASED) | challenges.c.staff_ids.contains(_ERASED)
_KNOWS_SEALED_DEAL = exists().where(_IS_DEALER, seals.c.id == challenges.c.id, ~seals.c.settled, ~HAS_ENDED)
_WAS_REMOVED = exists().where(members.c.player_id == _ERASED, members.c.removed)
_WAS_LATELY_EXCLUDED = exists().where(period_exclusions.c.player_id == _ERASED, period_exclusions.c.at > NOW - 62 * DAY)


def sweep_due(connection: Connection) -> dict[str, int]:
    """A sweep is always worth making. The oldest rate counter that has run out shows whether sweeps are being made."""
    oldest = connection.scalar(select(func.min(rate_counters.c.expires_at))) or read_clock(connection)
    return {"all": oldest + SWEEP_EVERY_SECONDS * SECOND}


def clear_outlived(db: Database) -> None:
    forget_old_requests(db)
    forget_old_events(db)
    forget_old_deals(db)
    forget_ended_webhooks(db)
    forget_expired_credentials(db)
    erased_accounts.forget_erased(
        db, unless=_HAS_OPEN_ATTEMPT | _KNOWS_SEALED_DEAL | _WAS_REMOVED | _WAS_LATELY_EXCLUDED
    )
