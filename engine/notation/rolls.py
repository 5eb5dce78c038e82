"""What is typed after `/roll`: formulas, how often to roll them, and what they are for."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from engine.notation.formulas import Compiler, Formula, Result, framed, key_of, unknown_name
from engine.notation.nodes import Chain, Constant, Dice, Node
from engine.notation.parser import Unreadable, parse_formula, terminal, tidy
from engine.notation.pools import COMPARISONS, MAX_POOL, Pool, Target, too_big
from engine.notation.terms import as_total
from engine.refusal import Refusal

MAX_TYPED = 200
MAX_REPEATS = 20

_REPEATS = (
    re.compile(r"\s*(?P<times>[0-9]+)(?:\s*[xх](?![^\W\dдкd])|#)(?P<roll>.+)", re.IGNORECASE),
    re.compile(r"\s*repeat\s*\((?P<roll>.+),\s*(?P<times>[0-9]+)\s*\)(?P<after>.*)", re.IGNORECASE),
)
# What reads as more of the roll is never taken for its label.
_STARTS_NO_LABEL = re.compile(
    r"[!-&(-@\[-`{-~\d]|(?:[a-z]{1,3}|д|к|х)\s?[<>=]*[0-9]|(k[hl]?|[dp][hl]|d|x|r[ro]?|min|max)$"
    r"|(keep|drop|reroll|explod|plus\b|minus\b|times\b|adv[a-z]?\b|mais\b|menos\b)",
    re.IGNORECASE,
)
_IN_NO_LABEL = r"(?<![^\W\d])[dдк][0-9%]|[-+*/<>=]\s*[0-9]|[+*<>=]"


class Thrown(NamedTuple):
    pool: Pool
    faces: tuple[int, ...]
    """Every face drawn, in order."""
    total: int


class Roll(NamedTuple):
    shown: tuple[Any, ...]
    total: Result
    label: str


def roll_typed(
    typed: str, below: Callable[[int], int], values: Mapping[str, Result] | None = None
) -> list[Roll]:
    """`below(n)` gives a number from 0 to n - 1. A text among a unit's `values` is dice."""
    if len(typed) > MAX_TYPED:
        raise Refusal("dice-too-long", limit=MAX_TYPED)
    compiler = _Values(values or {})
    wanted = [
        (times, compiler.number(node), label) for times, node, label in _requests(typed, compiler)
    ]
    if sum(times for times, _, _ in wanted) > MAX_REPEATS or not all(w[0] for w in wanted):
        raise Refusal("dice-repeats", limit=MAX_REPEATS)

    rolls, cup = [], _Cup(below)
    for times, work, label in wanted:
        for _ in range(times):
            cup.shown = []
            total = work(cup)
            rolls.append(Roll(tuple(cup.shown), total, label))
    return rolls


def dice_formula(text: str) -> Formula:
    """Compiles a formula that names no value, such as `2d6+1`."""
    return Formula(_Values({}).number(parse_formula(text)))


def is_dice(text: str) -> bool:
    try:
        dice_formula(text)
    except Refusal:
        return False
    return True


def _requests(typed: str, values: "_Values") -> Iterator[tuple[int, Node, str]]:
    """Semicolons part several rolls, up to where a comment begins."""
    rest = " ".join(typed.split())
    while True:
        times = 1
        if repeat := next(filter(None, (shape.fullmatch(rest) for shape in _REPEATS)), None):
            times, rest = int(repeat["times"]), repeat["roll"] + repeat.groupdict().get("after", "")
        cut = re.match(r"(?:\[[^\]]*\]|[^;#])*", rest)
        assert cut is not None
        mark, rest = rest[cut.end() :][:1], rest[cut.end() + 1 :].strip()
        node, label = _labelled(cut[0].strip(), values)
        _check_plain(node)
        yield times, node, f"{label} {rest}".strip() if mark == "#" else label
        if mark != ";" or not rest:
            return


def _labelled(typed: str, values: "_Values") -> tuple[Node, str]:
    try:
        return parse_formula(typed), ""
    except Unreadable as unreadable:
        formula, label = typed[: unreadable.position], typed[unreadable.position :]
        edges = rf"(?<!\w)(?:{terminal('ADVANTAGE')}|{terminal('DISADVANTAGE')})"
        if (
            not formula.endswith(" ")
            or (_STARTS_NO_LABEL.match(tidy(label)) and label[0] != '"')
            or re.search(f"{_IN_NO_LABEL}|{edges}", tidy(label), re.IGNORECASE)
            or key_of(label) in values.known
        ):
            raise
        try:
            node = parse_formula(formula)
        except Unreadable:
            raise unreadable from None
        if not re.search("[0-9%F]", formula) and key_of(formula) not in values.known:
            raise Unreadable(typed, 0) from None
        return node, label


def _check_plain(node: Node) -> None:
    """`6d10 >= 8` counts dice in some bots, and compares their total in others."""
    match node:
        case Chain([Dice(pool, None, None), Constant(int(number))], [sign]) if sign in COMPARISONS:
            kept = pool.keep.among(pool.number)[0] if pool.keep else pool.number
            if kept > 1 and not pool.success and number in pool.faces:
                raise Refusal("dice-count-or-total", total=as_total(pool, Target(sign, number)))


class _Values(Compiler):
    def __init__(self, values: Mapping[str, Result]) -> None:
        super().__init__()
        self.known = {key_of(name): value for name, value in values.items()}

    def name(self, name: str) -> Formula:
        if not self.known:
            raise Refusal("dice-name-without-unit", name=name)
        value = self.known.get(key_of(name))
        if value is None:
            near = unknown_name(name, self.known)
            raise near if "near" in near.facts else Refusal("dice-not-on-sheet", name=name)
        if isinstance(value, str):
            return framed(f"{name} (", self.formula(parse_formula(value)), ")")
        return framed(name, self.constant(value), "")


class _Cup:
    def __init__(self, below: Callable[[int], int]) -> None:
        self._below = below
        self._drawn = 0
        self.shown: list[Any] = []

    def throw(self, pool: Pool) -> int:
        sides = len(pool.faces)
        total, faces = pool.throw(iter(lambda: self._below(sides), None))
        self._drawn += len(faces)
        if self._drawn > MAX_POOL:
            raise too_big()
        self.shown.append(Thrown(pool, tuple(faces), total))
        return total
