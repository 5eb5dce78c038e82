"""The odds of a pairing, worked out from what the one who asks may know."""

from dataclasses import dataclass
from functools import partial

from bot.services.actor import Actor, sees_numbers
from bot.services.battles import contenders
from bot.services.battles.encounter import Encounter
from bot.services.lookup import Press, find_unit
from bot.services.reports.odds import Entrant, OddsReport
from bot.services.time_budget import think
from bot.services.units.orders import knows_orders
from bot.storage.database import Database, Transaction
from bot.storage.records.unit import Unit
from engine import actions, formation, reducer, rounds
from engine.fight import Fight
from engine.model import SIDES, Seat, Side
from engine.odds.figures import Odds
from engine.odds.forecast import forecast, forecast_either_start
from engine.refusal import Refusal
from engine.system import Orders


@dataclass(frozen=True)
class Question:
    """A fight, and what is assumed about it."""

    names: tuple[str, ...]
    """By seat."""
    fight: Fight
    orders: tuple[Orders | None, ...]
    """None for a unit whose orders are not for the asker to know."""
    own: tuple[Seat, ...] = ()
    """The units whose secret moves and declared spells count."""
    number: int | None = None
    """Of the battle, if there is one."""
    start_open: bool = False
    """Whether dice have yet to decide who starts."""
    sides: tuple[str, ...] = ()
    """Their names, in a battle of many."""

    @property
    def next_attacker(self) -> Side | None:
        return formation.attacking_side(self.fight) if self.fight.system.alternates else None

    @property
    def report(self) -> OddsReport:
        fight = self.fight
        return OddsReport(
            rules=fight.rules,
            sides=self.sides or self.names,
            entrants=tuple(
                self._entrant(seat)
                for seat in fight.order
                if fight.fighters[seat].post != "gone"
                and fight.fighters[seat].arrives < formation.NEVER
            ),
            number=self.number,
            round=fight.round,
            start_open=self.start_open,
            attacker=self.next_attacker,
        )

    def _entrant(self, seat: Seat) -> Entrant:
        fight, orders = self.fight, self.orders[seat]
        ordered = orders.spells if orders else {}
        spells = (grant.ability for grant in rounds.spells_of(fight, seat))
        return Entrant(
            seat=seat,
            side=fight.team(seat),
            name=self.names[seat],
            gauge=fight.gauge(seat),
            stance=fight.fighters[seat].stance,
            orders=orders,
            spells={spell.name: ordered[spell.key] for spell in spells if spell.key in ordered},
        )


async def of_pair(
    db: Database, actor: Actor, attacker: str, target: str, frontage: int | None
) -> tuple[Question, Odds]:
    """If the two already have a battle, it is that battle's present state."""
    async with db.read(actor.guild_id) as tx:
        units = [await find_unit(tx, attacker), await find_unit(tx, target)]
        if encounter := await _battle_between(tx, actor, units):
            question = await _in_battle(encounter, actor, frontage)
        else:
            question = await _afresh(tx, actor, units, frontage)
    return question, await _answer(question)


async def of_battle(db: Database, actor: Actor, press: Press) -> tuple[Question, Odds]:
    async with db.read(actor.guild_id) as tx:
        question = await _in_battle(await Encounter.find(tx, actor, press), actor, None)
    return question, await _answer(question)


async def _battle_between(tx: Transaction, actor: Actor, units: list[Unit]) -> Encounter | None:
    """One that is being fought, or else one in which they stand as they were named."""
    ids = [unit.id for unit in units]
    theirs = [b for b in await tx.battles.involving(ids[:1]) if b.unit_ids in (ids, ids[::-1])]
    fitting = [battle for battle in theirs if battle.fight or battle.unit_ids == ids]
    battle = min(fitting, key=lambda b: (not b.fight, b.friendly), default=None)
    return await Encounter.load(tx, battle, actor.now) if battle else None


async def _afresh(
    tx: Transaction, actor: Actor, units: list[Unit], frontage: int | None
) -> Question:
    contenders.check_pairing(*units)
    _require_visible(tx, actor, units)
    fight = contenders.preview(await contenders.opening_action(tx, units, agreed=False))
    ours, theirs = [u.orders if await knows_orders(tx, actor, u) else None for u in units]
    return Question((units[0].name, units[1].name), _at(fight, frontage), (ours, theirs))


async def _in_battle(encounter: Encounter, actor: Actor, frontage: int | None) -> Question:
    encounter.require_open()
    tx, battle, units, person = encounter.tx, encounter.battle, encounter.units, actor.person
    fight, own = encounter.fight, tuple(encounter.sides_of(person))
    _require_visible(tx, actor, units)
    if not encounter.started:
        contenders.check_fit(*units)
    # A GM knows everyone's orders, but not as one of the two in a duel.
    referee = person.is_gm(tx.campaign) and not (battle.duel and own)
    known = [(referee or s in own) and await knows_orders(tx, actor, units[s]) for s in SIDES]
    ours, theirs = (units[side].orders if known[side] else None for side in SIDES)
    return Question(
        names=(units[0].name, units[1].name),
        fight=_at(fight, frontage),
        orders=(ours, theirs),
        own=own,
        number=battle.number,
        start_open=_start_open(encounter),
    )


def _require_visible(tx: Transaction, actor: Actor, units: list[Unit]) -> None:
    for unit in units:
        if not sees_numbers(tx.campaign, actor.person, unit):
            raise Refusal("odds-hidden", name=unit.name)


def _at(fight: Fight, frontage: int | None) -> Fight:
    """No `frontage` leaves the ground as it is, and 0 is the open field."""
    if frontage is None:
        return fight
    return reducer.prepare(fight, actions.SetTerrain(sides=SIDES, frontage=frontage or None))[0]


def _start_open(encounter: Encounter) -> bool:
    if encounter.opening is None or not encounter.fight.system.alternates:
        return False
    _, initiative = reducer.open_fight(encounter.opening, None)
    named = any(isinstance(action, actions.NameStarter) for action in encounter.battle.preparations)
    return not initiative and not named


async def _answer(question: Question) -> Odds:
    orders = [its or Orders() for its in question.orders]
    work = forecast_either_start if question.start_open else forecast
    return await think(partial(work, question.fight, orders, question.own))
