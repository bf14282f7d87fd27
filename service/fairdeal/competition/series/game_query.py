"""The query that loads games. It is here because a game is shown with its seal, its series and its exclusion."""

from sqlalchemy import func, select

from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.tables import challenges, exclusions, series
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.storage.columns import NOW

SELECT_GAMES = (
    select(*GAME_COLUMNS, PUBLIC_NAME, seals.c.ends_at, seals.c.opened, NOW)
    .add_columns(*challenges.c["series_id", "date"], *series.c["public", "host_id"])
    .add_columns(*exclusions.c["by", "reason", "at"])
    .outerjoin_from(games, players, players.c.id == games.c.player_id)
    .outerjoin_from(games, seals, seals.c.id == func.coalesce(games.c.challenge_id, games.c.match_id))
    .outerjoin_from(games, challenges, challenges.c.id == games.c.challenge_id)
    .outerjoin_from(challenges, series, series.c.id == challenges.c.series_id)
    .outerjoin_from(games, exclusions, exclusions.c.game_id == games.c.id)
)
"""Its rows are for `LoadedGame.of`."""
