"""Golf players, honest and not, and what a review makes of their games."""

from collections.abc import Iterator, Sequence

from benchmarks.simple_players import longest_run
from benchmarks.trials import Row
from fairdeal.engine import Deal, State, rules_for
from fairdeal.solver.golf.adviser import Planner, judge
from fairdeal.solver.search import solve
from fairdeal.solver.view import view_of

GOLF = rules_for("golf")
HONEST = ("adviser", "longest run")
SCOUTS = ("line follower", "careful scout")


def adviser(state: State) -> State:
    planner = Planner(state.rules)
    while state.status == "playing":
        state = state.move(str(planner.best_move(view_of(state.position))))
    return state


def line_follower(state: State) -> State:
    """Knows the deal, and plays the solver's line."""
    for move in solve(state.rules, state.position).line:
        state = state.move(move)
    return state


def careful_scout(state: State) -> State:
    """Knows the deal, and plays the move that the adviser likes best among those that keep the best score."""
    planner, solution = Planner(state.rules), solve(state.rules, state.position)
    best_score, line = solution.best_score, solution.line
    while line:
        has_choice = len(state.legal_moves()) > 1
        for move in map(str, planner.rate(view_of(state.position))) if has_choice else ():
            if move == line[0]:
                break
            if (instead := solve(state.rules, state.move(move).position)).best_score == best_score:
                line = [move, *instead.line]
                break
        state, line = state.move(line[0]), line[1:]
    return state


PLAYERS = dict(zip(HONEST + SCOUTS, (adviser, longest_run, line_follower, careful_scout), strict=True))


def steps_to(end: State) -> Iterator[tuple[State, str]]:
    """Each state on the way to the end of a game, and the move made there."""
    if end.before_move:
        yield from steps_to(end.before_move)
        yield end.before_move, end.action


def luck_of(end: State) -> float:
    """As a review gives it. A forced move costs nothing, so it is not judged."""
    steps = [(state, move) for state, move in steps_to(end) if not state.move_count or len(state.legal_moves()) > 1]
    judged = judge(end.rules, [view_of(state.position) for state, _ in steps], [move for _, move in steps])
    return round(judged[0].expected_score + sum(judgement.cost for judgement in judged) - end.score, 2)


def play_deal(deal: Deal, players: Sequence[str]) -> Row:
    """The best score, and each player's score and luck."""
    start = State.deal(GOLF, deal)
    ends = {name: PLAYERS[name](start) for name in players}
    return {
        "best": solve(GOLF, start.position).best_score,
        "scores": {name: end.score for name, end in ends.items()},
        "luck": {name: luck_of(end) for name, end in ends.items()},
    }
