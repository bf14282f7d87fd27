from tests.competition.series.conftest import admin, any_face_up_cards, club

__all__ = ["admin", "any_face_up_cards", "club"]
