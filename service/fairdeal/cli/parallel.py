"""Spreads the verification of a large bundle, proof, export or database over all CPU cores."""

import gc
import io
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from multiprocessing.pool import MaybeEncodingError  # type: ignore[attr-defined]
from typing import TypeVar

from fairdeal.cli.console import progress_bar
from fairdeal.records.findings import Verdict
from fairdeal.records.proofs.checking import Check, Line, Trusted, with_record_verified
from fairdeal.transcripts.json_lines import parse_line, read_lines

_BATCH_CHARACTERS = 2**19
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

T = TypeVar("T")
R = TypeVar("R")
Batch = list[tuple[int, str]]


def run_check(check: Check, file: io.BufferedReader) -> Verdict:
    verified = in_parallel(partial(_verify, trusted=check.trusted), _batches(read_lines(file)))
    with progress_bar() as bar, closing(verified):
        task = bar.add_task("Verifying", total=None)

        def lines() -> Iterator[Line]:
            for batch in verified:
                yield from batch
                bar.update(task, completed=check.audit.checked, total=check.expected_records)

        return check.run(lines())


def in_parallel(work: Callable[[T], R], batches: Iterator[T], *, worth_a_pool: int = 4) -> Generator[R, None, None]:
    """Yield `work(batch)` for each batch in order, using a process pool if there are at least `worth_a_pool` batches.

    Only a few batches are read ahead, so memory use does not grow.
    """
    first = list(islice(batches, worth_a_pool))
    if len(first) < worth_a_pool or _CORES == 1:
        yield from map(work, chain(first, batches))
        return
    with multiprocessing.get_context("spawn").Pool(_CORES, _start_worker) as pool:
        sent = ((batch, pool.apply_async(work, [batch])) for batch in chain(first, batches))
        waiting = deque(islice(sent, 2 * _CORES))
        while waiting:
            batch, result = waiting.popleft()
            waiting.extend(islice(sent, 1))
            try:
                yield result.get()
            except MaybeEncodingError:  # The result is nested too deeply to pickle, so redo the batch in this process.
                yield work(batch)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ignore Ctrl-C, since the parent process stops its workers.
    gc.set_threshold(100_000)  # Collect garbage rarely: a replay makes many small objects, but no cycles.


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
