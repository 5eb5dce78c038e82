"""The answer to a question of odds."""

from dataclasses import dataclass
from fractions import Fraction

BANDS = 5


@dataclass(frozen=True)
class Simulated:
    fights: int
    margin: float
    """Each chance to win, to fall together or to go on is within this, 99 times in 100."""
    horizon: int | None
    """Some fights were given up, none before this many rounds."""


@dataclass(frozen=True)
class Odds:
    """Its tuples are by side, except for `falls`."""

    hits: tuple[float | None, ...]
    """In a duel, the chance that a side's next blow lands; None if it is not about to strike."""
    wins: tuple[float, ...]
    both_fall: float
    """Nobody wins."""
    unfinished: float
    """The fight never ends or, in a simulation, outlasts the horizon."""
    losses: tuple[float, ...]
    """Expected, from now on, in the units of the gauge."""
    rounds: float | None
    """Expected, from now until the fight ends or stalls. None if it is unlikely to end."""
    spread: tuple[tuple[float, ...], ...]
    """A side's chance to win with up to a fifth of its full strength left, two fifths and so on."""
    simulated: Simulated | None
    falls: tuple[float, ...] = ()
    """In a battle of many, by seat: the chance that a unit is out by the end."""


def band(left: int | Fraction, full: int | Fraction) -> int:
    """Where in a `spread` so much strength counts."""
    return min(-(-left * BANDS // full), BANDS) - 1
