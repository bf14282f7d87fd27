import pytest

from tests.support.series import host_series, put_deal


@pytest.fixture
def dealt_club(site, ada):
    """A daily series of Ada's at noon on 15 January 2027, with a known deal for that day."""
    site.set_clock("2027-01-15T12:00:00Z")
    path = host_series(ada, tz="UTC")
    put_deal(ada, path)
    return path
