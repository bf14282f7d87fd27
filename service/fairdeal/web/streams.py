"""Server-Sent Events."""

import random
from collections.abc import Iterator

from flask import Response, request

from fairdeal.problems import not_found
from fairdeal.storage.database import UNAVAILABLE
from fairdeal.web.replies import no_content
from fairdeal.web.routing import Answer
from fairdeal.web.watcher import Snapshot, Topic, Watcher

HEARTBEAT_SECONDS = 15.0

STREAM_ANSWERS = {
    200: Answer(
        "A stream of events. A node that is busy sends only a `retry:` line, so that `EventSource` tries again.",
        texts=("text/event-stream",),
    ),
    204: Answer("`Last-Event-ID` names the final state, so there is nothing more to send."),
}
LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "The `id` of the last event received. `EventSource` sends it by itself.",
    "schema": {"type": "string"},
}


def stream(watcher: Watcher, topic: Topic, resource_id: str) -> Response:
    try:
        snapshot = topic.load([resource_id]).get(resource_id)
    except UNAVAILABLE:  # Any status but 200 would stop an EventSource for good.
        return _event_stream(iter([_come_back_later()]))
    if snapshot is None:
        raise not_found(topic.name)
    is_known = request.headers.get("Last-Event-ID") == str(snapshot.version)
    if is_known and snapshot.final:
        return no_content()
    return _event_stream(_events(watcher, topic, resource_id, snapshot, is_known))


def _events(watcher: Watcher, topic: Topic, resource_id: str, first: Snapshot, is_known: bool) -> Iterator[bytes]:
    if first.final:
        yield _event(topic, first)
        return
    with watcher.follow(topic, resource_id, first) as channel:
        if channel is None:
            yield _come_back_later()
            return
        sent = first.version if is_known else -1
        yield b"retry: 1000\n\n"
        while True:
            if not channel.wait_beyond(sent, HEARTBEAT_SECONDS):
                yield b": still here\n\n"
                continue
            snapshot = channel.snapshot
            if snapshot.version > sent:
                sent = snapshot.version
                yield _event(topic, snapshot)
            if snapshot.final or channel.closed:
                return


def _event(topic: Topic, snapshot: Snapshot) -> bytes:
    return b"event: %s\nid: %d\ndata: %s\n\n" % (topic.name.encode(), snapshot.version, snapshot.json)


def _come_back_later() -> bytes:
    return b"retry: %d\n\n" % random.randint(1000, 3000)  # spread out, or all would return at once


def _event_stream(events: Iterator[bytes]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(events, content_type="text/event-stream; charset=utf-8", headers=headers)
