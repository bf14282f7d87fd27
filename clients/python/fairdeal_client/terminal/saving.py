"""Files that the player asks for."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fairdeal_client.terminal.screen import Screen


def save(screen: Screen, file: Path, parts: Iterable[str]) -> None:
    """Write a whole file or none, and replace none: an earlier one may be the only evidence of a rollback."""
    with file.open("xb") as saved:
        try:
            saved.writelines(part.encode() for part in parts)
            saved.flush()
        except BaseException:
            file.unlink()
            raise
    screen.say_verbatim(f"Saved {file}")


def as_lines(lines: Iterable[Mapping[str, Any]]) -> Iterable[str]:
    return (json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
