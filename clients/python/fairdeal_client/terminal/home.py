"""What is remembered between runs, in a private folder for each server."""

import json
import os
import tempfile
from collections.abc import Iterator, MutableMapping
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from click import ClickException
from filelock import FileLock


class Folder(MutableMapping[str, str]):
    """Small texts, a file each, that only this user can read. A write lands whole or not at all."""

    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path = path

    def file(self, name: str) -> Path:
        return self.path / quote(name, safe="")

    def __getitem__(self, name: str) -> str:
        try:
            return self.file(name).read_text(encoding="utf-8", errors="replace").strip()
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, value: str) -> None:
        with tempfile.TemporaryDirectory(dir=self.path) as drafts:
            draft = Path(drafts, "draft")
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8") as file:
                print(value, file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(self.file(name))

    def __delitem__(self, name: str) -> None:
        try:
            self.file(name).unlink()
        except FileNotFoundError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return (unquote(file.name) for file in self.path.iterdir() if file.is_file())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Home:
    def __init__(self, root: Path, server: str) -> None:
        self._files = Folder(root / quote(server.rstrip("/"), safe=""))
        self.receipts = Folder(self._files.file("receipts"))
        self.nonces = Folder(self._files.file("nonces"))
        self._attempts = Folder(self._files.file("attempts"))
        self.player_file = self._files.file("player.json")
        self.lock = FileLock(self._files.file("lock"), mode=0o600)

    @property
    def last_game_id(self) -> str | None:
        return self._files.get("last-game")

    def remember_game(self, game_id: str) -> None:
        if game_id != self.last_game_id:
            self._files["last-game"] = game_id

    def attempt(self, player_id: str, series_id: str, date: str) -> str | None:
        """The game played at a challenge. A receipt does not say, and a server that dropped the game would not."""
        return self._attempts.get(f"{player_id}.{series_id}.{date}")

    def remember_attempt(self, player_id: str, series_id: str, date: str, game_id: str) -> None:
        self._attempts.setdefault(f"{player_id}.{series_id}.{date}", game_id)

    def read_token(self) -> str | None:
        if "player.json" not in self._files:
            return None
        try:
            return str(json.loads(self._files["player.json"])["token"])
        except (ValueError, LookupError, TypeError):
            raise ClickException(self.unusable_player("Your player's file is damaged.")) from None

    def write_token(self, player_id: str, token: str) -> Path | None:
        """Remember a player. The file of an earlier one is never lost: say where it went."""
        with self.lock:
            set_aside = None
            if self.player_file.exists():
                set_aside = next(file for n in count(1) if not (file := self._files.file(f"player-{n}.json")).exists())
                self.player_file.rename(set_aside)
            self._files["player.json"] = json.dumps({"id": player_id, "token": token})
        return set_aside

    def unusable_player(self, cause: str) -> str:
        return (
            f"{cause} The file is untouched:\n  {self.player_file}\n"
            "Run `fairdeal-play login CODE` with a code from another device, or `fairdeal-play signup` to start anew."
        )
