"""`fairdeal-play`, with a home folder of its own."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from click.testing import CliRunner

from fairdeal_client import Client
from fairdeal_client.terminal import main
from tests.support.servers import wait_until

PROGRAM = str(Path(sys.executable).with_name("fairdeal-play"))
ADMIN_KEY = "a-key-that-only-the-operator-of-these-tests-has"


class Terminal(ExitStack):
    def __init__(self, url, home):
        super().__init__()
        self.url, self.home = url, home
        self.env = {
            **dict.fromkeys(("LC_ALL", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE")),
            **dict.fromkeys(("FAIRDEAL_PLAY_SIGNUP_KEY", "FAIRDEAL_PLAY_ADMIN_KEY")),
            "FAIRDEAL_PLAY_SERVER": url,
            "FAIRDEAL_PLAY_HOME": str(home),
            "COLUMNS": "80",
            "LINES": "24",
            "TERM": "xterm",
            "PYTHONIOENCODING": "utf-8",
        }

    def run(self, *arguments, typed=(), charset="utf-8", exit_code=0, **env):
        """Run it to its end, in this process, and give all that it printed."""
        lines = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed)
        runner = CliRunner(charset=charset, env={**self.env, **env}, catch_exceptions=False)
        result = runner.invoke(_Main, list(map(str, arguments)), input=lines)
        assert result.exit_code == exit_code, result.output
        return result.output

    def start(self, *arguments, at_a_terminal=False, **env):
        """Start it as a process that reads a pipe, or a pseudo-terminal."""
        given = {name: value for name, value in {**os.environ, **self.env, **env}.items() if value is not None}
        log = Path(self.enter_context(tempfile.TemporaryDirectory()), "output")
        # A background job ignores SIGINT, and its children would inherit that.
        self.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        keyboard, stdin = os.openpty() if at_a_terminal else reversed(os.pipe())
        with log.open("w") as output:
            process = subprocess.Popen([PROGRAM, *arguments], env=given, stdin=stdin, stdout=output, stderr=output)
        os.close(stdin)
        process.stdin = os.fdopen(keyboard, "wb")
        self.enter_context(process)
        self.callback(process.kill)
        return Running(process, log)

    @property
    def player_file(self):
        (file,) = self.home.glob("*/player.json")
        return file

    def client(self):
        """The same player, on another device."""
        return self.enter_context(Client(self.url, json.loads(self.player_file.read_text())["token"]))

    def games(self):
        client = self.client()
        return list(client.list_player_games(client.get_me()["id"]))


class _Main:
    """What CliRunner asks of a command."""

    name = "fairdeal-play"

    @staticmethod
    def main(args, **_):
        main(args)


class Running:
    def __init__(self, process, log):
        self.process, self._log, self._seen = process, log, 0

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def expect(self, words):
        """Wait for words that come after those expected before."""
        wait_until(lambda: self.process.poll() is not None or words in self.output[self._seen :])
        assert words in self.output[self._seen :], self.output
        self._seen = self.output.index(words, self._seen) + len(words)

    def end(self):
        self.process.stdin.close()
        return self.process.wait(60)
