"""Autocomplete for every option that takes a name."""

import discord

from bot.cards.overview import battle_choice
from bot.locales import languages, words_in
from bot.services import abilities, gear, overview, roster
from bot.services.actor import Person
from bot.ui import people
from bot.ui.boundary import Suggestions, suggesting
from bot.ui.visit import Visit
from engine import house_rules
from engine.names import name_key
from engine.refusal import Term
from engine.stamina.gear import gear_name
from engine.systems import GEAR_KINDS, SYSTEMS


def _filled(visit: Visit, *options: str) -> str | None:
    """What the user has already put in the first of these options that is filled."""
    values = (getattr(visit.interaction.namespace, option, None) for option in options)
    return next((str(value) for value in values if value), None)


def _family(visit: Visit) -> str | None:
    """Under `/battalion` or `/character`, only that kind of unit."""
    command = visit.interaction.command
    root = command.qualified_name.split()[0] if command else None
    return root if root in {system.family for system in SYSTEMS.values()} else None


def _containing(typed: str, pairs: list[tuple[str, str]]) -> Suggestions:
    return [pair for pair in pairs if any(name_key(typed) in name_key(text) for text in pair)]


@suggesting
async def any_unit(visit: Visit, typed: str) -> Suggestions:
    return await roster.suggest_units(visit.db, visit.actor, typed, _family(visit))


@suggesting
async def commanded_unit(visit: Visit, typed: str) -> Suggestions:
    against = _filled(visit, "target")
    return await roster.suggest_units(
        visit.db, visit.actor, typed, _family(visit), "commanded", against
    )


@suggesting
async def target(visit: Visit, typed: str) -> Suggestions:
    return await roster.suggest_targets(visit.db, visit.actor, typed, _filled(visit, "attacker"))


@suggesting
async def any_fighter(visit: Visit, typed: str) -> Suggestions:
    """Anyone's unit that could fight the one in the other option."""
    against = _filled(visit, "target" if _focused(visit) == "attacker" else "attacker")
    return await roster.suggest_units(visit.db, visit.actor, typed, against=against)


@suggesting
async def own_duelist(visit: Visit, typed: str) -> Suggestions:
    whose, against = visit.actor.person, _filled(visit, "target")
    return await roster.suggest_units(visit.db, visit.actor, typed, None, whose, against)


@suggesting
async def their_duelist(visit: Visit, typed: str) -> Suggestions:
    opponent, against = visit.interaction.namespace.opponent, _filled(visit, "unit")
    if opponent is None:
        return await roster.suggest_units(visit.db, visit.actor, typed, against=against)
    # Autocomplete may carry no more of a user than the id.
    known = isinstance(opponent, discord.Member)
    whose = people.person(opponent) if known else Person(int(getattr(opponent, "id", opponent)))
    names = await roster.suggest_units(visit.db, visit.actor, typed, None, whose, against)
    if names or known:
        return names
    return await roster.suggest_units(visit.db, visit.actor, typed, against=against)


async def _battles(visit: Visit, typed: str, *, ended_too: bool) -> Suggestions:
    found = await overview.suggest_battles(visit.db, visit.actor, typed, ended_too=ended_too)
    return [(battle_choice(visit.words, head), str(head.number)) for head in found[:25]]


@suggesting
async def open_battle(visit: Visit, typed: str) -> Suggestions:
    return await _battles(visit, typed, ended_too=False)


@suggesting
async def any_battle(visit: Visit, typed: str) -> Suggestions:
    return await _battles(visit, typed, ended_too=True)


@suggesting
async def fighting_unit(visit: Visit, typed: str) -> Suggestions:
    battle = _filled(visit, "battle") or ""
    found = await overview.suggest_battles(visit.db, visit.actor, battle, ended_too=False)
    names = dict.fromkeys(party.name for head in found for party in head.parties)
    return [name for name in names if name_key(typed) in name_key(name)]


@suggesting
async def faction(visit: Visit, typed: str) -> Suggestions:
    return await roster.suggest_factions(visit.db, visit.actor, typed)


@suggesting
async def ability(visit: Visit, typed: str) -> Suggestions:
    return await abilities.suggest(visit.db, visit.actor, typed, _filled(visit, "unit"))


@suggesting
async def effect(visit: Visit, typed: str) -> Suggestions:
    chosen = _filled(visit, "system")
    systems = [system for system in SYSTEMS.values() if chosen in (None, system.key)]
    kinds = dict.fromkeys(kind for system in systems for kind in system.effects)
    return _containing(typed, [(visit.words.plain(f"effect-{kind}"), kind) for kind in kinds])


@suggesting
async def sheet_field(visit: Visit, typed: str) -> Suggestions:
    fields = dict.fromkeys(
        field for system in SYSTEMS.values() for field in system.required + system.optional
    )
    labels = [(visit.words.plain(f"field-{field.replace('_', '-')}"), field) for field in fields]
    return _containing(typed, labels)


@suggesting
async def piece_of_gear(visit: Visit, typed: str) -> Suggestions:
    """Of the kind that the option, the `kind` option or the command is named after."""
    command = visit.interaction.command
    named = [_focused(visit), _filled(visit, "kind"), command.name if command else None]
    kind = next((name for name in named if name in GEAR_KINDS), None)
    names = await gear.suggest(visit.db, visit.actor, kind)
    labels = (
        visit.words.plain(n.key) if isinstance(n := gear_name(name), Term) else name
        for name in names
    )
    return _containing(typed, list(zip(labels, names, strict=True)))


def _focused(visit: Visit) -> str | None:
    options = dict(visit.interaction.data or {}).get("options")
    while isinstance(options, list) and options:
        if focused := next((option for option in options if option.get("focused")), None):
            return str(focused["name"])
        options = options[0].get("options")
    return None


@suggesting
async def rule(visit: Visit, typed: str) -> Suggestions:
    return _containing(typed, [(key, key) for key in house_rules.KEYS])


@suggesting
async def rule_value(visit: Visit, typed: str) -> Suggestions:
    key = house_rules.find_key(_filled(visit, "rule") or "")
    options = house_rules.options_of(key) or (typed or str(house_rules.value_of(key, {})),)
    return [option for option in options if typed.casefold() in option.casefold()]


@suggesting
async def rounds(visit: Visit, typed: str) -> Suggestions:
    counts = [typed] if typed.isdecimal() else ["1", "3", "5", "10"]
    return [*counts, (visit.words.plain("rounds-to-the-end"), "all")]


@suggesting
async def language(visit: Visit, typed: str) -> Suggestions:
    names = [(words_in(name).plain("language-name"), name) for name in languages()]
    return _containing(typed, [(visit.words.plain("language-of-server"), "auto"), *names])
