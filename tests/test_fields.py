from training_coach import models
from training_coach.fields import LABELS, amount, field_name, value_name


def test_every_field_of_the_record_has_a_label():
    parts = (models.ParsedCheckIn, models.Pain, models.Session, models.Lift, models.Note)
    assert LABELS.keys() == {field for part in parts for field in part.model_fields}


def test_paths_values_and_amounts_are_in_a_coachs_words():
    assert field_name("sessions[1].duration_min") == "Session minutes"
    assert value_name("area", "lower_back") == "lower back"
    assert value_name("status", "partial") == "cut short"
    assert amount("distance_km", 8.05) == "8.05 km"
