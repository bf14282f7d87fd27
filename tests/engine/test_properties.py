from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal.engine import DECK, Pile, Position, Refusal, State, lay_out, moves_that_stand, read_deal, replay
from fairdeal.engine.position import PILE_KINDS
from tests.engine.stalls import random_play
from tests.engine.tables import RULE_SETS

EVERY_MOVE = ["draw", *(f"{card}-{pile}" for card in DECK for pile in PILE_KINDS)]


@st.composite
def played_games(draw):
    """A deal, and its states along a random line with some undos."""
    deal, random = {"seed": str(draw(st.integers(0, 10**6)))}, Random(draw(st.integers()))
    states = [State.deal(draw(st.sampled_from(RULE_SETS)), deal)]
    for _ in range(draw(st.integers(1, 80))):
        state = states[-1]
        actions = [str(move) for move in state.legal_moves()] * 4
        actions += ["undo"] if state.move_count and state.status != "won" else []
        if actions:
            states.append(state.act(random.choice(actions)))
    return deal, states


@given(played_games())
def test_the_52_cards_are_conserved(game):
    for state in game[1]:
        assert sorted(card for down, up in state.position.values() for card in down + up) == sorted(DECK)


@given(played_games())
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    state, accepted = game[1][-1], []
    for move in EVERY_MOVE:
        with suppress(Refusal):
            accepted.append(state.move(move).action)
    assert sorted(accepted) == sorted(map(str, state.legal_moves()))


@settings(max_examples=40)
@given(played_games(), st.randoms(use_true_random=True))
def test_no_refusal_depends_on_where_a_face_down_card_lies(game, random):
    def refusals(state):
        for move in typed:
            try:
                state.move(move)
            except Refusal as refusal:
                yield move, refusal.code, refusal.reason, str(refusal), refusal.params

    state = game[1][-1]
    hidden = [card for down, _ in state.position.values() for card in down]
    typed = [*EVERY_MOVE, *DECK, *(f"{card} on {random.choice(DECK)}" for card in DECK * 4)]
    random.shuffle(hidden)
    shuffled = {name: Pile(tuple(hidden.pop() for _ in down), up) for name, (down, up) in state.position.items()}
    assert list(refusals(state)) == list(refusals(replace(state, position=Position(shuffled))))


@given(played_games())
def test_effects_turn_one_board_into_the_next(game):
    def board(state):
        return {pile: [len(down), list(up)] for pile, (down, up) in state.position.items()}

    for before, after in zip(game[1], game[1][1:], strict=False):
        if after.action == "undo":
            continue
        drawn = board(before)
        for kind, cards, source, target in after.effects:
            if kind == "turn":
                drawn[source][0] -= 1
            else:
                assert tuple(drawn[source][1][-len(cards) :]) == cards
                del drawn[source][1][-len(cards) :]
            drawn[target][1] += cards
        assert drawn == board(after)


@given(played_games())
def test_only_the_moves_that_stand_decide_the_position(game):
    deal, states = game
    moves = [move for _, move in moves_that_stand(state.action for state in states[1:])]
    *_, replayed = replay(states[0].rules, deal, moves)
    assert (replayed.position, replayed.move_count) == (states[-1].position, states[-1].move_count)
    assert Position.decode(replayed.position.encode()) == replayed.position


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_stalled_is_true_only_where_no_line_makes_progress(rules):
    for number in range(1, 13):
        for position, stalled in random_play(rules, number):
            assert stalled or not rules.is_stalled(position)


def test_an_option_replaces_a_sentence_of_its_games_text():
    for rules in RULE_SETS:
        assert all(option.replaces in rules.text for option in rules.known_options)


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_every_kind_of_deal_gives_a_layout_that_deals_the_same(rules):
    for kind in ("seed", *(program for program in ("pysol", "kpat") if getattr(rules, f"{program}_order"))):
        deal = read_deal(rules, {kind: 24})
        state = State.deal(rules, deal)
        assert state == State.deal(rules, read_deal(rules, {"layout": lay_out(rules, deal)}))
        assert state.score <= rules.unplayed_score
