import pytest

from tests.support.manual import blocks, output_of
from tests.support.needs import program


@pytest.mark.parametrize("database", ["sqlite"])
def test_the_examples_of_the_pages_on_players_run_in_order(site):
    program("curl"), program("jq")
    server = site.serve(workers=1, admin_key="root")
    pages = "docs/reference/players.md", "docs/host/own-site.md", "docs/operator/moderating.md"
    script = "".join(blocks("sh", *pages)).replace("http://127.0.0.1:8000", server.url)
    printed = output_of("env", "FAIRDEAL_ADMIN_KEY=root", "FAIRDEAL_SIGNUP_KEY=root", "sh", "-ec", script)
    assert '"status":4' not in printed
    assert '{"games":0,"damaged":0}' in printed
    assert '"name":"Player 1042","external_id":"user-1042"' in printed
