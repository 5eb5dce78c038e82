import pytest

from engine import notation
from engine.refusal import Refusal


def total(typed, *faces):
    thrown = iter(faces)
    rolled = notation.roll(notation.parse(typed), lambda sides: next(thrown) - 1)
    assert next(thrown, None) is None
    return sum(roll.value for roll in rolled)


@pytest.mark.parametrize(
    ("typed", "faces", "expected"),
    [
        ("2d10+4", (3, 9), 16),
        ("2D10 + 4", (3, 9), 16),
        ("d20", (17,), 17),
        ("2д6", (2, 5), 7),
        ("2К6", (2, 5), 7),
        ("d%", (100,), 100),
        ("d8 − d4 - 1", (2, 4), -3),
        ("4d6kh3", (1, 6, 3, 3), 12),
        ("4d6k3", (1, 6, 3, 3), 12),
        ("2d20kl", (15, 4), 4),
    ],
)
def test_what_people_type(typed, faces, expected):
    assert total(typed, *faces) == expected


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "dice-unreadable"),
        ("2d", "dice-unreadable"),
        ("2d6 3", "dice-unreadable"),
        ("2d6+", "dice-unreadable"),
        ("2d6*2", "dice-unreadable"),
        ("0d6", "dice-size"),
        ("d0", "dice-size"),
        ("d1001", "dice-size"),
        ("60d6+41d6", "dice-size"),
        ("d6+1000001", "dice-size"),
        ("2d6kh3", "dice-keep"),
        ("1+" * 60 + "1", "dice-too-long"),
    ],
)
def test_what_is_refused(typed, code):
    with pytest.raises(Refusal) as refusal:
        notation.parse(typed)
    assert refusal.value.code == code
