import inspect
import pickle
import re
from typing import is_typeddict

import pytest

import fairdeal_client
from clients.python import generate_models
from fairdeal_client import Client, Problem, models
from tests.support import contract
from tests.support.manual import blocks
from tests.support.vectors import won_game


@pytest.fixture
def spec():
    return contract.spec()


def refusal(call, *arguments, **options):
    with pytest.raises(Problem) as caught:
        call(*arguments, **options)
    return caught.value


def test_the_public_methods_are_the_operations_of_the_spec_and_a_few_more(spec):
    operations = {
        re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", operation["operationId"])
        for path in spec["paths"].values()
        for method, operation in path.items()
        if method != "parameters"
    }
    methods = {name for name, member in inspect.getmembers(Client) if callable(member) and not name.startswith("_")}
    as_csv = {f"{name}_csv" for name in ("get_activity", "get_leaderboard", "get_standings", "list_series_attempts")}
    more = {"close", "find_opponent", "get_table", "get_transcript", "quick_game", "verify_bundle", "verify_record"}
    assert methods == operations | as_csv | more
    assert fairdeal_client.__all__ == ["Client", "Problem"]


def test_every_model_has_the_fields_of_its_schema(spec):
    shapes = {name: shape for name, shape in vars(models).items() if is_typeddict(shape) and not name.startswith("_")}
    schemas = spec["components"]["schemas"]
    assert {name: set(shape.__annotations__) for name, shape in shapes.items()} == {
        name: set(schemas[name]["properties"]) for name in shapes
    }


def test_the_models_are_not_stale(spec):
    assert generate_models.MODULE.read_text(encoding="utf-8") == generate_models.source(spec), "run `make spec`"


def test_the_example_in_the_manual_runs(server, capsys):
    example = blocks("python", "docs/frontend/python.md")[0]
    exec(example.replace("http://127.0.0.1:8000", server.url), {})
    assert capsys.readouterr().out == "won 0\n"


def test_an_account_from_sign_up_to_erasure(client):
    me = client.update_me(name="Ада")
    spare = client.create_token()
    assert [token["current"] for token in client.list_tokens()] == [True, False]
    client.delete_token(spare["id"])
    assert len(list(client.list_tokens())) == 1
    assert client.get_player(me["id"])["name"] == "Ада"
    client.erase_me()
    assert refusal(client.get_me).code == "unauthorized"


def test_a_log_longer_than_a_page_comes_whole(client):
    deal, moves = won_game("yukon")
    game = client.play_moves(client.create_game("yukon", deal=deal), *moves)
    assert len(moves) > 50
    assert [entry["action"] for entry in client.list_moves(game["id"])] == moves
    assert [entry["action"] for entry in client.list_moves(game["id"], after=3)] == moves[3:]
    assert client.get_game(game["id"], at=3)["move_count"] == 3


def test_lists_take_their_filters(client):
    me = client.get_me()["id"]
    challenge = client.get_challenge("golf", tz="Etc/GMT+12")
    attempt = client.resign_game(client.attempt_challenge(challenge)["id"])
    casual = client.create_game("yukon")
    for wanted in ({"variant": "golf"}, {"mode": "ranked"}, {"status": "resigned"}):
        assert [game["id"] for game in client.list_player_games(me, **wanted)] == [attempt["id"]]
    assert [game["id"] for game in client.list_player_games(me)] == [casual["id"], attempt["id"]]
    (day,) = client.list_player_challenges(me, first=challenge["date"], last=challenge["date"])
    assert day["game_id"] == attempt["id"]
    assert not list(client.list_player_challenges(me, last="2001-01-01"))
    assert challenge["id"] in [each["id"] for each in client.list_challenges("golf")]


def test_a_problem_carries_all_that_the_server_said(client):
    game = client.create_game("golf")
    problem = refusal(client.play_moves, game, "draw", "pass")
    assert (problem.code, problem.status, problem.body["index"]) == ("unreadable_move", 422, 1)
    assert str(problem) == problem.body["detail"]
    assert vars(pickle.loads(pickle.dumps(problem))) == vars(problem)


@pytest.mark.parametrize(
    "token_id", ["", ".", "..", "../../me", "?", "\udcff", "x" * 70_000], ids=lambda id: ascii(id[:9])
)
def test_an_odd_id_reaches_no_other_route(client, token_id):
    assert refusal(client.delete_token, token_id).code == "not_found"
    assert client.get_me()["name"] == "Ada"


@pytest.mark.parametrize("token", ["", "two words", "sécret", "line\n"])
def test_a_token_that_no_header_can_hold_is_unauthorized(server, token):
    with Client(server.url, token) as client:
        assert refusal(client.get_me).code == "unauthorized"


@pytest.mark.parametrize(
    "url", [[], "", "127.0.0.1:1", "ftp://127.0.0.1", "http://", "http://a..b", "http://[::1]:70000"]
)
def test_a_bad_address_is_refused_at_once(url):
    with pytest.raises(ValueError, match="address"):
        Client(url)
