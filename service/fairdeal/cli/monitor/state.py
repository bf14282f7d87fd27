"""What `fairdeal monitor` keeps between runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from filelock import FileLock, Timeout

from fairdeal.engine import Refusal
from fairdeal.records.certificates import Exclusion, open_certificate
from fairdeal.records.keys import Jwk, KeyFileError, read_key_set
from fairdeal.records.shapes import require_shape

_FORMAT = "fairdeal-monitor/1"


class Seen(TypedDict):
    """A challenge whose bundle has been verified."""

    board: list[Any]
    """The value of `Listed.board` when the bundle was verified. If that changes, the bundle is verified again."""
    exclusions: list[Exclusion]


class State(TypedDict):
    format: str
    series_id: str
    keys: list[Jwk]
    revoked: NotRequired[list[str]]
    certificate: str | None
    """The newest certificate that the server has shown."""
    dropped_certificates: NotRequired[list[str]]
    """Certificates that the server signed and later stopped showing, kept as evidence."""
    seen: dict[str, Seen]


class StateError(Exception):
    pass


@contextmanager
def held_state(path: Path, series_id: str) -> Iterator[State]:
    """Lock the state file against other runs, and yield its state, or a new state if the file does not exist."""
    try:
        # Fail if the folder is missing. FileLock would create it, so a mistyped path would silently start from nothing.
        path.parent.stat()
        with FileLock(f"{path}.lock", timeout=0):
            new = State(format=_FORMAT, series_id=series_id, keys=[], certificate=None, seen={})
            yield _read(path, series_id) if path.exists() else new
    except Timeout:
        raise StateError("another run is using it") from None
    except OSError as error:
        raise StateError(error.strerror) from None


def _read(path: Path, series_id: str) -> State:
    try:
        state: State = json.loads(path.read_bytes())
        require_shape(state, State, "It", "")
        if len(read_key_set(state)) != len({*state.get("revoked", []), *(jwk.get("kid") for jwk in state["keys"])}):
            raise KeyFileError("one of its keys is damaged")
        if state["certificate"] is not None:
            open_certificate(state["certificate"], None)
        for seen in state["seen"].values():
            require_shape(seen, Seen, "A challenge in it", "")
            for exclusion in seen["exclusions"]:
                require_shape(exclusion, Exclusion, "An exclusion in it", "")
    except (ValueError, RecursionError, Refusal, KeyFileError, AttributeError, TypeError) as error:
        raise StateError(f"it is not a state that this command wrote ({str(error).rstrip('.')})") from None
    if state["format"] != _FORMAT:
        raise StateError(f"this release reads only {_FORMAT}")
    if state["series_id"] != series_id:
        raise StateError(f"it follows the series {state['series_id']!r}, and each series needs its own")
    return state
