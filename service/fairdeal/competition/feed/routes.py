from flask import Response

from fairdeal.common.periods import ALL_TIME
from fairdeal.competition.feed import schemas
from fairdeal.competition.feed.reading import read_events
from fairdeal.competition.series import access
from fairdeal.competition.series.announcing import announce_closed_tables
from fairdeal.competition.series.challenge import find_unsettled
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import is_admin
from fairdeal.runtime.web.paging import page, read_cursor
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("feed", "What has happened in a series, for its host.")


@routes.operation(
    "GET",
    "/series/<id:series_id>/feed",
    {200: Answer("Oldest first.", schemas.FeedEventPageSchema)},
    only_for="host",
    query=schemas.FeedQuery,
    errors=["feed_expired"],
)
def get_feed(series_id: str, query: Json) -> Response:
    """List a series' events

    Each is written with what causes it, and never appears behind one that was already shown. Events are kept for at
    least 30 days.
    """
    node, series = current_node(), access.hosted_series(series_id)
    find_unsettled(node, series.id, ALL_TIME)  # As any read does, it brings what has closed nearer its certificate.
    announce_closed_tables(node.db, series.id)
    [after] = read_cursor(query, int) or [query.get("after")]
    with node.db.read() as connection:
        found = read_events(connection, series.id, after, query["limit"] + 1, for_admin=is_admin())
    return reply(page(found, query, view=lambda event: event, key=lambda event: [event["seq"]]))
