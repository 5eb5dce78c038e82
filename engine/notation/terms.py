"""Reads a dice term in the spellings of the common dice bots."""

import re
from functools import lru_cache

from engine.notation.pools import FATE, MAX_POOL, MAX_SIDES, Keep, Pool, Target, too_big
from engine.refusal import Refusal

MAX_TERM = 80

_SIGN = r"(?:[<>]=?|=)"
_TARGET = rf"(?:{_SIGN}-?|)[0-9]+"
_ENDS = r"(?![^\W\d])"

# The modifiers that may stand after a space cannot be the start of a word or of other dice.
_MODIFIERS = {
    "keep": rf"\s*(?:k[hl]?|[dp][hl])(?:\s*[0-9]+|{_ENDS})|d[0-9]+",
    "reroll": rf"\s*r[ro]?{_TARGET}|r[ro]?{_ENDS}",
    "explode": rf"(?:!!?|\s*)e{_TARGET}|!!?(?!=)(?:(?:<=?|>)?[0-9]+)?",
    "bound": r"\s*m(?:in?|ax?)[0-9]+",
    "success": rf"(?:cs)?(?:{_SIGN}|!=)-?[0-9]+(?![.0-9dдк])|\s*t[0-9]+",
    "failure": rf"\s*f{_TARGET}",
}
_DIE = r"[0-9]+\s*[dдк](?:\s*[0-9]+|\s*%|f)|[dдк]\s*(?:[0-9]+|%)|(?-i:dF)(?!\w)"
TERM = rf"(?:{_DIE})(?:{'|'.join(_MODIFIERS.values())})*"
"""What the grammar takes for one term."""

_HEAD = re.compile(r"([0-9]*)\s*[dдк]\s*([0-9]+|%|f)")
_MODIFIER = re.compile("|".join(f"(?P<{kind}>{shape})" for kind, shape in _MODIFIERS.items()))
_PIECES = re.compile(r"([a-z]*|!!?e?)(!=|[<>=]*)(-?[0-9]+)?")


@lru_cache(maxsize=1024)
def read_pool(term: str) -> Pool:
    """A term with no number of dice has one die."""
    text = term.lower()
    head = _HEAD.match(text)
    if head is None or len(term) > MAX_TERM or not re.fullmatch(TERM, term, re.IGNORECASE):
        raise Refusal("dice-unreadable", before="", rest=term)
    sides = FATE if head[2] == "f" else 100 if head[2] in ("%", "00") else int(head[2])
    pool = Pool(int(head[1] or 1), sides)
    if not 0 < pool.number <= MAX_POOL or not sides or sides > MAX_SIDES:
        raise too_big()
    for modifier in _MODIFIER.finditer(text, head.end()):
        kind, pieces = modifier.lastgroup, _PIECES.fullmatch("".join(modifier[0].split()))
        assert pieces is not None
        changed = _modified(pool, kind, *pieces.groups())
        if changed is None:
            raise Refusal("dice-modifier", term=term, modifier=modifier[0].strip())
        pool = changed
    endless = (
        pool.insists and all(map(pool.is_rerolled, pool.faces)),
        pool.explodes and all(map(pool.explodes.met_by, pool.faces)),
    )
    if any(endless):
        raise Refusal("dice-endless", term=term)
    return pool


def _modified(
    pool: Pool, kind: str | None, word: str, sign: str, digits: str | None
) -> Pool | None:
    """None if the pool has such a modifier already, or cannot take this one."""
    usual = {"reroll": pool.faces[0], "explode": pool.faces[-1]}.get(kind or "", 1)
    target = Target(sign or "=", usual if digits is None else int(digits))
    match kind:
        case "keep" if not pool.keep:
            how = {"k": "kh", "d": "dl"}.get(word, word.replace("p", "d"))
            return pool._replace(keep=Keep(how, target.number))
        case "reroll" if not pool.rerolls or pool.insists == (word == "rr"):
            return pool._replace(rerolls=(*pool.rerolls, target), insists=word == "rr")
        case "explode" if not pool.explodes:
            return pool._replace(explodes=target, compounds=word.startswith("!!"))
        case "bound" if word.startswith("mi") and pool.least is None:
            return pool._replace(least=target.number)
        case "bound" if word.startswith("ma") and pool.most is None:
            return pool._replace(most=target.number)
        case "success" if not pool.success:
            return pool._replace(success=Target(">=", target.number) if word == "t" else target)
        case "failure" if pool.success and not pool.failure:
            return pool._replace(failure=target)
    return None


def check_sense(pool: Pool, term: str, *, number_known: bool = True) -> None:
    """Refuses a modifier that could do nothing, since something else must have been meant."""
    if pool.keep and number_known:
        most = pool.number - (pool.keep.how[0] == "d")
        if not 0 < pool.keep.number <= most:
            raise Refusal("dice-keep", count=pool.number)
    for target in (*pool.rerolls, pool.explodes, pool.failure):
        if target and not any(map(target.met_by, pool.faces)):
            raise Refusal("dice-modifier", term=term, modifier=target.text)
    if pool.success and not pool.compounds and len({*map(pool.success.met_by, pool.faces)}) == 1:
        raise Refusal("dice-count-or-total", total=as_total(pool, pool.success))


def as_total(pool: Pool, target: Target) -> str:
    """How to write that the dice's total is compared, and not each die."""
    return f"({pool._replace(success=None, failure=None).text}) {target.sign} {target.number}"
