"""House rules by their public keys, such as `battalion.hit`, and values as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from engine.model import Value
from engine.refusal import Refusal
from engine.systems import SYSTEMS, AnyRules
from engine.validation import build, named_values

Overrides = Mapping[str, str]
"""The rules that a campaign has set, by key."""

_NUMBER = re.compile(r"[+-]?(?:\d{1,9}(?:[./]\d{1,9})?|\.\d{1,9})%?")
_VULGAR_FRACTIONS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}

KEYS: Mapping[str, tuple[str, str]] = {
    f"{system.key}.{field.replace('_', '-')}": (system.key, field)
    for system in SYSTEMS.values()
    for field in system.rules_type.model_fields
    if field != "system"
}

PRESETS = tuple(name for system in SYSTEMS.values() for name in system.presets)


def rules_for(system: str, overrides: Overrides) -> AnyRules:
    values = {KEYS[key][1]: value for key, value in overrides.items() if KEYS[key][0] == system}
    return cast(AnyRules, build(SYSTEMS[system].rules_type, values))


def value_of(key: str, overrides: Overrides) -> Value:
    system, field = KEYS[key]
    return cast(Value, getattr(rules_for(system, overrides), field))


def options_of(key: str) -> tuple[str, ...]:
    system, field = KEYS[key]
    return named_values(SYSTEMS[system].rules_type, field)


def find_key(typed: str) -> str:
    """The key, also from its last part alone: `hit`."""
    wanted = _slug(typed).replace(".", "-")
    for key in KEYS:
        if wanted in (key.replace(".", "-"), key.partition(".")[2]):
            return key
    raise Refusal("rule-unknown", name=typed)


def with_rule(overrides: Overrides, key: str, typed: str) -> dict[str, str]:
    """The overrides with one more, once it is known to be legal."""
    changed = {**overrides, key: _slug(typed) if options_of(key) else _number(typed)}
    value = str(value_of(key, changed))
    if value == str(value_of(key, {})):
        del changed[key]
        return changed
    return {**changed, key: value}


def with_preset(overrides: Overrides, name: str) -> dict[str, str]:
    """A preset replaces every rule of its own system, and no other."""
    system = next(system for system in SYSTEMS.values() if name in system.presets)
    kept = {key: value for key, value in overrides.items() if KEYS[key][0] != system.key}
    return kept | {f"{system.key}.{rule}": value for rule, value in system.presets[name].items()}


def _slug(typed: str) -> str:
    return "-".join(typed.casefold().replace("_", " ").split())


def _number(typed: str) -> str:
    """Reads `1/3`, `0,5`, `1 000` and `50 %`. Anything else is left for the rule to judge."""
    text = re.sub(r"\s*([/%])\s*", r"\1", typed.strip()).replace(",", ".")
    text = _VULGAR_FRACTIONS.get(text, text)
    if re.fullmatch(r"[1-9]\d?\.\d{3}", text):
        raise Refusal("number-ambiguous", value=typed)
    if re.fullmatch(r"[1-9]\d?\s\d{3}", text):
        return "".join(text.split())
    if not _NUMBER.fullmatch(text) or re.search(r"/0+%?$", text):
        # A lone word never reaches Fraction, which would take `1e999999999` at face value.
        return typed if len(re.split(r"[\s,;/]+", typed.strip())) > 2 else "?"
    return str(Fraction(text.rstrip("%")) / (100 if text.endswith("%") else 1))
