import json
import re
import signal
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import fairdeal_client
from fairdeal.engine import replay, rules_for
from tests.support.vectors import GAMES, moves_of, won_game

CARD = r"\b(10|[2-9TJQKA])[CDHS♣♦♥♠♢♡]"


def test_a_game_of_each_kind_is_won_across_a_killed_server(site, new_terminal):
    server = site.serve(workers=1)
    players = []
    for variant in ("golf", "yukon"):
        deal, moves = won_game(variant)
        terminal = new_terminal(server.url)
        running = terminal.start("new", variant, "--pysol", deal["pysol"])
        running.type(*moves[:20])
        players.append((terminal, running, moves))
    for _, running, _ in players:
        running.expect("20 moves")
    server.kill()
    for _, running, moves in players:
        running.type(*moves[20:], "verify")
        running.expect("Trying again")
    server.start()
    for terminal, running, moves in players:
        running.expect(f"Verified: Won in {len(moves)} moves")
        running.expect("It extends your receipt")
        assert running.end() == 0
        assert [(game["status"], game["version"]) for game in terminal.games()] == [("won", len(moves))]


def test_with_no_arguments_it_deals_and_then_resumes_what_was_last_played(terminal):
    assert "Yukon (casual" in terminal.run()
    (first,) = terminal.games()
    terminal.run("new", "golf", typed=["d, D", "quit", "d"])
    assert "Golf (casual): 35 cards left, 2 moves" in terminal.run()
    terminal.run("resume", first["id"])
    assert first["deal"]["seed"] in terminal.run(typed=["resign"])
    assert "Yukon (casual, auto_aces): 5" in terminal.run()
    assert len(terminal.games()) == terminal.run("games").count("casual") == 3


def test_new_passes_on_its_choices(terminal):
    terminal.run("new", "golf", typed=['new --seed "a b" -o wrap', "new YUKON --ranked --winnable -o auto_aces=off"])
    ranked, seeded, _ = terminal.games()
    assert (seeded["variant"], seeded["deal"], seeded["options"]["wrap"]) == ("golf", {"seed": "a b"}, True)
    assert (ranked["mode"], ranked["winnable"], ranked["options"]) == ("ranked", True, {"auto_aces": False})


def test_hints_moves_undo_and_the_analysis(terminal):
    deal, _ = won_game("golf")
    typed = ["hint", "moves", "rules", "d,d,d", "undo", ",".join("d" * 14), "resign", "analysis"]
    output = terminal.run("new", "golf", "--pysol", deal["pysol"], typed=typed)
    client, (game,) = terminal.client(), terminal.games()
    legal = [each["move"] for each in client.get_game(game["id"], at=0)["board"]["legal_moves"]]
    assert re.search(r"Try (\S+)\. This game can be won", output)[1] in legal
    assert f"> moves\n{'  '.join(legal)}\n" in output
    assert "--option wrap" in output
    assert game["move_count"] == 16
    mistake = client.get_analysis(game["id"])["mistakes"][0]
    assert re.search(rf"{mistake['seq']} +draw +{mistake['better']} +0 -> {mistake['best_after']}", output)


def test_advice_and_the_review_give_the_servers_figures(terminal):
    output = terminal.run("new", "golf", "--pysol", "24", typed=["advice", "d,d,d", "resign", "review"])
    client, (game,) = terminal.client(), terminal.games()
    review = client.get_review(game["id"])
    advice = client.get_advice(client.create_game("golf", deal=game["deal"])["id"])
    assert f"Try {', '.join(advice['line'])}." in output
    assert f"left: {advice['move']} {advice['moves'][0]['expected_score']:.1f}" in output
    assert "Next: review" in output
    said = re.search(
        r"leave (\S+) cards. Your choices cost (\S+), and luck (\w+) (\S+), so you left 35", " ".join(output.split())
    )
    expected, cost, luck = float(said[1]), float(said[2]), float(said[4]) * (1 if said[3] == "saved" else -1)
    assert expected + cost - luck == pytest.approx(35)
    assert (cost, luck) == pytest.approx((review["cost"], review["luck"]), abs=0.11)
    assert re.search(rf"4 +resign +\S+ +{review['moves'][-1]['cost']:.2f}", output)


def test_an_easy_game_of_yukon_has_advice_but_no_review(terminal):
    output = terminal.run("new", "yukon", "--difficulty", "EASY", typed=["advice", "resign", "review"])
    assert terminal.games()[0]["winnable"]
    assert "Try " in output
    assert "Next: analysis" in output
    assert "Yukon has no review" in output


def yukon_until(condition):
    """The arguments that deal a game of the vectors, and its moves up to the first state that meets a condition."""
    rules = rules_for("yukon")
    for game in (game for game in GAMES if game["variant"] == "yukon" and not game["options"]):
        for played, state in enumerate(replay(rules, {"pysol": game["pysol"]}, moves_of(game))):
            if condition(rules, state.position):
                return game["pysol"], moves_of(game)[:played]
    raise AssertionError("no such game")


@pytest.mark.parametrize(
    ("condition", "advice", "command", "status"),
    [
        (lambda rules, position: rules.finishing_moves(position), "type finish", "finish", "won"),
        (lambda rules, position: rules.is_stalled(position), "You can undo or resign", "resign", "resigned"),
    ],
)
def test_it_says_when_a_game_is_as_good_as_over(terminal, condition, advice, command, status):
    number, moves = yukon_until(condition)
    assert advice not in terminal.run("new", "yukon", "--pysol", number)
    terminal.client().play_moves(terminal.games()[0], *moves)
    assert advice in terminal.run(typed=[command])
    assert terminal.games()[0]["status"] == status


def test_a_game_that_moved_on_elsewhere_is_shown_afresh_and_ctrl_c_leaves_quietly(terminal):
    running = terminal.start("new", "golf")
    running.expect("\n> ")
    terminal.client().play_moves(terminal.games()[0], "draw")
    running.type("undo")
    running.expect("1 move")
    running.expect("moved on elsewhere")
    running.expect("> ")
    running.process.send_signal(signal.SIGINT)
    assert running.process.wait(60) == 130
    assert "Traceback" not in running.output


def test_export_and_verify(terminal):
    terminal.run("new", "golf", typed=["d", "export --to early.json", "d", "export", "export --format csv"])
    name = f"fairdeal-{terminal.games()[0]['id']}"
    assert Path(f"{name}.csv").read_text().count("draw") == 2
    assert "Verified" in terminal.run("verify", "--file", f"{name}.json")
    assert "rolled back" in terminal.run("verify", "--file", "early.json", exit_code=1)
    assert "not a JSON record" in terminal.run("verify", "--file", f"{name}.csv", exit_code=1)
    assert "File exists" in terminal.run("export", "--to", "early.json", exit_code=1)
    assert len(json.loads(Path("early.json").read_text())["log"]) == 1


def test_the_daily_ends_on_the_leaderboard_with_a_result_that_names_no_card(terminal, sign_up):
    rival = sign_up("[red]:smile:[/]")
    challenge = rival.get_challenge("yukon")
    rival.resign_game(rival.attempt_challenge(challenge)["id"])
    on_the_day = ("yukon", "--date", challenge["date"])
    terminal.run("signup", "Ada")
    assert " [red]:smile:[/]" in terminal.run("leaderboard", *on_the_day)
    move = re.search(r"such as (\S+),", terminal.run("daily", *on_the_day))[1]
    ending = terminal.run("daily", *on_the_day, typed=[move, "resign"]).split("> resign")[1]
    assert "*Ada" in ending
    assert re.search(rf"Fairdeal Yukon {challenge['date']}: Resigned .*\nRank \d+ of \d+, .* streak 1\n", ending)
    assert not re.search(CARD, ending)
    assert "Daily yukon streak: 1" in terminal.run("stats")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])  # never on the same date
def test_today_is_the_players_own(terminal, zone):
    before = datetime.now(ZoneInfo(zone))
    assert terminal.start("daily", "golf", TZ=zone).end() == 0
    dates = {moment.date().isoformat() for moment in (before, datetime.now(ZoneInfo(zone)))}
    assert terminal.games()[0]["challenge_date"] in dates


BAD_LINES = {
    "zz": "is not a move",
    "new chess": "yukon",
    "new --seed a --pysol 1": "not both",
    "new --pysol x": "--pysol: ",
    "new --kpat 0": "--kpat: ",
    "new --seed a --ranked": "With --ranked the server picks",
    "new --ranked --difficulty easy": "--difficulty: ",
    "new --file absent": "No such file",
    "new -o jokers": "--option jokers: ",
    "host --players 1": "--players: ",
    "host --minutes 99999": "'--minutes'",
    "token --expires soon": "such as 90m",
    "token --expires 9999d": "3660d",
    "login ABC": "12 letters",
    "watch": "Others can follow yours",
    "watch nothing": "No game or match",
    "9": "no column 9",
    "new -o wrap=maybe": "wrap=true",
    "new --nonsense": "No such option",
    'new --seed "open': "quotation mark",
    "new --help": "Usage:",
    "help host": "--rounds",
    "help": "rematch",
    "rules chess": "Choose yukon or golf",
    "resume ..": "not an id",
    "undo": "no move",
    "finish": "cannot finish",
    "analysis": "once it is over",
    "daily --date soon": "Must be a date",
    "next": "no match",
    "host --rounds 99": "--rounds: ",
    "verify --file absent": "No such file",
    "export --to absent/file": "No such file",
    "export --to ~no-such-user/file": "No such file",
    "verify --file a\0b": "control character",
}


def test_a_bad_line_is_explained_and_play_goes_on(terminal):
    replies = terminal.run("new", "golf", typed=[*BAD_LINES, "d"]).split("\n> ")[1:]
    for reply, expected in zip(replies, [*BAD_LINES.values(), "1 move", ""], strict=True):
        assert expected in reply.partition("\n")[2]


def test_no_server_gets_a_clear_message(new_terminal, vacant_url):
    output = new_terminal(vacant_url).run(exit_code=1)
    assert vacant_url in output
    assert "fairdeal serve" in output
    assert "Trying again" not in output
    assert "not an address" in new_terminal("nowhere").run(exit_code=2)


def test_help_works_from_the_shell_and_is_pointed_to(terminal):
    assert "--winnable" in terminal.run("help", "new")
    assert "no command 'nope'" in terminal.run("help", "nope", exit_code=2)
    assert "`help` the commands" in terminal.run(typed=["hlep"])
    assert f"version {fairdeal_client.__version__}" in terminal.run("--version")


def test_the_address_of_the_api_names_the_same_server_and_player(terminal):
    terminal.run("new", "golf")
    assert "Golf (casual" in terminal.run("--server", f"{terminal.url}/v1/")
