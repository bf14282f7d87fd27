"""How long a search may run. All times are CPU seconds, so a busy machine gives the same answers, only later."""

import time

# A deal that is being tried for `winnable` gets far less time than a hint.
# Searches are deterministic, so a deal that was picked as winnable is won again by its first hint and by its analysis.
CANDIDATE_SECONDS = 0.15
SOLVE_SECONDS = 2.0
ANALYSIS_SECONDS = 7.0


class Budget:
    """Some CPU time of the calling thread, counted from now."""

    def __init__(self, seconds: float) -> None:
        self._end = time.thread_time() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - time.thread_time())

    @property
    def is_spent(self) -> bool:
        return not self.seconds_left
