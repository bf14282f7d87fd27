from fairdeal.engine import Effect, State, replay, rules_for
from tests.engine.tables import cards, listed, reason, refusal, yukon

NO_SPARE_MOVE = {"t6": "", "t7": ""}


def built_to(rank, **others):
    ranks = "A23456789TJQK"
    return {
        f"f{suit}": " ".join(r + suit.upper() for r in ranks[: ranks.index(others.get(suit, rank)) + 1])
        for suit in "cdhs"
    }


def test_the_deal():
    state = State.deal(rules_for("yukon", {"auto_aces": False}), {"seed": "hello"})
    sizes = [(len(down), len(up)) for down, up in state.position.values()]
    assert sizes == [(0, 1), *((hidden, 5) for hidden in range(1, 7))] + [(0, 0)] * 4


def test_rule_1_a_card_moves_with_all_that_lies_on_it():
    state = yukon(t1="2C 8H 3S KD", t2="9S").move("8H-t2")
    assert (cards(state, "t1"), cards(state, "t2")) == ("2C", "9S 8H 3S KD")


def test_rule_1_needs_the_other_colour_one_rank_higher_in_another_column():
    state = yukon(t1="8H 9C", t2="9D", t3="TS")
    assert str(refusal(state, "8H-t2")) == "8H cannot go on 9D: both are red."
    assert str(refusal(state, "8H-t3")) == "8H cannot go on TS, which takes a nine."
    assert [reason(state, f"8H-{pile}") for pile in ("t2", "t3", "t1")] == ["wrong_colour", "wrong_rank", "wrong_pile"]


def test_rule_2_only_a_king_fills_an_empty_column():
    state = yukon(t1="2C KH 3S", t2="QS", t3="KC 4D")
    assert reason(state, "QS-t4") == "king_only"
    assert cards(state.move("KH-t4"), "t4") == "KH 3S"
    assert cards(state.move("KC-t5"), "t5") == "KC 4D"


def test_rule_3_foundations_are_built_by_suit_from_the_ace():
    state = yukon(fh="AH", fs="AS", t1="2H", t2="3H", t3="2S 9D")
    assert cards(state.move("2H-fh").move("3H-fh"), "fh") == "AH 2H 3H"
    assert [reason(state, move) for move in ("3H-fh", "2H-fs", "2S-fs")] == ["wrong_rank", "wrong_suit", "card_covered"]


def test_rule_4_a_card_stays_on_its_foundation():
    state = yukon(fh="AH 2H", t1="3S")
    assert reason(state, "2H-t1") == reason(state, "AH") == "foundation_is_final"


def test_rule_5_an_uncovered_card_is_turned_up():
    state = yukon(t1="4D 5D | 8H", t2="9S").move("8H-t2")
    assert state.position["t1"] == (("4D",), ("5D",))
    assert state.effects[1:] == (Effect("turn", ("5D",), "t1", "t1"),)


def test_rule_6_an_uncovered_ace_goes_up_by_itself():
    state = yukon(t1="5D AC | AH 8H", t2="9S").move("8H-t2")
    assert [(effect.kind, *effect.cards, effect.target) for effect in state.effects] == [
        ("move", "8H", "t2"),
        ("move", "AH", "fh"),
        ("turn", "AC", "t1"),
        ("move", "AC", "fc"),
        ("turn", "5D", "t1"),
    ]
    assert (state.move_count, state.score) == (1, 50)


def test_rule_6_nothing_is_built_on_an_ace():
    state = yukon({"auto_aces": False}, t1="AH", t2="KS", t3="2S")
    assert str(refusal(state, "KS-t1")) == str(refusal(state, "2S-t1")) == "Nothing is built on an ace in the tableau."


def test_aces_uncovered_by_the_deal_go_up_leftmost_first():
    states = (State.deal(rules_for("yukon"), {"pysol": str(number)}) for number in range(1, 200))
    columns = [[effect.source for effect in state.effects] for state in states]
    assert any(len(set(sources)) > 1 for sources in columns)
    assert all(sources == sorted(sources) for sources in columns)


def test_without_auto_aces_an_ace_waits():
    state = yukon({"auto_aces": False}, t1="AH 8H", t2="9S").move("8H-t2")
    assert cards(state, "t1") == "AH"
    assert "AH-fh" in listed(state)


def test_there_is_no_stock_or_waste():
    state = yukon(t1="8H")
    assert (reason(state, "draw"), reason(state, "8H-waste")) == ("stock_empty", "wrong_pile")


def test_it_is_lost_when_only_a_whole_column_can_shift():
    state = yukon(t1="KH 3S", t2="2C | 9D", **NO_SPARE_MOVE)
    assert (state.status, listed(state), state.rules.is_stalled(state.position)) == ("lost", set(), False)
    assert yukon(t1="4C | KH 3S", t2="2C | 9D", **NO_SPARE_MOVE).status == "playing"


def test_it_is_stalled_when_moves_only_go_round():
    state = yukon(t1="2C | 9S 8H", t2="3C | 9C", **NO_SPARE_MOVE)
    assert (state.status, state.rules.is_stalled(state.position)) == ("playing", True)


def test_it_is_not_stalled_when_progress_lies_some_moves_away():
    turning = yukon(t1="2C | 9S 8H", t2="3C | 9C", t3="4C | 8D", **NO_SPARE_MOVE)
    assert not turning.rules.is_stalled(turning.position)
    deep = yukon(t1="2C | 5H 9S 8H", t2="3C | 9C", t3="4C | QC 5D 8D", t4="6C | 4S", **NO_SPARE_MOVE)
    assert "4S-t3" not in listed(deep)
    assert not deep.rules.is_stalled(deep.position)


def test_a_stall_with_too_many_arrangements_to_search_is_proved_all_the_same():
    moves = "TS-t6 6S-t7 9H-t7 JC-t6 3D-t5 JH-t3 8C-t2 8C-t7 QD-t5"
    *_, state = replay(rules_for("yukon"), {"pysol": "94"}, moves.split())
    assert state.rules.is_stalled(state.position)


def test_a_stall_in_which_no_card_is_plainly_out_of_reach_is_found_by_trying_the_moves():
    state = yukon(
        t1="JC",
        t2="9S | 6C AC 6H 8H 9C 8D 5C",
        t3="QS 7H | TC 6S 8C 9H",
        t4="6D TD 4H | JS",
        t5="4D 3S JD | 4S 3H 2S",
        t6="AS 2C TH QD KC | QH 9D 2H TS 8S 7D 5H 4C KD",
        t7="5S QC KH 2D 3C KS | 7S 5D JH 7C 3D",
        fd="AD",
        fh="AH",
    )
    assert state.rules.is_stalled(state.position)


def test_stalled_is_false_when_the_search_runs_out():
    # The moves only go round, but through 528 arrangements, and no card is plainly out of reach.
    state = yukon(
        t1="6H 7S 7H KH TD 3D",
        t2="AC 8H KS JC",
        t3="5C | QH 6C 9S 8C 9H",
        t4="2D 2H 3S | 8D 6D",
        t5="5S | QD KC JS 2C",
        t6="2S 9C TH | 6S 4D TS 8S 7D 5H 4C 4H KD",
        t7="5D AS 4S 9D JH JD | 3C QC QS 7C TC 3H",
        fd="AD",
        fh="AH",
    )
    assert not state.rules.is_stalled(state.position)


def test_finishing_moves_win():
    state = yukon(t1="KS QH", t2="KH QS", t3="KD", t4="KC", **built_to("J", c="Q", d="Q"), **NO_SPARE_MOVE)
    for move in state.rules.finishing_moves(state.position):
        state = state.move(str(move))
    assert state.status == "won"


def test_there_are_no_finishing_moves_with_a_card_face_down_or_in_the_way():
    for column in ("KS | QS", "QS KS"):
        state = yukon(t1=column, **built_to("K", s="J"), **NO_SPARE_MOVE)
        assert state.rules.finishing_moves(state.position) is None


def test_finishing_moves_leave_out_an_ace_that_goes_up_by_itself():
    spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    foundations = {**built_to("K", h="Q"), "fs": ""}
    for auto_aces, length in ((True, 13), (False, 14)):
        state = yukon({"auto_aces": auto_aces}, t1=f"{spades} KH", **foundations, **NO_SPARE_MOVE)
        assert len(state.rules.finishing_moves(state.position)) == length
