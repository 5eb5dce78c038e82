import pytest

from engine.names import clean_name, clean_tags, name_key
from tests.engine.support import refused


@pytest.mark.parametrize(
    ("one", "another"),
    [
        ("Дружина Князя", "дружина КНЯЗЯ"),
        ("Lanceiros d’El-Rei", "lanceiros d'el-rei"),
        ("d´El", "d`El"),
        ("Dragões", "Drago\u0303es"),
        ("Iron  Guard", " iron\u00a0guard\t"),
        ("Straße", "STRASSE"),
        ("Ｏｒｃｓ", "Or\u200bcs"),
    ],
)
def test_two_spellings_of_one_name_match(one, another):
    assert name_key(one) == name_key(another)


@pytest.mark.parametrize(("one", "another"), [("Orcs", "Orcs 2"), ("Avô", "Avó"), ("a b", "ab")])
def test_different_names_stay_apart(one, another):
    assert name_key(one) != name_key(another)


@pytest.mark.parametrize("name", ["**Bold**", "@everyone", "d’El-Rei", "🧙\u200d♂️", "Я" * 50])
def test_a_name_is_kept_as_typed(name):
    assert clean_name(name) == name


def test_a_name_is_one_tidy_line():
    assert clean_name("  Drago\u0303es\n do  Sul ") == "Dragões do Sul"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("x" * 51, "name-too-long"),
        ("  ", "name-empty"),
        ("\u200b", "name-empty"),
        ("\u3164", "name-empty"),
        ("\u2800 \uffa0\u115f", "name-empty"),
        ("\ufe0f\u034f", "name-empty"),
        ("Orcs\u202e", "name-unprintable"),
        ("Orcs\x00", "name-unprintable"),
        ("Orcs\ud800", "name-unprintable"),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused(typed, code):
    with refused(code):
        clean_name(typed)


def test_tags_are_a_short_list_without_repeats():
    assert [name_key(tag) for tag in clean_tags("Cavalry, undead;cavalry,,")] == [
        "cavalry",
        "undead",
    ]
    with refused("too-many-tags"):
        clean_tags("a, b, c, d, e, f")
