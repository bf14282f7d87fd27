"""Files that neither a kill nor a power cut can leave half written."""

import json
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def replace_json(path: Path, document: object) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        json.dump(document, draft, indent=2)
        draft.flush()
        sync_to_disk(draft.fileno())
    if path.exists():  # Keep the file's owner, so that the service's user can still read it after root changes it.
        os.chown(draft.name, path.stat().st_uid, -1)
    Path(draft.name).replace(path)
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    folder = os.open(path, os.O_RDONLY)
    try:
        sync_to_disk(folder)
    finally:
        os.close(folder)


def sync_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # On macOS, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network volume may not support F_FULLFSYNC.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
