import gc
import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from fairdeal.records.keys import create_key_file
from fairdeal.server.installation import prepare
from fairdeal.settings import Settings
from fairdeal.solver import SolverPool
from fairdeal.solver.search import secret_deal
from tests.support.needs import require
from tests.support.oidc import Provider
from tests.support.postgres import Cluster, find_postgres
from tests.support.servers import Server, environment
from tests.support.site import Site
from tests.support.thrift import quick_folder, spare_needless_work

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

spare_needless_work()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return (os.cpu_count() or 1) + 1  # Many tests spend their time waiting for a server, a browser or a deadline.


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk every module and test.


@pytest.fixture(scope="session")
def postgres_programs():
    return require(find_postgres(), "PostgreSQL is not installed (on Debian: apt-get install postgresql)")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    with Cluster(postgres_programs) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def _postgres_template(postgres, tmp_path_factory):
    name = postgres.create_database()
    prepare(
        Settings.from_environment(
            environment(data_dir=tmp_path_factory.mktemp("keys"), database_url=postgres.url(name))
        )
    )
    return name


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    prepare(Settings.from_environment(environment(data_dir=folder)))
    return folder / "fairdeal.db"


@pytest.fixture(scope="session")
def solver():
    with closing(SolverPool(size=2)) as pool:
        yield pool


@pytest.fixture(scope="module")
def provider():
    with Provider() as running:
        yield running


@pytest.fixture
def any_face_up_cards(solver, monkeypatch):
    """For tests of own shuffles that do not care whether they can be won, since picking takes a second."""
    monkeypatch.setattr(solver, "deal_to_reshuffle", lambda *_, **__: secret_deal())


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Every test that needs a database runs on both, unless it parametrizes this itself."""
    return request.param


@pytest.fixture
def new_site(request, solver):
    """Makes an installation on a database, which lasts for the test."""
    with ExitStack() as made:

        def on(database):
            folder = Path(made.enter_context(quick_folder()), "data")
            create_key_file(folder / "keys.json")
            if database == "sqlite":
                url = f"sqlite:///{shutil.copy(request.getfixturevalue('_sqlite_template'), folder)}"
            else:
                cluster = request.getfixturevalue("postgres")
                name = cluster.create_database(request.getfixturevalue("_postgres_template"))
                made.callback(cluster.execute, f"DROP DATABASE {name} WITH (FORCE)")
                url = cluster.url(name)
            return made.enter_context(Site(folder, url, solver))

        yield on


@pytest.fixture
def site(new_site, database):
    return new_site(database)


@pytest.fixture
def api(site):
    """A stranger, at a node in this process."""
    return site.node()


@pytest.fixture
def ada(api):
    return api.sign_up("Ada")


@pytest.fixture
def bob(api):
    return api.sign_up("Bob")


@pytest.fixture(scope="session")
def server():
    """gunicorn with two workers on SQLite, shared by the tests that neither stop it nor count what it holds."""
    with quick_folder() as folder, Server(environment(data_dir=folder, rate_limits="off")) as running:
        yield running
