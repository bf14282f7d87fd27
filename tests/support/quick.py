"""`pytest --quick`: the tests that need no server, browser or PostgreSQL, and a check that they cover every route."""

import pytest

from tests.support import contract
from tests.support.servers import Server

_HEAVY_FIXTURES = {"browser", "postgres_programs", "provider", "server"}
_HEAVY_FOLDERS = ("tests/clients/", "tests/releases/", "tests/server/")
_FILTERS = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "collectonly")
_covered = set()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out servers, browsers, PostgreSQL and slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so --quick leaves it out")


def _is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    is_heavy = item.nodeid.startswith(_HEAVY_FOLDERS) or _HEAVY_FIXTURES.intersection(item.fixturenames)
    return not (is_heavy or parameters.get("database") == "postgresql" or item.get_closest_marker("slow"))


def pytest_ignore_collect(collection_path, config):
    if config.option.quick and any(collection_path == config.rootpath / folder for folder in _HEAVY_FOLDERS):
        return True  # Importing them takes time too.
    return None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)
        Server.__init__ = lambda *_, **__: pytest.skip("it starts a server")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    # The spec's own tests visit every route, and check little of what any does.
    if call.when == "call" and report.passed and _is_quick(item) and not item.nodeid.startswith("tests/site/"):
        report.operations = sorted(contract.succeeded)  # A report travels from an xdist worker with its attributes.
    if call.when != "setup":
        contract.succeeded.clear()
    return report


def pytest_runtest_logreport(report):
    _covered.update(getattr(report, "operations", ()))


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    result, config = (yield), session.config
    is_part = config.args_source == config.ArgsSource.ARGS or hasattr(config, "workerinput")
    is_filtered = any(config.getoption(name, None) for name in _FILTERS)
    missed = {operation["operationId"] for *_, operation in contract.operations()} - _covered
    if missed and not (is_part or is_filtered or session.testsfailed):
        session.shouldfail = f"No quick test got a successful reply in process from: {', '.join(sorted(missed))}"
        raise session.Failed
    return result
