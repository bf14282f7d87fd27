"""Time every operation, command and main library call on a small installation, and on one 100 times as large."""

import json
import secrets
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import psutil

from benchmarks import population, rig, rounds
from fairdeal.cli import main as fairdeal_command
from fairdeal.oversight.jobs import JOBS
from tests.support.api import Api
from tests.support.contract import find_operation, operations
from tests.support.needs import program
from tests.support.oidc import StandIn
from tests.support.receiver import Receiver
from tests.support.series import ADMIN_KEY
from tests.support.servers import FAIRDEAL, Server, environment, wait_until

SCALE = 100
PARTS = {"api": 3, "libraries": 3, "commands": 3, "whole": 1.3 * SCALE}
"""The limit of each part's ratios. What goes through everybody's rows may grow in line with them."""


class Stage(ExitStack):
    """A copy of a built installation, under one worker, with the times of all that is done there."""

    def __init__(self, database, built, players, seed):
        super().__init__()
        self._database, self._built, self._players, self.seed = database, built, players, seed
        self.seconds, self._part = defaultdict(list), None

    def open(self, parts):
        env, _ = self.enter_context(rig.installation(self._database))
        folder = shutil.copytree(self._built, env["FAIRDEAL_DATA_DIR"], dirs_exist_ok=True)
        self.command(on_sqlite := environment(data_dir=folder), "migrate")
        with self.timing("whole" if "whole" in parts else None):
            if url := env.get("FAIRDEAL_DATABASE_URL"):
                self.command(on_sqlite, "copy-database", url)
            elif self._part:
                self.command(env, "backup", f"{folder}/backup.db")
            if self._part:
                self.command(env, "audit")  # before the rated players, who would fail it
        self.issuer, self.receiver = self.enter_context(StandIn()), self.enter_context(Receiver(lambda _: 200))
        self.server, self.api = self._serve(env, admin_key=ADMIN_KEY, webhook_hosts="127.0.0.1")
        # A node with an issuer lets nobody sign up, so signing in has a node of its own.
        _, self.sign_in_api = self._serve(env, admin_key=ADMIN_KEY, webhook_hosts="127.0.0.1", **self.issuer.settings)
        cast = json.loads((self._built / "cast.json").read_text())
        self.paper, self.day, self.month = cast["paper"], cast["day"], cast["day"][:7]
        self.host, self.reader, self.admin = (
            Api(self.api.http, *who) for who in (cast["host"], cast["reader"], [ADMIN_KEY])
        )
        self.low_rated_id = population.add_rated_players(env, self.api, self._players, self.seed)

    @contextmanager
    def timing(self, part):
        before, self._part = self._part, part
        yield
        self._part = before

    def note(self, name, seconds):
        if self._part:
            self.seconds[self._part, name].append(seconds)

    def timed(self, call, *arguments, name=None):
        began = time.perf_counter()
        with self.timing(None):  # so that the requests inside the call are not noted too
            result = call(*arguments)
            result = list(result) if isinstance(result, Iterator) else result
        self.note(name or f"Python: {call.__name__}", time.perf_counter() - began)
        return result

    def command(self, env, *arguments):
        name = " ".join(["fairdeal", *arguments[: 2 if arguments[0] == "keys" else 1]])
        done = self.timed(lambda: subprocess.run([FAIRDEAL, *arguments], env=env, capture_output=True), name=name)
        assert done.returncode == 0, (name, done.stdout, done.stderr)

    def _serve(self, env, **settings):
        server = self.enter_context(Server({**environment(**settings), **env}, workers=1))
        api = self.enter_context(Api.at(server.url))
        api.http.event_hooks["response"].append(self._note_reply)
        return server, api

    def _note_reply(self, response):
        response.read()
        url = response.request.url
        if response.is_success:
            operation = find_operation(response.request.method, url.path)
            asked = [f"{key}={value}" if key in ("excluded", "format") else key for key, value in url.params.items()]
            name = [operation["operationId"] if operation else url.path, *(key for key in asked if key != "limit")]
            self.note(" ?".join(name), response.elapsed.total_seconds())


def javascript_round(stage):
    arguments = [stage.server.url, stage.paper.split("/")[-1], stage.month, stage.reader.id]
    printed = subprocess.check_output([program("node"), Path(__file__).with_suffix(".mjs"), *arguments])
    for name, seconds in json.loads(printed).items():
        stage.note(f"JavaScript: {name}", seconds)


def whole_round(stage):
    rounds.whole_reads(stage)
    state = Path(stage.server.env["FAIRDEAL_DATA_DIR"], "monitor.json")
    stage.command(stage.server.env, "monitor", "--state", state, stage.server.url + stage.paper)
    stage.peak_bytes = rig.peak_bytes(stage.server.workers()[0].pid)


def command_round(stage):
    """The two commands that never end are timed until they are ready."""
    server = stage.server
    server.stop()
    stage.timed(server.start, name="fairdeal serve")
    with subprocess.Popen([FAIRDEAL, "work"], env=server.env) as work:
        stage.timed(wait_until, lambda: psutil.Process(work.pid).num_threads() > len(JOBS), name="fairdeal work")
        work.terminate()
    for arguments in rounds.quick_commands(stage):
        stage.command(server.env, *arguments)


def measure(stages, parts, repeats):
    """The installations take turns, so that both meet the same noise."""

    def take_turns(part, act, times=1):
        for stage in stages * times if part in parts else []:
            with stage.timing(part):
                act(stage)

    for stage in stages:
        rounds.api_round(stage)  # to warm up
    call_off = {stage: rounds.calling_off(stage) for stage in stages}
    take_turns("api", rounds.api_round, repeats)
    take_turns("api", lambda stage: wait_until(call_off[stage]))
    move = {stage: rounds.long_game(stage, version) for stage, version in zip(stages, (40, 40 * SCALE), strict=True)}
    take_turns("api", lambda stage: stage.timed(move[stage], name="a move at version 40, then 4,000"), repeats)
    take_turns("libraries", rounds.python_round, repeats)
    take_turns("libraries", javascript_round, repeats)
    take_turns("whole", whole_round)
    take_turns("commands", command_round)


def report(small, large, parts):
    """Prints each part, worst ratio first. Gives the names of what missed its limit."""
    missed = []
    for part in parts:
        medians = {
            name: [statistics.median(stage.seconds[part, name]) * 1000 for stage in (small, large)]
            for its_part, name in small.seconds
            if its_part == part
        }
        for name, (few, many) in sorted(medians.items(), key=lambda item: item[1][0] / item[1][1]):
            rig.report_growth(name, few, many, at_most=PARTS[part])
            missed += [name] * (many > few * PARTS[part])
    if "whole" in parts:
        rig.report(
            f"the worker's peak memory ({large.peak_bytes / 1e6:.0f} MB)", large.peak_bytes / small.peak_bytes, "×"
        )
    return missed


def left_out(timed):
    """The operations of the spec, and the commands, that none of these names is of."""
    wanted = {operation["operationId"] for _, _, operation in operations()}
    for name in fairdeal_command.list_commands(None):
        subcommands = getattr(fairdeal_command.get_command(None, name), "commands", [""])
        wanted |= {f"fairdeal {name} {subcommand}".strip() for subcommand in subcommands}
    return sorted(wanted - {name.partition(" ?")[0] for name in timed})


def built_in(keep, players, seed):
    folder = keep / f"{players}-{seed}-{datetime.now(UTC).date()}"
    if not (folder / "cast.json").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        population.build(folder, players, seed)
    return folder


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(min=60), default=100, show_default=True, help="In the small one.")
@click.option("--repeats", type=click.IntRange(min=1), default=9, show_default=True)
@click.option("--seed", default=lambda: secrets.token_hex(4), help="A new one if not given.")
@click.option("--keep", type=click.Path(path_type=Path), help="Build in this folder, for more runs with one seed.")
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True)
def main(players, repeats, seed, keep, database, only):
    sizes, parts, timed, missed = (players, players * SCALE), only or list(PARTS), set(), []
    databases = [database] if database else rig.databases()
    with tempfile.TemporaryDirectory(prefix="fairdeal-bench-") as scratch:
        built = {size: built_in(keep or Path(scratch), size, seed) for size in sizes}
        for name in databases:
            with (
                Stage(name, built[sizes[0]], sizes[0], seed) as small,
                Stage(name, built[sizes[1]], sizes[1], seed) as large,
            ):
                for stage in (small, large):
                    stage.open(parts)
                measure([small, large], parts, repeats)
            print(f"Median time with {sizes[0]:,} players, then {sizes[1]:,}, seed {seed}, {name}")
            missed += report(small, large, parts)
            timed |= {what for _, what in small.seconds}
    if not only and len(databases) == 2 and (untimed := left_out(timed)):
        raise click.ClickException(f"Nothing times {', '.join(untimed)}. Add it to benchmarks/rounds.py.")
    if missed:
        raise click.ClickException(f"These missed their limits: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
