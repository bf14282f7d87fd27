"""The reference pages say what the code does."""

import dataclasses
import re
from importlib import import_module
from typing import get_args

from fairdeal.engine.errors import Reason
from fairdeal.oversight.exports import PERSONAL_DATA
from fairdeal.play.games.game import MAX_VERSION
from fairdeal.play.games.schemas import MAX_BATCH
from fairdeal.records.findings import FAILURE_CODES, WARNING_CODES
from fairdeal.records.histories import MAX_ACTIONS
from fairdeal.runtime.web import limits
from fairdeal.runtime.web.parsing import MAX_BODY_BYTES
from fairdeal.settings import Settings
from tests.support.manual import table, text_of

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


def names_in(page, heading):
    """The code spans in a table's first column."""
    return [name for row in table(f"docs/reference/{page}.md", heading) for name in re.findall("`(.+?)`", row[0])]


def test_each_rate_limit_has_its_count_and_window():
    listed = []
    for name, _, rate, scope in table("docs/reference/limits.md", "Name"):
        most, units, unit = re.fullmatch(r"([\d,]+) (?:an?|in (\d+)) (\w+?)s?", rate).groups()
        seconds = int(units or 1) * SECONDS[unit]
        listed.append(limits.Limit(name.lower(), int(most.replace(",", "")), seconds, per_worker="worker" in scope))
    assert sorted(listed) == sorted(limit for limit in vars(limits).values() if isinstance(limit, limits.Limit))


def test_the_limits_on_size():
    assert (
        f"A request is at most {MAX_BODY_BYTES / 2**20:g} MiB, a batch {MAX_BATCH} moves, "
        f"a game {MAX_VERSION:,} moves and undos, and an audit {MAX_ACTIONS:,} actions."
    ) in " ".join(text_of("docs/reference/limits.md").split())


def test_every_setting_is_listed():
    fields = {f"FAIRDEAL_{field.name.upper()}" for field in dataclasses.fields(Settings)}
    assert set(names_in("settings", "Variable")) == {"FAIRDEAL_DATA_DIR", *fields}


def test_each_setting_has_its_default():
    unset = Settings.from_environment({})
    for cell, default, _ in table("docs/reference/settings.md", "Variable"):
        variable = cell.strip("`")
        if default == "None":
            assert getattr(unset, variable.removeprefix("FAIRDEAL_").lower()) in (None, ()), variable
        elif variable not in ("FAIRDEAL_DATA_DIR", "FAIRDEAL_DATABASE_URL", "FAIRDEAL_KEY_FILE"):  # These are paths.
            assert Settings.from_environment({variable: default.strip("`")}) == unset, variable


def test_every_kind_of_line_in_an_export_is_listed():
    of_games = {"player", "record", "game", "log", "damaged", "end"}
    assert set(names_in("players", "Kind")) == {*of_games, *PERSONAL_DATA}


def test_every_failure_and_warning_is_listed():
    assert sorted(names_in("audits", "Failure")) == sorted(FAILURE_CODES)
    assert sorted(names_in("audits", "Warning")) == sorted(WARNING_CODES)


def test_the_reasons_for_refusing_a_move_are_listed_in_order():
    assert names_in("moves", "`reason`") == list(get_args(Reason))


def test_the_offered_modules_can_be_imported():
    for path in names_in("compatibility", "Import"):
        if re.fullmatch(r"[\w.:]+", path):  # The others are JavaScript's.
            module, _, name = path.partition(":")
            assert hasattr(import_module(module), name or "__name__")


def test_the_advice_to_back_up_from_a_standby_names_the_setting_that_it_needs():
    (advice,) = [part for part in text_of("docs/operator/databases.md").split("\n\n") if "on a standby" in part]
    assert "`hot_standby_feedback = on`" in advice
