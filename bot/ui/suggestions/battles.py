"""Suggestions of battles and the units in them."""

from bot.cards.battles.lists import battle_choice
from bot.services.battles import queries
from bot.ui.boundary import Suggestions, suggesting
from bot.ui.suggestions.typing import filled
from bot.ui.visit import Visit
from engine.names import name_key


async def _battles(visit: Visit, typed: str, *, ended_too: bool) -> Suggestions:
    found = await queries.suggest_battles(visit.db, visit.actor, typed, ended_too=ended_too)
    return [(battle_choice(visit.words, head), str(head.number)) for head in found[:25]]


@suggesting
async def open_battle(visit: Visit, typed: str) -> Suggestions:
    return await _battles(visit, typed, ended_too=False)


@suggesting
async def any_battle(visit: Visit, typed: str) -> Suggestions:
    return await _battles(visit, typed, ended_too=True)


@suggesting
async def fighting_unit(visit: Visit, typed: str) -> Suggestions:
    battle = filled(visit, "battle") or ""
    found = await queries.suggest_battles(visit.db, visit.actor, battle, ended_too=False)
    names = dict.fromkeys(party.name for head in found for party in head.parties)
    return [name for name in names if name_key(typed) in name_key(name)]


@suggesting
async def rounds(visit: Visit, typed: str) -> Suggestions:
    counts = [typed] if typed.isdecimal() else ["1", "3", "5", "10"]
    return [*counts, (visit.words.plain("rounds-to-the-end"), "all")]
