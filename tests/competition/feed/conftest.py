from tests.competition.series.conftest import admin, club

__all__ = ["admin", "club"]
