import pytest

from tools.table_owners import foreign_writes

IMPORTS = """
from fairdeal.play.games.tables import games
from fairdeal.competition.contests import tables as theirs
from fairdeal.competition.series.tables import placings
"""


@pytest.mark.parametrize(
    ("statement", "is_allowed"),
    [
        ("insert(placings)", True),
        ("select(games).with_for_update()", True),
        ("counts.update(other)", True),
        ("update(games)", False),
        ("games.delete()", False),
        ("db.sweep(games, is_old)", False),
        ("upsert(connection, theirs.seals)", False),
        ("[delete(table) for table in (placings, games)]", False),
    ],
)
def test_only_a_tables_owner_may_write_to_it(statement, is_allowed):
    assert (not list(foreign_writes("fairdeal.competition.series.leaderboards", IMPORTS + statement))) == is_allowed
