"""A histogram of request durations, kept in memory that a node's workers share.

prometheus_client shares its counts through mapped files, which a cleaner can remove, and which kill a worker with
SIGBUS once their disk is full. This memory has no file. It is made before the workers fork, and each worker
writes only to its own part. A worker that replaces a dead one takes over its part.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterator

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, float("inf"))

# Each row holds its labels as padded text, then doubles: a count for each bucket, and the total seconds.
_LABEL_BYTES = 144
_ROW_BYTES = _LABEL_BYTES + 8 * (len(BOUNDS) + 1)
_PART_BYTES = 2048 * _ROW_BYTES  # several times the rows needed for every route and status


class Timings:
    def __init__(self, parts: int = 1) -> None:
        self.parts = parts
        self._memory = memoryview(mmap.mmap(-1, parts * _PART_BYTES))
        self.write_to(0)

    def write_to(self, part: int | None) -> None:
        """Choose which part of the shared memory this process writes to. With None, the process records nothing."""
        self._part = part
        self._own = {} if part is None else dict(self._rows(part))

    def observe(self, labels: tuple[str, ...], seconds: float) -> None:
        if row := self._own.get(labels) or self._new_row(labels):
            row[bisect_left(BOUNDS, seconds)] += 1
            row[-1] += seconds

    def totals(self) -> dict[tuple[str, ...], list[float]]:
        """Return each label set's bucket counts and total seconds, summed over the workers."""
        totals: dict[tuple[str, ...], list[float]] = {}
        for part in range(self.parts):
            for labels, row in self._rows(part):
                totals[labels] = [a + b for a, b in zip(row, totals.get(labels, [0] * len(row)), strict=True)]
        return totals

    def _new_row(self, labels: tuple[str, ...]) -> "memoryview[float] | None":
        text, offset = "\n".join(labels).encode(), len(self._own) * _ROW_BYTES
        if self._part is None or offset >= _PART_BYTES or len(text) > _LABEL_BYTES:
            return None
        start = self._part * _PART_BYTES + offset
        self._own[labels] = row = self._numbers(start)
        self._memory[start + 1 : start + len(text)] = text[1:]
        self._memory[start] = text[0]  # Write the first byte last, since it tells readers that the row is complete.
        return row

    def _rows(self, part: int) -> Iterator[tuple[tuple[str, ...], "memoryview[float]"]]:
        for start in range(part * _PART_BYTES, (part + 1) * _PART_BYTES, _ROW_BYTES):
            if not self._memory[start]:
                return
            text = bytes(self._memory[start : start + _LABEL_BYTES]).rstrip(b"\0").decode()
            yield tuple(text.split("\n")), self._numbers(start)

    def _numbers(self, start: int) -> "memoryview[float]":
        return self._memory[start + _LABEL_BYTES : start + _ROW_BYTES].cast("d")
