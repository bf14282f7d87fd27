import pytest

from tests.support.series import admin_of, host_series


@pytest.fixture
def club(site, api, ada):
    """A daily series that Ada has just begun to host, on Friday 29 January 2027."""
    site.set_clock("2027-01-29T09:30:00Z")
    return host_series(ada)


@pytest.fixture
def admin(site):
    return admin_of(site)
