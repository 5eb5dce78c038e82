"""Looking at battles: one card, the list, the log, and what waits on whom."""

from dataclasses import dataclass

from bot.services.actor import Actor, Person, require_gm
from bot.services.battles import reporting
from bot.services.battles.courses import courses
from bot.services.battles.encounter import Encounter
from bot.services.lookup import BattleRef, Press
from bot.services.reports.battle import BattleReport, Chapter, Heading
from bot.services.reports.pages import Page, page_bounds, paged
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import OPEN, Battle, Place, Status
from engine import log
from engine.actions import Undo
from engine.log import Entry
from engine.names import name_key
from engine.refusal import Refusal
from engine.view import Scene, see

BATTLES_ON_A_PAGE = 8


@dataclass(frozen=True)
class Listing:
    heading: Heading
    place: Place
    yours: tuple[str, ...] = ()
    """The reader's units that the battle waits for."""
    problem: str | None = None
    """Why its cards cannot be posted."""


@dataclass(frozen=True)
class Chronicle:
    heading: Heading
    system: str
    opening: Scene
    chapters: list[Chapter]
    fingerprints: list[str]


async def show(db: Database, actor: Actor, ref: BattleRef) -> BattleReport:
    """The channel's view, with the last round's working."""
    async with db.read(actor.guild_id) as tx:
        encounter = await _looked_at(tx, actor, ref)
        return await _present(encounter, None)


async def _looked_at(tx: Transaction, actor: Actor, ref: BattleRef) -> Encounter:
    try:
        return await Encounter.find(tx, actor, ref)
    except Refusal as refusal:
        if refusal.code != "no-battle-here":
            raise
        return await Encounter.find(tx, actor, ref, ended_too=True)


async def full_working(db: Database, actor: Actor, press: Press) -> BattleReport:
    async with db.read(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        if encounter.veiled(actor.person) == encounter.veiled(None):
            require_gm(tx, actor)
        return await _present(encounter, actor.person)


async def _present(encounter: Encounter, viewer: Person | None) -> BattleReport:
    tx, battle = encounter.tx, encounter.battle
    entries: list[Entry] = []
    if battle.status == "ended":
        entries = [logged.entry for logged in await tx.battles.log(battle)]
        line = [entries[position] for position in log.standing(entries)]
        last = max((n for n, entry in enumerate(line) if entry.round_played), default=0)
        told = [entry for entry in line[last:] if entry.round_played or entry.fight.outcome]
    else:
        told = await _last_round(tx, battle)
    behind = await tx.battles.holding(battle.unit_ids) if battle.status == "queued" else []
    return reporting.report(
        encounter,
        "shown",
        viewer,
        told,
        fingerprint=battle.seals[-1].fingerprint,
        behind=[other.number for other in behind],
        courses=courses(entries, encounter.veiled(viewer)),
    )


async def _last_round(tx: Transaction, battle: Battle) -> list[Entry]:
    """Read from the end, so that a long battle is shown as quickly as a short one."""
    position = battle.entries - 1
    while position >= 0:
        entry = await tx.battles.entry(battle, position)
        if entry.round_played:
            return [entry]
        position = entry.action.to if isinstance(entry.action, Undo) else position - 1
    return []


async def chronicle(db: Database, actor: Actor, ref: BattleRef) -> Chronicle:
    async with db.read(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, ref, ended_too=True)
        battle = encounter.battle
        entries = [logged.entry for logged in await tx.battles.log(battle)]
    if not entries:
        raise Refusal("log-empty", number=battle.number)
    veiled, standing = (
        encounter.veiled(actor.person),
        set(log.standing(entries)),
    )
    chapters = [
        reporting.chapter(entry, veiled, friendly=battle.friendly).but(taken_back=n not in standing)
        for n, entry in enumerate(entries)
        if entry.events
    ]
    return Chronicle(
        reporting.heading(encounter),
        battle.system,
        see(entries[0].fight, veiled),
        [chapter for chapter in chapters if chapter.events],
        [seal.fingerprint for seal in battle.seals],
    )


async def _encounters(tx: Transaction, battles: list[Battle], now: int) -> list[Encounter]:
    """Enough for their headings, with one query for all the units."""
    units = await tx.units.by_id({unit_id for battle in battles for unit_id in battle.unit_ids})
    return [Encounter(tx, b, [units[unit_id] for unit_id in b.unit_ids], now) for b in battles]


async def list_battles(
    db: Database,
    actor: Actor,
    page: int = 1,
    *,
    ended: bool = False,
    faction_key: str | None = None,
) -> Page[Listing]:
    statuses: tuple[Status, ...] = ("ended",) if ended else OPEN
    async with db.read(actor.guild_id) as tx:
        total = await tx.battles.count(statuses, faction_key)
        page, pages = page_bounds(total, page, BATTLES_ON_A_PAGE)
        battles = await tx.battles.latest(
            statuses,
            faction_key=faction_key,
            offset=(page - 1) * BATTLES_ON_A_PAGE,
            limit=BATTLES_ON_A_PAGE,
        )
        encounters = await _encounters(tx, battles, actor.now)
    listings = [Listing(reporting.heading(e), e.battle.place) for e in encounters]
    return Page(listings, page, pages, total)


async def todo(db: Database, actor: Actor, page: int = 1) -> Page[Listing]:
    """What waits on the reader comes first. A GM then sees every other open battle."""
    async with db.read(actor.guild_id) as tx:
        is_gm = actor.person.is_gm(tx.campaign)
        battles = await tx.battles.latest(OPEN)
        stuck = await tx.outbox.stuck() if is_gm else {}
        for lane in stuck.keys() - {battle.id for battle in battles}:
            battles += filter(None, [await tx.battles.by_id(lane)])
        encounters = await _encounters(tx, battles, actor.now)

    listings = []
    for encounter in encounters:
        heading, battle = reporting.heading(encounter), encounter.battle
        own = encounter.sides_of(actor.person)
        sides = [side for side in reporting.awaited_sides(encounter) if side in own]
        yours = tuple(encounter.units[side].name for side in sides)
        if yours or is_gm or actor.person.id in heading.waits_for:
            listings.append(Listing(heading, battle.place, yours, stuck.get(battle.id)))

    def urgency(listing: Listing) -> tuple[bool, bool, float, int]:
        head = listing.heading
        waits = bool(listing.yours) or bool({None, actor.person.id} & set(head.waits_for))
        return not listing.problem, not waits, head.deadline or float("inf"), head.number

    return paged(sorted(listings, key=urgency), page, BATTLES_ON_A_PAGE)


async def suggest_battles(
    db: Database, actor: Actor, typed: str, *, ended_too: bool
) -> list[Heading]:
    """This channel's battles first."""
    async with db.read(actor.guild_id) as tx:
        battles = await tx.battles.latest(OPEN, limit=100)
        battles.sort(key=lambda battle: battle.place.channel_id != actor.channel_id)
        battles += await tx.battles.latest(["ended"], limit=50) if ended_too else []
        encounters = await _encounters(tx, battles, actor.now)
    wanted = name_key(typed).lstrip("#")
    return [
        reporting.heading(encounter)
        for encounter in encounters
        if str(encounter.battle.number).startswith(wanted)
        or any(wanted in name_key(unit.name) for unit in encounter.units)
    ]
