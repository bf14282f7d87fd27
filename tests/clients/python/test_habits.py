"""What players type without having read the help."""

import re
import signal
from pathlib import Path

from fairdeal_client.terminal import views
from tests.support.vectors import won_game

GOLF = ("new", "golf", "--seed", "hello")


def test_at_a_terminal_resign_asks_and_says_what_it_costs(terminal):
    running = terminal.start("daily", "golf", at_a_terminal=True)
    running.type("resign", "", "resign", "no")
    for _ in range(2):
        running.expect("only attempt")
        running.expect("Not resigned")
    assert terminal.games()[0]["status"] == "playing"
    running.type("resign", "Y", "new --ranked", "resign --yes", "quit")
    assert running.process.wait(60) == 0
    assert [game["status"] for game in terminal.games()] == ["resigned", "resigned"]


def test_at_a_terminal_leaving_a_match_in_play_asks(terminal, client):
    match_id = client.create_match("golf")["id"]
    terminal.run("signup")
    terminal.client().join_match(match_id)
    client.start_match(match_id)
    running = terminal.start("next", at_a_terminal=True)
    running.type("leave", "n", "leave", "y")
    running.expect("scores so far stand")
    running.expect("still in the match")
    running.expect("You have left")


def test_restart_deals_the_same_cards_under_the_same_rules_unless_they_are_secret(terminal):
    terminal.run(*GOLF, "-o", "wrap", typed=["d", "restart"])
    again, first = terminal.games()
    assert (again["deal"], again["options"], again["move_count"]) == (first["deal"], first["options"], 0)
    assert "still secret" in terminal.run("new", "--ranked", typed=["restart"])
    terminal.run(typed=["resign", "restart"])
    again, ranked, *_ = terminal.games()
    assert (again["deal"], again["mode"]) == (ranked["deal"], "casual")


def test_leaving_a_game_that_has_a_deadline_says_so(terminal):
    assert "other game" not in terminal.run(*GOLF, typed=["new --ranked"])
    output = terminal.run(typed=["new"])
    assert f"resume {terminal.games()[1]['id']}" in output


def test_u_undoes_alone_or_among_moves(terminal):
    terminal.run(*GOLF, typed=["d,d,d", "u", "U", "d, u, undo"])
    assert [(game["version"], game["move_count"]) for game in terminal.games()] == [(8, 0)]


def test_golf_is_won_by_the_numbers_of_its_columns(terminal, client):
    deal, moves = won_game("golf")
    game = client.play_moves(client.create_game("golf", deal=deal), *moves)
    sources = [entry["effects"][0]["from"] for entry in client.list_moves(game["id"])]
    terminal.run("new", "golf", "--pysol", deal["pysol"], typed=["d" if s == "stock" else s[1] for s in sources])
    assert [entry["action"] for entry in client.list_moves(terminal.games()[0]["id"])] == moves


def test_a_column_with_no_move_or_several_is_explained(terminal, client):
    board = client.create_game("yukon", deal={"seed": "hello"})["board"]
    terminal.run("new", "yukon", "--seed", "hello")
    for number in range(1, 8):
        legal = [each["move"] for each in board["legal_moves"] if each["from"] == f"t{number}"]
        reply = terminal.run("restart", typed=[f"t{number}"]).split("\n> ")[1]
        assert terminal.games()[0]["version"] == (len(legal) == 1)
        assert (f"more than one move: {', '.join(legal)}." in reply) == (len(legal) > 1)
        assert "is not a move" not in reply


def test_watch_follows_a_game_through_a_loss_taken_back_to_its_end(terminal, client, server):
    game = client.create_game("golf", deal={"seed": "hello"})
    running = terminal.start("watch", f"{server.url}/#/replay/{game['id']}")
    running.expect("0 moves")
    while game["status"] == "playing":
        game = client.play_moves(game, game["board"]["legal_moves"][0]["move"])
    running.expect("Lost with")
    client.resign_game(client.undo_move(game)["id"])
    running.expect("Resigned with")
    assert running.process.wait(60) == 0
    assert not list(terminal.home.glob("*/player.json")), "watching needs no player"


def test_watch_follows_a_match_or_a_sealed_game_until_ctrl_c(terminal, client, sign_up):
    match_id = client.create_match("golf")["id"]
    sign_up("Bob").join_match(match_id)
    client.start_match(match_id)
    game = client.play_round(match_id)
    running = terminal.start("new", "golf")
    for target, shown in ((match_id, "Bob"), (game["id"], "only its score shows")):
        running.type(f"watch {target}")
        running.expect(shown)
        running.expect("Ctrl-C stops")
        running.process.send_signal(signal.SIGINT)
        running.expect("Stopped watching")
    running.type("d")
    running.expect("Golf (casual): 35 cards left, 1 move")


def test_par_is_shared_only_beside_a_count_of_moves(client):
    challenge = client.get_challenge("golf")
    placing = {"rank": 1, "elapsed_ms": 0, "status": "won", "score": 0, "move_count": 48}

    def first_line(challenge, **result):
        return views.shared_result(challenge, {**placing, **result}, streak=1)[0]

    assert first_line(challenge).endswith(f"Won in 48 moves (par {challenge['par']})")
    assert first_line(challenge, status="lost", score=32).endswith("Lost with 32 cards left")
    assert first_line({**challenge, "par": None}).endswith("Won in 48 moves")


def test_a_code_carries_a_player_to_another_device_once(new_terminal):
    first, second, third = (new_terminal() for _ in range(3))
    first.run(*GOLF, typed=["name Ada", "d"])
    code = re.search(r" login (\S+)", first.run("pair"))[1]
    assert "You are Ada." in second.run("login", *code.lower().split("-"))
    assert "1 move" in second.run()
    assert "used or expired" in third.run("login", code, exit_code=1)


def test_a_token_can_be_made_to_expire(terminal):
    terminal.run("token", "--expires", "90m")
    assert [token["expires_at"] is None for token in terminal.client().list_tokens()] == [True, False]


def test_the_deal_of_a_file_or_of_kpat_is_played(terminal):
    terminal.run(*GOLF, "-o", "wrap", typed=["d", "export --to game.csv --format csv", "new yukon"])
    terminal.run("new", "--file", "game.csv", typed=["new --kpat 24"])
    kpat, read, _, first = terminal.games()
    assert [read[field] for field in ("variant", "options", "deal")] == ["golf", first["options"], {"seed": "hello"}]
    assert kpat["deal"] == terminal.client().create_game("golf", deal={"kpat": "24"})["deal"]
    assert "a deal of golf, not yukon" in terminal.run("new", "yukon", "--file", "game.csv", exit_code=2)
    for contents, cause in ((b"shopping list", "odd: This is not a history"), (b" " * 3 * 2**20, "1 MiB")):
        Path("odd").write_bytes(contents)
        assert cause in terminal.run("new", "--file", "odd", exit_code=1)
