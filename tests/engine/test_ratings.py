import pytest

from engine.ratings import Ladder


def ratings(ladder):
    return {rival: score.rating for rival, score in ladder.items()}


def test_the_textbook_game():
    """1613 loses to 1609, and Elo's formula expected 0.506 of the point."""
    ladder = Ladder()
    ladder["a"].rating, ladder["b"].rating = 1613, 1609
    ladder.record({0: {"a"}, 1: {"b"}}, winner=1)
    assert ratings(ladder) == pytest.approx({"a": 1596.816, "b": 1625.184}, abs=0.001)


def test_a_side_is_rated_by_its_mean_and_the_idle_score_nothing():
    ladder = Ladder()
    ladder["a"].rating, ladder["b"].rating = 1800, 2000
    ladder.record({0: {"a", "b"}, 1: {"c"}}, winner=None, idle={"b"})
    change = 32 * (10 / 11 - 1 / 2)  # 400 points are odds of ten to one.
    assert ratings(ladder) == pytest.approx({"a": 1800 - change, "b": 2000, "c": 1500 + change})
    assert [ladder[rival].draws for rival in "abc"] == [1, 0, 1]


def test_of_three_sides_the_losers_have_only_lost_to_the_winner():
    ladder = Ladder()
    ladder.record({0: {"a"}, 1: {"b"}, 2: {"c"}}, winner=2)
    assert ratings(ladder) == {"a": 1484, "b": 1484, "c": 1516}
