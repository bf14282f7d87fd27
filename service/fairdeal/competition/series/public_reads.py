"""What every stranger reads alike of a series. While nothing changes, one look-up answers it."""

from typing import Any

from flask import Response
from sqlalchemy import bindparam, select

from fairdeal.common.times import SECOND
from fairdeal.competition.series.access import any_series
from fairdeal.competition.series.tables import series
from fairdeal.runtime.node import current_node
from fairdeal.runtime.routing import Served
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.web.caching import Body, KeptReply, cacheable
from fairdeal.runtime.web.caller import this_request

SHARED_FOR_SECONDS = 3

_REVISION = select(series.c.revision, NOW).where(series.c.id == bindparam("key"), ~series.c.invite_only)


def public_read(build: Served) -> Served:
    """Wrap a route under a series whose reply, without a token, depends only on its address."""

    def serve(**path: Any) -> Response:
        node, environ = current_node(), this_request().environ
        series_id = path.get("series_id") or path["variant"]
        found = None if "HTTP_AUTHORIZATION" in environ else node.db.look_up(_REVISION, series_id)
        if found is None:
            return cacheable(build(**path))
        address, (revision, now) = f"{environ['PATH_INFO']}?{environ.get('QUERY_STRING', '')}", found
        if not (kept := node.replies.find(address, revision, now)):
            with node.replies.turn_to_build(address):
                latest, now = node.db.look_up(_REVISION, series_id) or found
                if not (kept := node.replies.find(address, revision, now)):
                    response = build(**path)
                    if response.is_streamed:
                        return response
                    kept = KeptReply(Body(response.get_data(), "application/json"), latest, _next_close(series_id, now))
                    node.replies.keep(address, kept, now)
        # One second is taken off, since a cache may round to whole seconds.
        seconds = max(0, min(SHARED_FOR_SECONDS, (kept.closes_at - now) // SECOND - 1))
        return kept.body.reply(
            {"Cache-Control": f"public, max-age=0, s-maxage={seconds}", "Vary": "Accept-Encoding, Authorization"}
        )

    return serve


def _next_close(series_id: str, now: int) -> int:
    schedule = any_series(series_id).schedule
    return schedule.closes_at(schedule.open_numbers(now)[0])
