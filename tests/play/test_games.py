import jwt
import pytest

from fairdeal.records.chain import digest
from tests.support import vectors

HELLO = {"seed": "hello"}


def pile(game, pile_id):
    return next(pile for pile in game["board"]["piles"] if pile["id"] == pile_id)


def test_a_new_game_of_golf(ada):
    response = ada.call("POST", "/v1/games", {"variant": "golf", "deal": HELLO})
    game = response.json()

    assert (response.status_code, response.headers["Location"]) == (201, f"../v1/games/{game['id']}")
    assert game["player"] == {"id": ada.id, "name": "Ada"}
    assert game["options"] == {"queens_on_kings": False, "wrap": False}
    assert (game["mode"], game["status"], game["version"], game["score"]) == ("casual", "playing", 0, 35)
    assert (game["sealed"], game["deal"], game["deadline"]) == (False, HELLO, None)
    assert game["commitment"] == vectors.load("seeds")[0]["commitment"]
    assert pile(game, "stock") == {"id": "stock", "kind": "stock", "hidden": 16, "cards": []}
    assert game["board"]["legal_moves"] == [{"move": "draw", "card": None, "from": "stock", "to": "waste"}]
    assert game["board"]["effects"] == [{"seq": 0, "kind": "turn", "cards": ["7D"], "from": "stock", "to": "waste"}]
    assert ada.reread(game) == game


@pytest.mark.parametrize("variant", ["golf", "yukon"])
def test_a_game_is_played_to_a_win(ada, variant):
    deal, moves = vectors.won_game(variant)
    game = ada.move_each(ada.deal(variant, deal=deal), moves)

    assert (game["status"], game["score"], game["move_count"]) == ("won", 0, len(moves))
    assert game["finished_at"] >= game["created_at"]
    assert (game["board"]["legal_moves"], game["board"]["can_undo"]) == ([], False)
    assert ada.refused_move(game, "draw")["code"] == "game_over"
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": game["version"]}) == "game_over"


def test_finishing_moves_win_in_one_batch(ada):
    deal, moves = vectors.won_game("yukon")
    game, line = ada.deal("yukon", deal=deal), iter(moves)
    while game["board"]["finishing_moves"] is None:
        game = ada.move(game, next(line))
    assert ada.move(game, *game["board"]["finishing_moves"])["status"] == "won"


def test_the_server_picks_a_seed_too_long_to_search_for(ada):
    first, second = (ada.deal()["deal"]["seed"] for _ in range(2))
    assert first != second
    assert len(bytes.fromhex(first)) == 16


def test_every_kind_of_deal_comes_back_in_its_stored_form(ada):
    layout = vectors.load("seeds")[0]["layout"]
    typed = {name: [card.lower().replace("t", "10") for card in cards] for name, cards in layout.items()}
    assert ada.deal(deal={"layout": typed})["deal"] == {"layout": layout}
    assert ada.deal(deal={"seed": 42, "pysol": None, "layout": None})["deal"] == {"seed": "42"}
    assert ada.deal(deal={"pysol": 24})["deal"] == {"pysol": "24"}


@pytest.mark.parametrize(
    ("request_body", "field"),
    [
        ({}, "variant"),
        ({"variant": "spider"}, "variant"),
        ({"variant": "golf", "colour": "red"}, "colour"),
        ({"variant": "golf", "options": {"auto_aces": True}}, "options.auto_aces"),
        ({"variant": "golf", "options": {"wrap": 1}}, "options.wrap"),
        ({"variant": "golf", "winnable": "yes"}, "winnable"),
        ({"variant": "golf", "deal": {}}, "deal"),
        ({"variant": "golf", "deal": "hello"}, "deal"),
        ({"variant": "golf", "deal": {"sead": "x"}}, "deal.sead"),
        ({"variant": "golf", "deal": {"pysol": 2**53}}, "deal.pysol"),
        ({"variant": "golf", "deal": {"layout": {"t1": ["AS"]}}}, "deal.layout.t1"),
        ({"variant": "golf", "deal": HELLO, "mode": "ranked"}, "deal"),
        ({"variant": "golf", "deal": HELLO, "winnable": True}, "winnable"),
    ],
)
def test_a_bad_request_for_a_game_names_its_field(ada, request_body, field):
    problem = ada.problem("POST", "/v1/games", request_body)
    assert (problem["code"], [error["field"] for error in problem["errors"]]) == ("invalid_request", [field])


def test_a_batch_gives_all_its_effects_and_a_read_only_the_newest(ada):
    game = ada.move(ada.deal(deal=HELLO), "draw", "2h", "AC to w")
    assert [(effect["seq"], effect["cards"]) for effect in game["board"]["effects"]] == [
        (1, ["3H"]),
        (2, ["2H"]),
        (3, ["AC"]),
    ]
    assert ada.reread(game)["board"]["effects"] == game["board"]["effects"][-1:]


@pytest.mark.parametrize(
    ("bad", "code", "reason"),
    [("9S", "illegal_move", "wrong_rank"), ("xyzzy", "unreadable_move", None), ("undo", "unreadable_move", None)],
)
def test_a_batch_is_all_or_nothing(ada, bad, code, reason):
    game = ada.deal(deal=HELLO)
    problem = ada.refused_move(game, "draw", "2H", bad)
    assert (problem["code"], problem["index"], problem["reason"]) == (code, 2, reason)
    assert ada.reread(game) == game


def test_a_batch_may_not_run_past_the_end(ada):
    deal, moves = vectors.won_game("golf")
    game = ada.deal(deal=deal)
    problem = ada.refused_move(game, *moves, "draw")
    assert (problem["code"], problem["index"]) == ("game_over", len(moves))
    assert ada.reread(game) == game


def test_only_the_owner_plays(api, ada, bob):
    game = ada.deal()
    for path, body in (("moves", {"version": 9, "moves": ["draw"]}), ("undo", {"version": 9}), ("resign", None)):
        assert bob.refusal("POST", f"/v1/games/{game['id']}/{path}", body) == "forbidden"
        assert api.refusal("POST", f"/v1/games/{game['id']}/{path}", body) == "unauthorized"
        assert ada.refusal("POST", f"/v1/games/nothing/{path}", body) == "not_found"
    assert api.reread(game) == game


def test_undo_takes_back_moves_and_lengthens_the_log(ada):
    start = ada.deal(deal=HELLO)
    game = ada.undo(ada.undo(ada.move(start, "draw", "2H")))

    assert (game["version"], game["move_count"], game["board"]["effects"]) == (4, 0, [])
    assert game["board"]["piles"] == start["board"]["piles"]
    assert not game["board"]["can_undo"]
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": 4}) == "nothing_to_undo"


def test_undo_reopens_a_lost_game(ada):
    lost = ada.play_out(ada.deal(deal={"pysol": 1}))
    assert (lost["status"], lost["board"]["can_undo"]) == ("lost", True)
    assert ada.resign(lost) == ada.reread(lost) == lost
    reopened = ada.undo(lost)
    assert (reopened["status"], reopened["finished_at"]) == ("playing", None)


def test_resigning_keeps_the_score_and_is_final(ada):
    game = ada.resign(ada.move(ada.deal(deal=HELLO), "draw", "2H"))
    assert (game["status"], game["score"], game["version"], game["move_count"]) == ("resigned", 34, 3, 2)
    assert ada.resign(game) == game
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": 3}) == "game_over"


def test_every_older_version_can_be_read_as_it_stood(api, ada):
    seen = [ada.deal(deal=HELLO)]
    for act in (lambda g: ada.move(g, "draw"), lambda g: ada.move(g, "2H"), ada.undo, ada.undo, ada.resign):
        seen.append(act(seen[-1]))
    path = f"/v1/games/{seen[0]['id']}"

    for game in seen[:-1]:
        assert api.get(path, at=game["version"]) == {**game, "receipt": None}
    assert api.get(path, at=5) == seen[-1]
    assert api.problem("GET", f"{path}?at=6")["errors"][0]["field"] == "at"

    log = api.all_items(f"{path}/moves", limit=2)
    assert [entry["action"] for entry in log] == ["draw", "2H-waste", "undo", "undo", "resign"]
    assert [(entry["hash"], entry["effects"]) for entry in log] == [
        (g["head"], g["board"]["effects"]) for g in seen[1:]
    ]
    assert api.get(f"{path}/moves", after=3)["items"] == log[3:]
    assert api.get(f"{path}/moves", after=99) == {"items": [], "next": None}


def test_each_version_is_chained_and_signed(api, ada):
    start = ada.deal(deal=HELLO)
    game = ada.move(start, "draw")
    record = api.get(f"/v1/games/{game['id']}/record")
    at = record["log"][0]["at"]

    assert start["head"] == digest(record["header"])
    assert game["head"] == digest({"prev": start["head"], "seq": 1, "at": at, "action": "draw"})
    keys = jwt.PyJWKSet.from_dict(api.get("/v1/keys"))
    claims = jwt.decode(game["receipt"], keys[jwt.get_unverified_header(game["receipt"])["kid"]], ["EdDSA"])
    assert claims.pop("state")
    assert claims == {"game_id": game["id"], "version": 1, "head": game["head"], "status": "playing", "score": 35}


def test_times_in_a_log_never_go_backwards(site, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.deal()
    site.set_clock("2027-01-31T09:29:00Z")
    ada.move(game, "draw")
    assert ada.get(f"/v1/games/{game['id']}/moves")["items"][0]["at"] == "2027-01-31T09:30:00.000Z"


def test_a_full_log_takes_only_a_resignation(ada):
    game = ada.deal("yukon", deal={"pysol": 31999})
    first, second = vectors.moves_to_and_fro(game["deal"])
    game = ada.move(game, *first)
    while (room := 5000 - game["version"]) > 500:
        game = ada.move(game, *(second * 500)[:500])
    assert ada.refused_move(game, *(second * 500)[: room + 1])["code"] == "log_full"
    game = ada.move(game, *(second * 500)[:room])

    assert (game["board"]["legal_moves"], game["board"]["can_undo"]) == ([], False)
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": 5000}) == "log_full"
    assert ada.resign(game)["version"] == 5001


def test_an_etag_follows_the_body(api, ada):
    game = ada.deal(mode="ranked")
    path = f"/v1/games/{game['id']}"
    headers = ada.call("GET", path).headers
    known = {"If-None-Match": headers["ETag"]}

    assert (headers["Vary"], headers["Cache-Control"]) == ("Authorization", "private, no-cache")
    assert ada.call("GET", path, headers=known).status_code == 304
    assert api.call("GET", path, headers=known).status_code == 200
    ada.call("PATCH", "/v1/me", {"name": "Countess"})
    assert ada.call("GET", path, headers=known).status_code == 200


def test_variants_list_their_options(api):
    options = {v["id"]: {o["name"]: o["default"] for o in v["options"]} for v in api.all_items("/v1/variants", limit=1)}
    assert options == {"yukon": {"auto_aces": True}, "golf": {"queens_on_kings": False, "wrap": False}}
