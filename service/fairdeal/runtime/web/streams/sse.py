"""Server-Sent Events."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager

from flask import Response, request

from fairdeal.common.problems import Problem, not_found
from fairdeal.runtime.storage.database import UNAVAILABLE
from fairdeal.runtime.web.caller import network
from fairdeal.runtime.web.limits import STREAMS, RateLimiter, delay_refusal
from fairdeal.runtime.web.replies import no_content
from fairdeal.runtime.web.schemas import Answer
from fairdeal.runtime.web.streams.channels import Channel, Snapshot, Topic
from fairdeal.runtime.web.streams.watcher import Watcher

HEARTBEAT_SECONDS = 15.0

STREAM_ANSWERS = (
    Answer(
        "A stream of events. A node that is busy, or has too many streams from the caller's address, sends only a "
        "`retry:` line, so that `EventSource` tries again.",
        texts=("text/event-stream",),
    ),
    Answer("`Last-Event-ID` names the final state, so there is nothing more to send."),
)
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "The `id` of the last event received. `EventSource` sends it by itself.",
    "schema": {"type": "string"},
}
STREAM_SPEC = {"parameters": [_LAST_EVENT_ID]}


def stream(watcher: Watcher, topic: Topic, resource_id: str, limiter: RateLimiter) -> Response:
    address = network() if limiter.enabled else None
    try:
        limiter.spend(STREAMS, network())
        snapshot = _first_state(topic, resource_id)
    except UNAVAILABLE:  # Answer 200 with a retry time, since any other status would stop an EventSource for good.
        return _event_stream(iter([_come_back_later()]))
    except Problem as problem:
        if problem.status not in (429, 503):
            raise
        delay_refusal(problem)
        return _event_stream(iter([_come_back_later(problem.retry_after or 1)]))
    is_known = request.headers.get("Last-Event-ID") == str(snapshot.version)
    if snapshot.final:
        return no_content() if is_known else _event_stream(iter([_event(topic, snapshot)]))
    return _event_stream(_events(watcher.follow(Channel(topic, resource_id, snapshot), address), snapshot, is_known))


def _first_state(topic: Topic, resource_id: str) -> Snapshot:
    state = topic.load([resource_id]).get(resource_id, not_found(topic.name))
    if isinstance(state, Problem):
        raise state
    return state


def _events(following: AbstractContextManager[Channel | None], sent: Snapshot, is_known: bool) -> Iterator[bytes]:
    with following as channel:
        if channel is None:
            yield _come_back_later()
            return
        yield b"retry: 1000\n\n" + (b"" if is_known else _event(channel.topic, sent))
        while not sent.final:
            if not channel.wait_beyond(sent.version, HEARTBEAT_SECONDS):
                yield b": still here\n\n"
            elif channel.snapshot.version > sent.version:
                sent = channel.snapshot
                yield _event(channel.topic, sent)
            else:
                return


def _event(topic: Topic, snapshot: Snapshot) -> bytes:
    return b"event: %s\nid: %d\ndata: %s\n\n" % (topic.name.encode(), snapshot.version, snapshot.json)


def _come_back_later(seconds: int = 1) -> bytes:
    # Add jitter, so that clients do not all reconnect at once.
    return b"retry: %d\n\n" % (seconds * 1000 + random.randint(0, 2000))


def _event_stream(events: Iterator[bytes]) -> Response:
    return Response(events, content_type="text/event-stream; charset=utf-8", headers={"X-Accel-Buffering": "no"})
