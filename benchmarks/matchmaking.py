"""How soon ratings order players of known strength, and how near in rating and how soon they find opponents.

Real games of Golf decide the matches, and the service's own terms and arithmetic pair and rate them. Only the clock
and the queue are simulated. Everything is seeded, so the figures are the same on any machine.
"""

import heapq
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from benchmarks.simple_players import after_longest_run
from fairdeal.common.times import DAY, MINUTE, SECOND
from fairdeal.competition.matchmaking.queue import RATED_PER_PAIR_PER_DAY, may_meet, quick_settings
from fairdeal.competition.ratings.store import Skill, after_match
from fairdeal.engine import State, rules_for

GOLF = rules_for("golf")
TERMS = quick_settings(GOLF)
LEVELS, DEALS = 5, 1000
ASK_EVERY, MEAN_REST = 2 * SECOND, 10 * MINUTE
CHECKPOINTS = (5, 10, 20, 50, 100, 200)
RUNS_BY_PLAYERS = {10: 50, 100: 5, 1000: 1}


def score(deal: int, level: int) -> int:
    """At the top level a player always sees the longest run. Lower down, ever more moves are any legal one."""
    state, random = State.deal(GOLF, {"seed": f"ratings-{deal}"}), Random(deal * LEVELS + level)
    while state.status == "playing":
        if random.random() >= level / (LEVELS - 1):
            state = state.move(str(random.choice(state.legal_moves())))
        elif (state := after_longest_run(state)).status == "playing":
            state = state.move("draw")
    return state.score


@dataclass
class Player:
    level: int
    skill: Skill = field(default_factory=Skill)


class Club:
    """Players who each ask for a match, play it for its whole time, rest, and ask again."""

    def __init__(self, size: int, scores: list[list[int]], random: Random) -> None:
        self.players = [Player(number % LEVELS) for number in range(size)]
        self.rated, self.gaps, self.waits = 0, [], []
        self._scores, self._random = scores, random
        self._asks = sorted((self._rest(), number) for number in range(size))
        self._waiting_since: dict[int, float] = {}
        self._back_at: dict[int, float] = {}
        self._meetings: defaultdict[frozenset[int], list[float]] = defaultdict(list)

    def play_until(self, matches_each: int) -> None:
        while 2 * self.rated < matches_each * len(self.players):
            now, seeker = heapq.heappop(self._asks)
            if seeker not in self._back_at:
                self._ask(seeker, now)
            heapq.heappush(self._asks, (self._back_at.pop(seeker, now + ASK_EVERY), seeker))

    def ordered(self, levels_apart: int) -> float:
        """The share of pairs of players so far apart whose ratings are the right way round."""
        pairs = combinations(sorted(self.players, key=lambda player: player.level), 2)
        return statistics.fmean(
            weak.skill.rating < strong.skill.rating
            for weak, strong in pairs
            if strong.level - weak.level == levels_apart
        )

    def _ask(self, seeker: int, now: float) -> None:
        since, own = self._waiting_since.setdefault(seeker, now), self.players[seeker].skill.rating
        others = [
            (abs(self.players[other].skill.rating - own), began, other)
            for other, began in self._waiting_since.items()
            if other != seeker
        ]
        if near := [(gap, began, other) for gap, began, other in others if may_meet(gap, now - min(since, began))]:
            gap, _, opponent = min(near)
            self.gaps.append(gap)
            for number in (seeker, opponent):
                self.waits.append((now - self._waiting_since.pop(number)) / SECOND)
                self._back_at[number] = now + TERMS["time_limit_s"] * SECOND + self._rest()
            meetings = self._meetings[frozenset((seeker, opponent))]
            if sum(then > now - DAY for then in meetings[-RATED_PER_PAIR_PER_DAY:]) < RATED_PER_PAIR_PER_DAY:
                meetings.append(now)
                self._rate(self.players[seeker], self.players[opponent])

    def _rate(self, *pair: Player) -> None:
        deals = self._random.sample(self._scores, TERMS["rounds"])
        # Equal totals go to the quicker player, who is as likely to be either.
        first, second = sorted(pair, key=lambda one: (sum(deal[one.level] for deal in deals), self._random.random()))
        first.skill, second.skill = after_match([first.skill, second.skill], ranks=[1, 2])
        self.rated += 1

    def _rest(self) -> float:
        return self._random.expovariate(1 / MEAN_REST)


def describe_levels(scores: list[list[int]]) -> None:
    print("Mean score by level:", *(f"{statistics.fmean(column):.1f}" for column in zip(*scores, strict=True)))
    random = Random(0)
    for apart in (1, 2, LEVELS - 1):
        signs = Counter()
        for _ in range(100_000):
            level, deals = random.randrange(LEVELS - apart), random.sample(scores, TERMS["rounds"])
            lead = sum(deal[level] - deal[level + apart] for deal in deals)
            signs[(lead > 0) - (lead < 0)] += 1
        print(f"  {apart} apart, the stronger wins {(signs[1] + signs[0] / 2) / signs.total():.0%} of matches")


def simulate(size: int, runs: int, scores: list[list[int]]) -> None:
    clubs = [Club(size, scores, Random(run)) for run in range(runs)]
    print(f"{size:,} players. Pairs in the right order, 1 level apart, 2, and {LEVELS - 1}:")
    for matches_each in CHECKPOINTS:
        for club in clubs:
            club.play_until(matches_each)
        shares = (statistics.fmean(club.ordered(apart) for club in clubs) for apart in (1, 2, LEVELS - 1))
        print(f"  after {matches_each:>3} rated matches each:", *(f"{share:>5.0%}" for share in shares))
    for what, values in (
        ("gap in rating", [club.gaps for club in clubs]),
        ("wait in s", [club.waits for club in clubs]),
    ):
        cuts = statistics.quantiles([value for run in values for value in run], n=20)
        print(f"  {what}: median {cuts[9]:.1f}, p95 {cuts[-1]:.1f}", flush=True)


if __name__ == "__main__":
    table = [[score(deal, level) for level in range(LEVELS)] for deal in range(DEALS)]
    describe_levels(table)
    for players, repeats in RUNS_BY_PLAYERS.items():
        simulate(players, repeats, table)
