"""Written against the library of 1.0.0, and run with it. Prints the id of each game that it plays."""

import sys

from fairdeal_client import Client, Problem


def play_out(client, game):
    while game["status"] == "playing":
        game = client.play_moves(game, game["board"]["legal_moves"][0]["move"])
    print(game["id"])


with Client(sys.argv[1]) as ada, Client(sys.argv[1]) as bob:
    for client in (ada, bob):
        client.token = client.create_player()["token"]

    game = ada.undo_move(ada.play_moves(ada.create_game("golf", winnable=True), "draw"))
    try:
        ada.play_moves(game, "pass")
    except Problem as problem:
        assert problem.code == "unreadable_move"  # noqa: PT017
    game = ada.play_moves(game, *ada.get_hint(game["id"])["line"])
    assert game["status"] == "won"
    ada.verify_record(ada.get_record(game["id"]))
    print(game["id"])

    challenge = ada.get_challenge("golf")
    play_out(ada, ada.attempt_challenge(challenge))
    assert [row["player"]["id"] for row in ada.get_leaderboard(challenge)] == [ada.get_me()["id"]]

    match_id = ada.create_match("golf", public=True)["id"]
    assert bob.join_match(next(bob.list_matches())["id"])["id"] == match_id
    ada.start_match(match_id)
    for client in (ada, bob):
        play_out(client, client.play_round(match_id))
    assert [match["status"] for match in ada.watch_match(match_id)] == ["finished"]
