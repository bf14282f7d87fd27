"""Series, their members and their tables."""

from collections.abc import Generator, Iterator
from types import EllipsisType
from typing import Any, cast

from fairdeal_client import models
from fairdeal_client._calls.base import Calls
from fairdeal_client._transport import NULL
from fairdeal_client.models import Series


class SeriesCalls(Calls):
    def create_series(
        self,
        name: str,
        variant: str,
        *,
        options: models.Options | None = None,
        tz: str | None = None,
        period_days: int | None = None,
        starts_on: str | None = None,
        ends_on: str | None = None,
        difficulty: str | None = None,
        invite_only: bool = False,
        public: bool = False,
        own_shuffle: bool | None = None,
        best: int | None = None,
        place_expired: bool | None = None,
    ) -> Series:
        play: dict[str, object] = {"variant": variant, "options": options, "difficulty": difficulty, "best": best}
        play |= {"own_shuffle": own_shuffle, "place_expired": place_expired}
        clock = {"tz": tz, "period_days": period_days, "starts_on": starts_on, "ends_on": ends_on}
        return cast(Series, self._create("series", name=name, invite_only=invite_only, public=public, **play, **clock))

    def list_series(self) -> Iterator[Series]:
        return self._api.items("series")

    def list_my_series(self, *, removed: bool = False) -> Iterator[Series]:
        return self._api.items("me", "series", removed=removed)

    def get_series(self, series_id: str) -> Series:
        return cast(Series, self._api.call("GET", "series", series_id))

    def update_series(
        self,
        series_id: str,
        *,
        name: str | None = None,
        public: bool | None = None,
        ends_on: str | EllipsisType | None = ...,
        host_id: str | None = None,
        starts_on: str | None = None,
        name_locked: bool | None = None,
        public_locked: bool | None = None,
        shows_external_ids: bool | None = None,
    ) -> Series:
        """Change what is given. `ends_on=None` lets the series run for good."""
        body: dict[str, object] = {"name": name, "public": public, "host_id": host_id, "starts_on": starts_on}
        body |= {"name_locked": name_locked, "public_locked": public_locked, "shows_external_ids": shows_external_ids}
        if ends_on is not ...:
            body["ends_on"] = NULL if ends_on is None else ends_on
        # Whoever has handed a series over would be refused a repeat.
        return cast(Series, self._api.call("PATCH", "series", series_id, body=body, repeatable=host_id is None))

    def join_series(self, series_id: str, invite: str | None = None) -> Series:
        return cast(Series, self._api.call("POST", "series", series_id, "join", body={"invite": invite}))

    def leave_series(self, series_id: str) -> Series:
        return cast(Series, self._api.call("POST", "series", series_id, "leave"))

    def replace_invite(self, series_id: str) -> Series:
        return cast(Series, self._api.call("POST", "series", series_id, "invite"))

    def list_members(self, series_id: str) -> Iterator[models.Member]:
        return self._api.items("series", series_id, "members")

    def admit_member(self, series_id: str, player_id: str) -> None:
        self._api.call("PUT", "series", series_id, "members", player_id)

    def remove_member(self, series_id: str, player_id: str) -> None:
        self._api.call("DELETE", "series", series_id, "members", player_id)

    def hide_name(self, series_id: str, player_id: str) -> None:
        self._api.call("PUT", "series", series_id, "members", player_id, "hidden-name")

    def show_name(self, series_id: str, player_id: str) -> None:
        self._api.call("DELETE", "series", series_id, "members", player_id, "hidden-name")

    def appoint_cohost(self, series_id: str, player_id: str) -> Series:
        return cast(Series, self._api.call("PUT", "series", series_id, "cohosts", player_id))

    def dismiss_cohost(self, series_id: str, player_id: str) -> Series:
        # A co-host who has stepped down would be refused a repeat.
        return cast(Series, self._api.call("DELETE", "series", series_id, "cohosts", player_id, repeatable=False))

    def get_member_luck(self, series_id: str, player_id: str, period: str = "all") -> models.MemberLuck:
        """For the host. The first call may take several seconds, while the player's games are reviewed."""
        path = ("series", series_id, "members", player_id, "luck")
        return cast(models.MemberLuck, self._api.call("GET", *path, query={"period": period}))

    def get_standings(
        self, series_id: str, period: str = "all", *, around: str | None = None, page_size: int | None = None
    ) -> Iterator[models.SeriesStanding]:
        """The table of all time, a month such as 2027-01 or a week such as 2027-W05. It pages as a leaderboard does."""
        return self._api.items("series", series_id, "standings", period=period, around=around, limit=page_size)

    def get_standings_csv(self, series_id: str, period: str = "all") -> str:
        return self._api.text("series", series_id, "standings", period=period, format="csv")

    def get_table(self, series_id: str, period: str = "all") -> models.SeriesStandingPage:
        """The top of a table, with whether it is `closed` and `final`."""
        path = ("series", series_id, "standings")
        return cast(models.SeriesStandingPage, self._api.call("GET", *path, query={"period": period}))

    def list_excluded_attempts(self, series_id: str, period: str = "all") -> Iterator[models.ExcludedAttempt]:
        return self._api.items("series", series_id, "standings", "exclusions", period=period)

    def get_results(self, series_id: str, player_id: str = "me", period: str | None = None) -> models.SeriesResults:
        """A player's row, streak and attempts in a period, which is this month by default. `items` holds them all."""
        path = ("series", series_id, "results", player_id)
        results = cast(models.SeriesResults, self._api.call("GET", *path, query={"period": period}))
        if cursor := results["next"]:
            results["items"] += self._api.items(*path, period=results["period"], cursor=cursor)
        return {**results, "next": None}

    def get_table_proof(self, series_id: str, period: str = "all") -> Generator[dict[str, Any], None, None]:
        """A closed table with the bundle of each of its challenges, a line at a time, for `fairdeal verify`."""
        return self._api.lines("series", series_id, "standings", "bundle", last="table", query={"period": period})

    def get_place_proof(self, series_id: str, player_id: str, period: str) -> Generator[dict[str, Any], None, None]:
        """One player's games in a closed table, and their path to its root, a line at a time, for `fairdeal verify`."""
        path = ("series", series_id, "results", player_id, "proof")
        return self._api.lines(*path, last="place", query={"period": period})

    def get_activity(self, series_id: str, period: str = "all") -> models.Activity:
        return cast(models.Activity, self._api.call("GET", "series", series_id, "activity", query={"period": period}))

    def get_activity_csv(self, series_id: str, period: str = "all") -> str:
        return self._api.text("series", series_id, "activity", period=period, format="csv")

    def exclude_member(self, series_id: str, player_id: str, period: str, reason: str) -> None:
        """Exclude all of a player's attempts in a week or a month, later ones too."""
        body = {"period": period, "reason": reason}
        self._api.call("PUT", "series", series_id, "members", player_id, "exclusion", body=body)

    def restore_member(self, series_id: str, player_id: str, period: str) -> None:
        self._api.call("DELETE", "series", series_id, "members", player_id, "exclusion", query={"period": period})

    def list_my_exclusions(self) -> Iterator[models.PeriodExclusion]:
        return self._api.items("me", "exclusions")

    def list_member_exclusions(self, series_id: str) -> Iterator[models.PeriodExclusion]:
        return self._api.items("series", series_id, "exclusions")
