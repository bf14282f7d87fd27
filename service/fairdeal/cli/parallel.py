"""Runs the check of a bundle, a proof or an export. The records of a large one are verified on every core."""

import gc
import io
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain, islice
from multiprocessing.pool import MaybeEncodingError  # type: ignore[attr-defined]

from fairdeal.cli.console import progress_bar
from fairdeal.records.proofs.checking import Check, Line, Trusted, with_record_verified
from fairdeal.transcripts.json_lines import parse_line, read_lines

_BATCH_CHARACTERS = 2**19
_BATCHES_WORTH_A_POOL = 4
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

Batch = list[tuple[int, str]]


def run_check(check: Check, file: io.BufferedReader) -> None:
    with progress_bar() as bar, closing(_verified_lines(file, check.trusted)) as lines:
        task = bar.add_task("Verifying", total=None)

        def show() -> None:
            bar.update(task, completed=check.audit.checked, total=check.expected_records)

        check.run(lines, None if bar.disable else show)


def _verified_lines(file: io.BufferedReader, trusted: Trusted) -> Generator[Line, None, None]:
    """In the order of the file. Only a few batches are read ahead, so memory stays flat."""
    batches = _batches(read_lines(file))
    first = list(islice(batches, _BATCHES_WORTH_A_POOL))
    if len(first) < _BATCHES_WORTH_A_POOL or _CORES == 1:
        for batch in chain(first, batches):
            yield from _verify(batch, trusted)
        return
    with multiprocessing.get_context("spawn").Pool(_CORES, _start_worker) as pool:
        sent = ((batch, pool.apply_async(_verify, (batch, trusted))) for batch in chain(first, batches))
        waiting = deque(islice(sent, 2 * _CORES))
        while waiting:
            batch, result = waiting.popleft()
            waiting.extend(islice(sent, 1))
            try:
                yield from result.get()
            except MaybeEncodingError:  # A line is nested too deeply for pickle to send it back.
                yield from _verify(batch, trusted)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the command ends its workers.
    gc.set_threshold(100_000)  # A replay makes many small objects, and no cycles for the collector to find.


def _batches(lines: Iterator[tuple[int, str]]) -> Iterator[Batch]:
    batch, size = Batch(), 0
    for line in lines:
        batch.append(line)
        if (size := size + len(line[1])) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _verify(batch: Batch, trusted: Trusted) -> list[Line]:
    return [with_record_verified(parse_line(number, text), trusted) for number, text in batch]
