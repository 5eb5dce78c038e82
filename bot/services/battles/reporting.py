"""Reports on a battle, for the channel or for one viewer."""

from collections.abc import Sequence
from typing import Any

from bot.services.actor import Person
from bot.services.battles.encounter import Encounter
from bot.services.reports.audience import Audience
from bot.services.reports.battle import BattleReport, Chapter, Heading, News, Party
from bot.storage.records.campaign import Campaign
from engine import rounds
from engine.events import Toll
from engine.fight import Fight
from engine.log import Entry
from engine.model import SIDES, Pair, Side
from engine.system import Gauge
from engine.view import Veiled, see, see_events

CHAPTERS_ON_A_CARD = 10


def audience(campaign: Campaign) -> Audience:
    settings = campaign.settings
    return Audience(
        language=settings.language, gm_role_id=settings.gm_role_id, gm_id=campaign.gm_id
    )


def awaited_sides(encounter: Encounter) -> list[Side]:
    """The sides whose players the battle waits for."""
    battle = encounter.battle
    if battle.status == "challenged":
        return [battle.answering]
    if battle.status != "running" or not battle.players_roll or battle.paused == "gm":
        return []
    prompts = rounds.awaited(encounter.fight)
    return [p.side for p in prompts if not p.for_gm and not battle.autopilot[p.side]]


def waits_for(encounter: Encounter) -> tuple[int | None, ...]:
    battle = encounter.battle
    if battle.status in ("ended", "queued"):
        return ()
    if battle.handed_to_gm:
        return (None,)
    return tuple(dict.fromkeys(map(encounter.player_id, awaited_sides(encounter)))) or (None,)


def heading(encounter: Encounter) -> Heading:
    battle = encounter.battle
    parties = [
        Party(name=unit.name, player_id=encounter.player_id(side), autopilot=battle.autopilot[side])
        for side, unit in zip(SIDES, encounter.units, strict=False)
    ]
    return Heading(
        id=battle.id,
        number=battle.number,
        step=battle.step,
        status=battle.status,
        duel=battle.duel,
        friendly=battle.friendly,
        parties=tuple(parties),
        waits_for=waits_for(encounter),
        answering=battle.answering,
        players_roll=battle.players_roll,
        handed_to_gm=battle.handed_to_gm,
        paused=battle.paused,
        called_off=battle.called_off,
        deadline=battle.deadline,
        round=encounter.fight.round if encounter.started else 1,
    )


def gauges(fight: Fight, veiled: Veiled) -> Pair[Gauge | None]:
    return None if veiled[0] else fight.gauge(0), None if veiled[1] else fight.gauge(1)


def chapter(entry: Entry, veiled: Veiled, *, friendly: bool) -> Chapter:
    # Nobody rests or dies after a friendly.
    events = [event for event in entry.events if not (friendly and isinstance(event, Toll))]
    seen = {"events": tuple(see_events(events, veiled)), "gauges": gauges(entry.fight, veiled)}
    return Chapter.model_validate(seen)


def report(
    encounter: Encounter,
    news: News,
    viewer: Person | None = None,
    entries: Sequence[Entry] = (),
    **details: Any,
) -> BattleReport:
    """`entries` are what the report tells of; `details` are more of its fields."""
    battle, veiled = encounter.battle, encounter.veiled(viewer)
    head, scene = heading(encounter), None
    if battle.target_id is not None:
        scene = see(encounter.fight, veiled)
        scene = scene.but(may_finish_off=scene.may_finish_off and not battle.friendly)
    elif not veiled[0]:
        head = head.but(parties=(head.parties[0].but(sheet=encounter.units[0].sheet),))

    told = [entry for entry in entries if entry.events]
    numbers = [played.number for entry in told if (played := entry.round_played)]
    return BattleReport(
        audience=audience(encounter.tx.campaign),
        news=news,
        heading=head,
        system=battle.system,
        scene=scene,
        by=encounter.actor_id,
        chapters=tuple(
            chapter(entry, veiled, friendly=battle.friendly) for entry in told[-CHAPTERS_ON_A_CARD:]
        ),
        rounds=(numbers[0], numbers[-1]) if numbers else None,
        secret=battle.seals[-1].secret if battle.status == "ended" and encounter.started else None,
        **details,
    )
