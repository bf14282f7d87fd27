import pytest

from fairdeal.engine import State, read_deal
from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory
from fairdeal.solver.search import solve
from fairdeal.transcripts.reading import read_history
from tests.records.samples import audit_text
from tests.transcripts.others import KPAT_RULES, kpat_save, kpat_state

GOLF = ["AC-waste", "draw", "4H-waste", "5D-waste", "6S-waste", "draw"]
YUKON = ["6H-t2", "AS-t7", "8D-t6", "TC-t7", "5H-t6", "AS-t2", "7S-t2", "4H-t6", "AH-fh", "2H-fh"]
SAVE = kpat_save("golf", 2, GOLF)


@pytest.mark.parametrize(("variant", "number", "moves"), [("golf", 2, GOLF), ("yukon", 1, YUKON)])
def test_a_save_gives_its_deal_rules_and_moves(variant, number, moves):
    history, rules = read_history(kpat_save(variant, number, moves).encode()), KPAT_RULES[variant]
    assert (history.rules.options, history.deal) == (rules.options, read_deal(rules, {"kpat": number}))
    assert [(action.text, action.line) for action in history.actions] == list(zip(moves, range(4, 99), strict=False))


@pytest.mark.parametrize("current", [0, 4, 6])
def test_the_states_after_the_current_one_were_undone(current):
    assert audit_text(kpat_save("golf", 2, GOLF, current=current)).played == GOLF[:current]


def test_a_state_may_hold_several_moves_or_only_turn_a_card():
    assert audit_text(kpat_save("golf", 2, [" ".join(GOLF)])).played == GOLF
    turn = kpat_state(("store3", 2, "3H"))
    audit = audit_text(kpat_save("yukon", 1, ["6H-t2", "AS-t7"], then=[turn, kpat_state()]))
    assert (audit.valid, audit.checked) == (True, 2)
    assert audit_text(kpat_save("yukon", 1, [*YUKON[:8], "AH-f 2H-f"])).played == YUKON


def test_the_stock_that_kpat_tidies_away_after_a_win_is_no_move():
    rules = KPAT_RULES["golf"]
    for number in range(1, 99):
        state = State.deal(rules, read_deal(rules, {"kpat": number}))
        solution = solve(rules, state.position)
        if solution.verdict == "winnable" and (draws := solution.line.count("draw")) < 16:
            break
    tidied = kpat_state(("waste", 36 + draws, state.position["stock"].down[15 - draws]))
    audit = audit_text(kpat_save("golf", number, solution.line, then=[tidied]))
    assert (audit.valid, audit.state.status, audit.played) == (True, "won", solution.line)


@pytest.mark.parametrize(
    ("moves", "run", "words"),
    [
        (YUKON, ("store0", 1, "2H"), "2H is on its foundation, and stays there"),
        (YUKON[:9], ("target1", 0, "2H"), "No move leaves 2H where"),
        (YUKON[:9], ("target0", 1, "2C"), "2C belongs on the foundation of clubs"),
        ([], ("store0", 1, "6H"), "6H cannot go on JD"),
        ([], ("store0", 1, "2D"), "2D is not face up"),
        ([], ("store0", 1, "TC"), "No move leaves 9C where"),
        ([], ("store1", 9, "6H"), "No move leaves 6H where"),
    ],
)
def test_a_move_that_the_rules_forbid_fails_at_its_state(moves, run, words):
    failure = audit_text(kpat_save("yukon", 1, moves, then=[kpat_state(run)])).failure
    assert (failure.line, failure.code) == (4 + len(moves), "illegal_move")
    assert words in failure.detail


def test_a_draw_must_be_of_the_next_card():
    assert not audit_text(kpat_save("golf", 2, [], then=[kpat_state(("waste", 1, "JH"))])).valid


ENTITIES = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SAVE.replace('"golf"', '"klondike"'), "KPat save of 'klondike'. Only golf and yukon"),
        ('<?xml version="1.0"?>\n<!DOCTYPE kpat>\n<dealer id="12" number="2"/>', "older kind of save, which holds no"),
        ('<?xml version="1.0"?><svg/>', "no KPat save: it has 'svg'"),
        (f'<!DOCTYPE a [<!ENTITY e0 "a">{ENTITIES}]><kpat-game game-type="&e9;"/>', "DOCTYPE or entities"),
        ('<!DOCTYPE a SYSTEM "saves.dtd"><kpat-game/>', "DOCTYPE or entities"),
        ('<kpat-game game-type="&e9;"/>', "undefined entity"),
        ("<kpat-game>" + "<state>" * 100_000, "'state' out of place"),
        ("<kpat-game><state><move position='0'><card suit='clubs' rank='ace'><card/>", "'card' out of place"),
        ("\n\n" + SAVE[:-20], "Line 11: The XML breaks"),
        ('<kpat-game game-type="golf"/>', "holds no state"),
        (SAVE.replace('"stack6"', '"cell"'), "Line 3: KPat's golf has no pile 'cell'"),
        (SAVE.replace('"queen"', '"knight"'), "Line 3: The 'knight' of 'diamonds' is not a card"),
        (SAVE.replace('position="0"', 'position="-1"'), "Line 3: '-1' is not a position"),
        (SAVE.replace('"queen"', '"king"', 1), "Line 3: t1 holds 4 cards"),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_is_told_why(text, words):
    with pytest.raises(UnreadableHistory, match=words):
        read_history(text.encode())


def test_states_count_against_the_limit_on_actions():
    with pytest.raises(TooManyActions):
        read_history(kpat_save("golf", 2, [], then=["<state/>"] * (MAX_ACTIONS + 1)).encode())
