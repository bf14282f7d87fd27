"""What an operator sees: one JSON log line per request, and Prometheus metrics."""

import logging
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate

import orjson
from flask import Flask, Response, has_request_context
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from fairdeal.common.times import format_time
from fairdeal.runtime.timings import BOUNDS, Timings
from fairdeal.runtime.web.caller import this_app, this_request

_REQUEST_ID = re.compile("[A-Za-z0-9_-]{8,64}")
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))

log = logging.getLogger("fairdeal.requests")


class JsonFormatter(logging.Formatter):
    """One line of JSON per record, so that no text from a caller can forge a log line."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().encode(errors="replace").decode()
        request_id = this_request().id if has_request_context() else None
        line = {"time": format_time(int(record.created * 1000)), "level": record.levelname.lower(), "message": message}
        return orjson.dumps({**line, "request_id": request_id, **getattr(record, "fields", {})}).decode()


class _Collector(Collector):
    def __init__(self, others: Iterable[Metric]) -> None:
        self._others = others

    def collect(self) -> Iterator[Metric]:
        family = HistogramMetricFamily(
            "fairdeal_request_seconds", "Time until a reply begins.", labels=["method", "route", "status"]
        )
        for labels, (*counts, seconds) in _timings().totals().items():
            family.add_metric(labels, list(zip(map(floatToGoString, BOUNDS), accumulate(counts), strict=True)), seconds)
        yield family
        yield from self._others


def log_as_json() -> None:
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # No line shows these.
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("fairdeal").setLevel(logging.INFO)


def observe(app: Flask) -> None:
    app.extensions["timings"] = Timings()  # Under gunicorn, `boot` swaps in one that all workers share.
    app.before_request(_begin)
    app.after_request(_finish)


def metrics_reply(others: Iterable[Metric] = ()) -> Response:
    return Response(generate_latest(_Collector(others)), content_type=CONTENT_TYPE_LATEST)


def _timings() -> Timings:
    timings: Timings = this_app().extensions["timings"]
    return timings


def _begin() -> None:
    request = this_request()
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    request.id = given if _REQUEST_ID.fullmatch(given) else os.urandom(8).hex()
    request.began = time.perf_counter()
    if "HTTP_X_FORWARDED_FOR" in request.environ and "werkzeug.proxy_fix.orig" not in request.environ:
        _warn_of_proxy()


@cache
def _warn_of_proxy() -> None:
    log.warning("X-Forwarded-For is ignored, so a proxy's callers share one rate limit: set FAIRDEAL_TRUSTED_PROXIES")


def _finish(response: Response) -> Response:
    request = this_request()
    seconds, status = time.perf_counter() - request.began, response.status_code
    rule, method = request.url_rule, request.method
    # Log the route's pattern, not the path, which can hold a secret id or any text that the caller likes.
    route, method = rule.rule if rule else "unknown", method if method in _METHODS else "other"
    with suppress(Exception):  # A broken log or metric must not fail a request whose write has been committed.
        _timings().observe((method, route, str(status)), seconds)
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 2)}
        log.info("request", extra={"fields": {**fields, "player": request.player_id}})
    response.headers.add("X-Request-Id", request.id)
    return response
