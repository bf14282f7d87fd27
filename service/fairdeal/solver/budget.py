"""How long a search may run. All times are CPU seconds, so a busy machine gives the same answers, only later."""

import time

# A candidate for a winnable deal gets far less search time than a hint. Searches are deterministic, so the longer
# searches of a hint or an analysis find the same win again.
CANDIDATE_SECONDS = 0.15
SOLVE_SECONDS = 2.0
ANALYSIS_SECONDS = 7.0


class Budget:
    """An allowance of CPU time for the calling thread, counted from when the Budget is made."""

    def __init__(self, seconds: float) -> None:
        self._end = time.thread_time() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - time.thread_time())

    @property
    def is_spent(self) -> bool:
        return not self.seconds_left
