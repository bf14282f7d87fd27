from random import Random

import pytest

from fairdeal.engine import DECK, Pile, Position, State, replay, rules_for
from fairdeal.engine.position import FOUNDATION_OF, TABLEAU
from fairdeal.solver.budget import Budget
from fairdeal.solver.search import solve
from fairdeal.solver.yukon import explore, rivals
from fairdeal.solver.yukon.lines import shorten
from fairdeal.solver.yukon.outlook import outlook
from fairdeal.solver.yukon.tableau import EMPTY_COLUMN, NUMBERS, tableau_of
from tests.solver import reference
from tests.support.vectors import GAMES, load, moves_of

RULES = rules_for("yukon")
both_options = pytest.mark.parametrize(
    "rules", [RULES, rules_for("yukon", {"auto_aces": False})], ids=["auto_aces", "manual_aces"]
)
AMPLE_SECONDS = 60


def is_soon_decided(position):
    """This search stops at a size, which unlike a time is the same on every machine."""
    return explore.find_win(tableau_of(position), Budget(AMPLE_SECONDS), max_tableaus=3000).is_final


def position_of(*columns):
    """A position from columns written as `face down:face up`. Every other card is on its foundation."""
    piles = dict.fromkeys(TABLEAU, Pile())
    for column, text in zip(TABLEAU, columns, strict=False):
        piles[column] = Pile(*(tuple(part.split()) for part in text.split(":")))
    for suit, foundation in FOUNDATION_OF.items():
        piles[foundation] = Pile(up=tuple(card for card in DECK if card[1] == suit and card not in " ".join(columns)))
    return Position(piles)


def assert_ends_on_its_last_gain(states):
    assert all(state.score > states[-1].score for state in states[:-1])


@pytest.mark.slow
def test_nothing_contradicts_kpat():
    decided = 0
    for known in load("yukon-verdicts"):
        position = State.deal(RULES, {"pysol": known["pysol"]}).position
        verdict = solve(RULES, position, AMPLE_SECONDS if is_soon_decided(position) else 0).verdict
        assert {verdict, known["verdict"]} != {"winnable", "unwinnable"}, known
        decided += verdict != "unknown"
    assert decided > 77  # As many as KPat decides.


@both_options
@pytest.mark.parametrize("cards_per_suit", [(4, 4, 4, 4), (5, 2, 3, 5), (13, 0, 12, 1)], ids=str)
def test_endgames_agree_with_exhaustive_search(rules, cards_per_suit):
    random, verdicts = Random(f"{dict(rules.options)}{cards_per_suit}"), set()
    for _ in range(25):
        position = reference.yukon_endgame(rules, random, cards_per_suit)
        solution, best = solve(rules, position, AMPLE_SECONDS), reference.best_score(rules, position)
        assert solution[:2] == ("unwinnable" if best else "winnable", best), position
        assert_ends_on_its_last_gain(reference.play(rules, position, solution.line))
        verdicts.add(solution.verdict)
    assert verdicts == {"winnable", "unwinnable"}


def test_no_position_of_a_game_that_pysolfc_played_is_written_off_too_soon():
    for game in GAMES:
        if game["variant"] == "yukon":
            for state in replay(rules_for("yukon", game["options"]), {"pysol": game["pysol"]}, moves_of(game)):
                assert outlook(tableau_of(state.position)).lowest_score <= game["final"]["score"]


def test_the_outlook_sees_that_a_card_can_never_leave():
    # The jack of hearts hides both queens that take it, and the ten that must be built before it.
    position = position_of("TH QS QC:JH", ":KS QH", ":KC", ":KH")
    assert outlook(tableau_of(position)).lowest_score == 8


def is_proved_lost(position):
    return rivals.is_lost(tableau_of(position), Budget(AMPLE_SECONDS))


@pytest.mark.parametrize("cards_per_suit", [(4, 4, 4, 4), (5, 2, 3, 5), (13, 0, 12, 1)], ids=str)
def test_endgames_that_are_lost_to_rivals_are_lost_to_exhaustive_search(cards_per_suit):
    random = Random(str(cards_per_suit))
    positions = [reference.yukon_endgame(RULES, random, cards_per_suit) for _ in range(600)]
    lost = [each for each in positions if not outlook(tableau_of(each)).lowest_score and is_proved_lost(each)]
    assert len(lost) >= 3
    assert all(reference.best_score(RULES, position) for position in lost)


def test_no_position_on_the_way_to_a_win_is_lost_to_rivals():
    for known in load("yukon-verdicts"):
        if known["verdict"] == "winnable":
            assert not is_proved_lost(State.deal(RULES, {"pysol": known["pysol"]}).position), known
    for game in GAMES:
        if game["variant"] == "yukon" and not game["final"]["score"]:
            states = replay(rules_for("yukon", game["options"]), {"pysol": game["pysol"]}, moves_of(game))
            assert not any(is_proved_lost(state.position) for state in list(states)[::4])


def test_a_deal_with_too_many_tables_to_search_is_proved_lost_to_rivals():
    position = State.deal(RULES, {"pysol": "2227"}).position
    assert is_soon_decided(position)
    assert solve(RULES, position, AMPLE_SECONDS).verdict == "unwinnable"
    assert not rivals.is_lost(tableau_of(position), Budget(0))


def test_a_proof_that_needs_too_many_plays_is_given_up():
    position = State.deal(RULES, {"pysol": "5432"}).position  # Its loss takes 8,153 plays to prove.
    assert not is_soon_decided(position)


def test_a_two_is_not_built_while_an_ace_could_need_it():
    hearts = "AH 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    tableau = tableau_of(position_of(f"2H:{hearts}", f":{spades}"))
    assert (NUMBERS["AH"], NUMBERS["2S"]) in tableau.steps()


def test_a_detour_is_dropped_from_a_line():
    start = tableau_of(position_of("QS:KS", "QC:KC", ":KH JS QH"))
    needed = [(NUMBERS["QH"], NUMBERS["KS"]), (NUMBERS["KS"], EMPTY_COLUMN), (NUMBERS["KC"], EMPTY_COLUMN)]
    detour = [(NUMBERS["QH"], NUMBERS["KC"])]
    assert shorten(start, detour + needed, 0) == needed


@both_options
@pytest.mark.parametrize("number", ["2", "3", "4"])
def test_a_win_never_doubles_back_and_builds_aces_only_if_it_must(rules, number):
    position = State.deal(rules, {"pysol": number}).position
    line = solve(rules, position, AMPLE_SECONDS).line
    states = reference.play(rules, position, line)
    assert states[-1].status == "won"
    assert len({state.position for state in states}) == len(states)
    assert any(move.startswith("A") and "-f" in move for move in line) != rules.options["auto_aces"]


def test_running_out_of_time_proves_nothing():
    solution = solve(RULES, State.deal(RULES, reference.HARD_YUKON_DEAL).position, seconds=0)
    assert solution[:2] == ("unknown", None)


@pytest.mark.parametrize(
    ("deal", "seconds"),
    [(reference.HARD_YUKON_DEAL, 0), ({"pysol": "10"}, AMPLE_SECONDS)],
    ids=["unknown", "unwinnable"],
)
def test_following_lines_that_do_not_win_comes_to_an_end(deal, seconds):
    position, lines = State.deal(RULES, deal).position, 0
    while line := solve(RULES, position, seconds).line:
        states = reference.play(RULES, position, line)
        assert_ends_on_its_last_gain(states)
        position, lines = states[-1].position, lines + 1
    assert lines > 0
