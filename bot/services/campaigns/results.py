"""How the battles that have ended went, and what that adds up to for each faction."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.services.campaigns.forces import faction_key
from bot.services.reports.calendar import BattleLine, FactionRecord, Losses
from bot.storage.database import Database
from bot.storage.records.campaign import Measure
from bot.storage.records.unit import Unit
from bot.storage.results import EndedBattle, Ending
from engine.effects import table_of
from engine.fight import Fight
from engine.leaving import was_finished_off
from engine.model import Seat, Side
from engine.names import sort_key


@dataclass(frozen=True)
class Part:
    """One unit's part in a battle."""

    unit: Unit
    """As it is today, and perhaps deleted."""
    side: Side
    player_id: int | None
    """Whose it was then. None is the GM."""
    losses: Losses | None


@dataclass(frozen=True)
class Result:
    number: int
    week: int
    friendly: bool
    winner: Side | None
    parts: Sequence[Part]
    channel_id: int = 0

    @property
    def line(self) -> BattleLine:
        sides = sorted({part.side for part in self.parts}, key=lambda s: (s != self.winner, s))
        names = (tuple(p.unit.name for p in self.parts if p.side == side) for side in sides)
        return BattleLine(
            number=self.number,
            sides=tuple(names),
            drawn=self.winner is None,
            friendly=self.friendly,
        )


async def results_since(
    db: Database, guild_id: int, week: int, *, with_losses: bool = False
) -> list[Result]:
    """In the order in which they ended.

    A long campaign is read in batches and unpacked on a thread, so that no other server waits.
    """
    units: dict[int, Unit] = {}
    found: list[tuple[tuple[int, ...], Result]] = []
    after: int | None = 0
    while after is not None:
        async with db.shelves(guild_id) as shelves:
            packed, after = await shelves.results.batch(after, week)
        battles = await asyncio.to_thread(list, filter(_was_fought, packed))
        if not battles:
            continue
        async with db.shelves(guild_id) as shelves:
            if unseen := {n for battle in battles for n in battle.unit_ids} - units.keys():
                units |= await shelves.units.by_id(unseen)
            # Battles of the first release did not note what their units came with.
            untold = [b.id for b in battles if with_losses and not b.ending.came_with]
            openings = await shelves.results.openings(untold)
        found += [
            (battle.order, _result(battle, units, openings.get(battle.id), with_losses=with_losses))
            for battle in battles
            if units.keys() >= set(battle.unit_ids)  # An import may have replaced the campaign.
        ]
    return [result for _, result in sorted(found, key=lambda pair: pair[0])]


def _was_fought(battle: EndedBattle) -> bool:
    """A battle that the GM closed before any round, naming no winner, is no draw."""
    fight = battle.ending.fight
    outcome = fight.outcome
    return outcome is not None and (bool(fight.played) or outcome.winner is not None)


def _result(
    battle: EndedBattle, units: Mapping[int, Unit], opening: Fight | None, *, with_losses: bool
) -> Result:
    ending, fight = battle.ending, battle.ending.fight
    assert fight.outcome is not None
    came_with = [opening.gauge(s).left for s in opening.seats] if opening else ending.came_with
    losses = _losses(fight, came_with) if with_losses and not ending.friendly else {}
    parts = [
        Part(unit, fight.team(seat), _player(ending, seat, unit), losses.get(seat))
        for seat, unit in enumerate(units[unit_id] for unit_id in battle.unit_ids)
        if fight.fighters[seat].post != "coming"
    ]
    week, winner = ending.ended_in_week, fight.outcome.winner
    return Result(battle.number, week, ending.friendly, winner, parts, battle.channel_id)


def _player(ending: Ending, seat: Seat, unit: Unit) -> int | None:
    if ending.owner_ids:
        return ending.owner_ids[seat]
    return dict(enumerate(ending.players)).get(seat) or unit.owner_id


def _losses(fight: Fight, came_with: Sequence[Fraction]) -> dict[Seat, Losses]:
    system, table, losses = fight.system, table_of(fight, ()), {}
    for seat in fight.seats:
        left, full = fight.gauge(seat)
        before = came_with[seat] if seat < len(came_with) else full
        lost, dead = max(before - left, Fraction()), None
        if toll := system.toll(table, seat):
            lost = Fraction(toll.dead + toll.recovering)
            dead = int(lost) if was_finished_off(fight, seat) else toll.dead
        sheet = fight.fighters[seat].sheet
        down = system.is_out(sheet, fight.fighters[seat].stance)
        if lost or down:
            losses[seat] = Losses(measure=Measure.of(sheet), lost=lost, dead=dead, down=int(down))
    return losses


def faction_records(results: Iterable[Result], *, hidden_too: bool) -> dict[str, FactionRecord]:
    """By faction key, in the order of their names. A unit counts for its faction of today."""
    records: dict[str, FactionRecord] = {}
    for result in results:
        counted = set()
        for part in (part for part in result.parts if hidden_too or not part.unit.hidden):
            key = faction_key(part.unit.faction)
            record = records.get(key) or FactionRecord(faction=part.unit.faction)
            drawn, won = result.winner is None, result.winner == part.side
            if (key, won) not in counted:
                counted.add((key, won))
                record = record.but(
                    wins=record.wins + won,
                    defeats=record.defeats + (not won and not drawn),
                    draws=record.draws + drawn,
                )
            records[key] = _with_losses(record, part.losses) if part.losses else record
    return dict(sorted(records.items(), key=lambda item: (not item[0], sort_key(item[0]))))


def _with_losses(record: FactionRecord, more: Losses) -> FactionRecord:
    by_measure = {losses.measure: losses for losses in record.losses}
    if earlier := by_measure.get(more.measure):
        dead = None if more.dead is None else more.dead + (earlier.dead or 0)
        more = more.but(lost=more.lost + earlier.lost, dead=dead, down=more.down + earlier.down)
    by_measure[more.measure] = more
    return record.but(losses=tuple(by_measure[measure] for measure in sorted(by_measure)))
