"""The columns of a roster. Those of a sheet come from its rule system."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from engine.model import Value
from engine.refusal import Term
from engine.system import AnySystem
from engine.systems import SYSTEMS
from engine.validation import Within, field_term, limits

NAME = "name"
SYSTEM = "system"
OWNER = "owner"
FACTION = "faction"
TAGS = "tags"
HIDDEN = "hidden"

DETAILS = (OWNER, FACTION, TAGS, HIDDEN)
"""What a unit of any system has besides its name and its sheet."""


@dataclass(frozen=True, slots=True)
class Column:
    """One value of a sheet."""

    kind: Literal["number", "flag", "gear"]
    required: bool
    blank: Value
    """What an empty cell stands for."""
    within: Within | None


def title_of(field: str) -> Term:
    return Term(f"roster-title-{field}") if field in (NAME, SYSTEM, *DETAILS) else field_term(field)


def systems_of(family: str) -> list[AnySystem]:
    return [system for system in SYSTEMS.values() if system.family == family]


@cache
def sheet_columns(system_key: str) -> Mapping[str, Column]:
    system = SYSTEMS[system_key]
    fields = system.sheet_type.model_fields
    names = {info.alias or name: name for name, info in fields.items()}

    def column(field: str) -> Column:
        info = fields[names[field]]
        within = limits(system.sheet_type, names[field])
        is_flag = bool in (info.annotation, *get_args(info.annotation))
        return Column(
            kind="number" if within else "flag" if is_flag else "gear",
            required=field in system.required,
            blank=None if info.is_required() else info.default,
            within=within,
        )

    return {field: column(field) for field in (*system.required, *system.optional)}


@cache
def fields_of(family: str) -> tuple[str, ...]:
    """Every column of a family's roster, in the order of an export."""
    systems = systems_of(family)
    own = dict.fromkeys(field for system in systems for field in sheet_columns(system.key))
    return (NAME, *([SYSTEM] if len(systems) > 1 else []), *own, *DETAILS)
