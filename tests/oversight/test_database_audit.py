import json

import pytest
from sqlalchemy import insert

from fairdeal.engine import rules_for
from fairdeal.play.games.game import Terms, deal_game
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.store import insert_game
from fairdeal.play.games.tables import games as games_table
from tests.support.challenges import attempt
from tests.support.matches import host
from tests.support.series import host_series, play, put_deal
from tests.support.servers import fairdeal

GAME, ENTRY = "UPDATE games SET {} WHERE id = :id", "UPDATE entries SET {} WHERE game_id = :id AND seq = 1"
EDITS = {
    "move": (ENTRY.format("action = 'AC-waste'"), "broken_chain"),
    "time": (ENTRY.format("at = at + 1"), "broken_chain"),
    "dropped entry": ("DELETE FROM entries WHERE game_id = :id AND seq = 2", "broken_chain"),
    "added entry": (
        "INSERT INTO entries SELECT id, 4, updated_at, 'draw', head FROM games WHERE id = :id",
        "broken_chain",
    ),
    "score": (GAME.format("score = 0"), "result_mismatch"),
    "status": (GAME.format("status = 'won'"), "result_mismatch"),
    "position": (GAME.format("position = replace(position, '6S 2S', '2S 6S')"), "position_mismatch"),
    "owner": (GAME.format("player_id = (SELECT id FROM players WHERE name = 'Bob')"), "broken_chain"),
    "deal": (GAME.format("""deal = '{"seed":"other"}'"""), "commitment_mismatch"),
    "garbled deal": (GAME.format("deal = '{'"), "unreadable"),
    "finish time": (GAME.format("updated_at = 0"), "state_mismatch"),
    "receipt": (GAME.format("receipt = ''"), "missing_receipt"),
}


def audit(site):
    run = site.command("audit", "--json")
    *flaws, summary = map(json.loads, run.stdout.splitlines())
    assert (run.exit_code, summary["flaws"]) == (int(bool(flaws)), len(flaws))
    return {(flaw["kind"], flaw["id"]): flaw["code"] for flaw in flaws}


def three_moves_in(player):
    return player.move(player.deal(deal={"seed": "hello"}), "draw", "2H", "AC")


def test_every_edit_is_reported_and_none_is_signed_over(site, ada, bob):
    honest, games = three_moves_in(ada), {name: three_moves_in(ada) for name in EDITS}
    assert audit(site) == {}
    for name, (statement, _) in EDITS.items():
        site.sql(statement.replace('":"', '"\\:"'), id=games[name]["id"])
    stored = site.sql("SELECT * FROM games ORDER BY id")

    assert audit(site) == {("game", games[name]["id"]): code for name, (_, code) in EDITS.items()}
    for name, game in games.items():
        owner = bob if name == "owner" else ada
        assert owner.refused_move(game, "draw")["code"] == "corrupt_game", name
        assert owner.refusal("POST", f"/v1/games/{game['id']}/resign") == "corrupt_game", name
    assert site.sql("SELECT * FROM games ORDER BY id") == stored
    assert ada.move(honest, "draw")["version"] == 4


def test_an_edit_that_hides_its_mark_is_still_not_undone_into(site, ada):
    game = three_moves_in(ada)
    site.sql("UPDATE entries SET action = 'AH-waste' WHERE seq = 3")
    site.sql("UPDATE games SET log_edited = false")
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": 3}) == "corrupt_game"
    assert audit(site) == {("game", game["id"]): "broken_chain"}


def test_a_game_plays_on_once_its_edit_is_put_right(site, ada):
    game = three_moves_in(ada)
    site.sql("UPDATE entries SET at = at")
    assert audit(site) == {("game", game["id"]): "log_edited"}
    site.sql("UPDATE games SET log_edited = false")
    assert ada.move(game, "draw")["version"] == 4


def test_an_edited_game_is_not_expired_and_takes_nothing_down_with_it(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    path = host(ada, bob)
    edited, honest = ada.post(f"{path}/games"), bob.post(f"{path}/games")
    site.sql(GAME.format("score = 1"), id=edited["id"])
    site.set_clock("2027-02-01T09:30:00Z")
    assert api.get(path)["status"] == "finished"
    assert len(api.get(f"/v1/players/{ada.id}/games")["items"]) == 1
    assert site.sql("SELECT game_id FROM entries") == [(honest["id"],)]


@pytest.mark.parametrize(
    ("statement", "kind", "code"),
    [
        ("UPDATE challenges SET deal = replace(deal, 'seed\":\"', 'seed\":\"x')", "game", "deal_mismatch"),
        ("UPDATE placings SET elapsed_ms = 0", "game", "standings_mismatch"),
        ("DELETE FROM placings", "game", "standings_mismatch"),
        ("UPDATE tallies SET finishers = 9", "challenge", "standings_mismatch"),
        ("UPDATE seals SET opened = true WHERE id IN (SELECT id FROM challenges)", "challenge", "bad_time"),
        ("UPDATE matches SET deals = replace(deals, 'seed\":\"', 'seed\":\"x')", "game", "deal_mismatch"),
        ("UPDATE matches SET rounds = 3", "match", "deal_mismatch"),
        ("DELETE FROM seats", "game", "standings_mismatch"),
        ("UPDATE seats SET has_left = true", "match", "standings_mismatch"),
        ("UPDATE seals SET opened = true WHERE id IN (SELECT id FROM matches)", "match", "standings_mismatch"),
    ],
)
def test_edits_around_games_are_reported(site, ada, bob, statement, kind, code):
    attempt(ada)
    ada.post(f"{host(ada, bob, rounds=2)}/games")
    assert audit(site) == {}
    site.sql(statement)
    assert (kind, code) in {(flawed, found) for (flawed, _), found in audit(site).items()}


def test_a_signed_attempt_on_another_deal_is_reported(site, api, ada, bob):
    real = find_game(api.node, ada.post("/v1/challenges/golf/today/games")["id"]).game
    terms = Terms(*(getattr(real, name) for name in Terms._fields))
    favoured = deal_game(api.node.keyring, bob.id, real.rules, {"pysol": "2"}, terms, real.created_at)
    with site.db.write() as connection:
        insert_game(connection, favoured)
    assert audit(site) == {("game", favoured.id): "deal_mismatch"}


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_game_deleted_without_its_log_is_reported(site, ada):
    game = three_moves_in(ada)
    with site.db.read() as connection:
        connection.connection.executescript("PRAGMA foreign_keys=OFF; DELETE FROM games; PRAGMA foreign_keys=ON")
    assert f"game {game['id']}: missing_game" in site.command("audit").stdout


def test_it_writes_nothing_not_even_an_expiry_that_is_due(site, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    ada.deal(mode="ranked")
    site.set_clock("2027-03-01T00:00:00Z")
    assert (
        site.command("audit").stdout == "Checked games: 1, actions: 0, challenges: 0, matches: 0.\nEverything holds.\n"
    )
    assert site.sql("SELECT status FROM games") == [("playing",)]


@pytest.mark.parametrize("database", ["sqlite"])
def test_what_it_cannot_read_is_exit_2(site, tmp_path):
    (tmp_path / "junk.db").write_text("not a database, but long enough to be taken for one" * 9)
    for setting in (
        {"database_url": f"sqlite:///{tmp_path}/none.db"},
        {"database_url": f"sqlite:///{tmp_path}/junk.db"},
        {"key_file": tmp_path / "none.json"},
    ):
        run = site.command("audit", **setting)
        assert (run.exit_code, run.stderr.count("\n")) == (2, 1)
    assert not (tmp_path / "none.db").exists()


@pytest.mark.slow
def test_a_large_database_is_shared_out_and_no_flaw_is_missed(site, api, ada):
    rules, terms = rules_for("golf"), Terms("casual", False)
    made = [deal_game(api.node.keyring, ada.id, rules, {"pysol": "2"}, terms, 0)._asdict() for _ in range(9000)]
    with site.db.write() as connection:
        connection.execute(insert(games_table), made)
    edited = sorted(game["id"] for game in made)[::1249]
    for game_id in edited:
        site.sql(GAME.format("score = 0"), id=game_id)
    *flaws, summary = map(json.loads, fairdeal(site.env(), "audit", "--json").stdout.splitlines())
    assert ([flaw["id"] for flaw in flaws], summary["games"]) == (edited, 9000)


def test_it_can_check_one_series_or_what_was_played_since_a_date(site, ada, bob):
    site.set_clock("2027-01-29T09:30:00Z")
    club, other = host_series(ada), host_series(ada)
    for path in (club, other):
        put_deal(ada, path)
    early, elsewhere = play(bob, club), play(bob, other)
    site.advance_to("2027-01-31T00:00:00Z")
    late = three_moves_in(ada)
    site.sql("UPDATE games SET move_count = 9")

    def flawed(*arguments):
        *flaws, _ = map(json.loads, site.command("audit", "--json", *arguments).stdout.splitlines())
        return {flaw["id"] for flaw in flaws if flaw["kind"] == "game"}

    assert flawed() == flawed("--since", "2027-01-29") == {early["id"], elsewhere["id"], late["id"]}
    assert (flawed("--series", club.split("/")[-1]), flawed("--since", "2027-01-31")) == ({early["id"]}, {late["id"]})
    assert flawed("--series", club.split("/")[-1], "--since", "2027-01-31") == set()
    for mistake, cause in ((("--series", "nowhere"), "no series"), (("--since", "soon"), "%Y-%m-%d")):
        refused = site.command("audit", *mistake)
        assert (refused.exit_code, cause in refused.output) == (2, True)


def test_a_row_put_back_without_its_log_is_refused_at_its_deadline_too(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.deal(mode="ranked")
    site.sql("CREATE TABLE saved AS SELECT * FROM games")
    ada.move(game, "draw")
    cached = "version, move_count, updated_at, position, effects, head, receipt"
    site.sql(f"UPDATE games SET ({cached}) = (SELECT {cached} FROM saved)")
    site.set_clock("2027-02-01T09:30:00Z")
    path = f"/v1/games/{game['id']}"
    assert ada.refusal("POST", f"{path}/resign") == api.refusal("GET", path) == "corrupt_game"


@pytest.mark.parametrize("edit", ["options = '{'", "deal = '{'", "variant = 'spider'"])
def test_every_reader_names_a_game_that_cannot_be_read(site, ada, edit):
    game = ada.deal()
    site.sql(GAME.format(edit), id=game["id"])
    for path in (f"/v1/games/{game['id']}", f"/v1/games/{game['id']}/events", f"/v1/players/{ada.id}/games"):
        problem = ada.problem("GET", path)
        assert (problem["code"], game["id"] in problem["detail"]) == ("corrupt_game", True)
