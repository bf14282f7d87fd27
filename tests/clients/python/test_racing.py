import re
import signal

from rich.cells import cell_len


def test_two_players_race_two_rounds_and_a_rematch(new_terminal):
    first, second = new_terminal(), new_terminal()
    first.run("signup", "Ada")
    second.run("signup", "Bob")
    ada = first.start("host", "golf", "--rounds", "2", "--public")
    ada.expect("Waiting")
    match_id = re.search(r" join (\S+)", ada.output)[1]
    assert match_id in second.run("join")

    bob = second.start("join", match_id)
    for player in (ada, bob):
        player.expect("match round 1")
        player.expect("Total")
    ada.type("resign", "next", "resign", "next")
    ada.expect("match round 2")
    ada.expect("Waiting")
    bob.type("d", "resign")
    bob.expect("for the next round")
    assert re.search(r"Ada +70 +done", bob.output.split("> resign")[0])
    bob.type("next", "resign")
    for player in (ada, bob):
        player.expect("Ada took the match")

    for player in (ada, bob):
        player.type("rematch")
    for player in (ada, bob):
        player.expect("match round 1")
        assert player.end() == 0
    rematch_id = first.client().get_match(match_id)["rematch_id"]
    assert first.games()[0]["match_id"] == second.games()[0]["match_id"] == rematch_id


def test_a_host_can_stop_waiting_and_start_with_those_who_came(terminal, client):
    host = terminal.start("host", "yukon", "--players", "4")
    host.expect("Waiting")
    match_id = client.join_match(re.search(r" join (\S+)", host.output)[1])["id"]
    host.expect("Ctrl-C, then start")
    host.process.send_signal(signal.SIGINT)
    host.expect("Stopped waiting")
    host.type("", "start", "standings", "leave")
    host.expect("2 of 4 seats")
    host.expect("match round 1")
    host.expect("Scores")
    host.expect("You have left")
    assert host.end() == 0
    assert {row["player"]["name"] for row in client.get_match(match_id)["standings"] if not row["left"]} == {"Ada"}


def test_with_no_arguments_it_goes_on_to_the_next_round(terminal, client):
    match_id = client.create_match("golf", rounds=2)["id"]
    terminal.run("signup")
    terminal.client().join_match(match_id)
    client.start_match(match_id)
    terminal.run("next", typed=["resign"])
    assert "match round 2" in terminal.run()


def test_a_crowded_match_with_long_names_fits_the_screen_and_shows_the_player(terminal, client, sign_up):
    match_id = client.create_match("yukon", max_players=20)["id"]
    for _ in range(18):
        sign_up("長い名前" * 10).join_match(match_id)
    terminal.run("signup", "Last")
    terminal.client().join_match(match_id)
    client.start_match(match_id)
    lines = terminal.run("next").strip().splitlines()
    assert len(lines) <= 24
    assert max(map(cell_len, lines)) <= 80
    assert any("fc" in line and "Total" in line for line in lines)
    assert any("*Last" in line for line in lines)
