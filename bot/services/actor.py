"""Who is asking, and what they may do and see."""

from dataclasses import dataclass

from bot.storage.database import Transaction
from bot.storage.records.campaign import Campaign
from bot.storage.records.unit import Unit
from bot.storage.units import UnitFilter
from engine.refusal import Refusal


@dataclass(frozen=True)
class Person:
    id: int
    role_ids: frozenset[int] = frozenset()
    manages_server: bool = False
    is_bot: bool = False
    is_member: bool = True

    def is_gm(self, campaign: Campaign) -> bool:
        return self.manages_server or campaign.settings.gm_role_id in self.role_ids

    def plays(self, campaign: Campaign, unit: Unit) -> bool:
        """A unit without an owner is any GM's."""
        return self.is_gm(campaign) if unit.owner_id is None else unit.owner_id == self.id

    def commands(self, campaign: Campaign, unit: Unit) -> bool:
        return unit.owner_id == self.id or self.is_gm(campaign)

    def own_units(self, campaign: Campaign, system: str | None = None) -> UnitFilter:
        systems = None if system is None else (system,)
        return UnitFilter(systems, owner_id=self.id, ownerless=self.is_gm(campaign))


@dataclass(frozen=True)
class Actor:
    """A person, at one interaction."""

    person: Person
    guild_id: int
    channel_id: int
    interaction_id: int
    now: int
    parent_id: int | None = None
    """The channel around `channel_id`, if that is a thread."""


def sees_numbers(campaign: Campaign, viewer: Person | None, unit: Unit) -> bool:
    """The one rule for hidden units. With no `viewer`, it is the whole channel that looks."""
    return not unit.hidden or (viewer is not None and viewer.commands(campaign, unit))


def require_gm(tx: Transaction, actor: Actor) -> None:
    if not actor.person.is_gm(tx.campaign):
        raise Refusal("gm-only")
    tx.campaign.gm_id = actor.person.id


def require_command(tx: Transaction, actor: Actor, unit: Unit) -> None:
    if not actor.person.commands(tx.campaign, unit):
        raise Refusal("not-your-unit", name=unit.name)


def require_player(person: Person) -> None:
    """Refuses someone who could never press a button here."""
    if person.is_bot:
        raise Refusal("is-a-bot")
    if not person.is_member:
        raise Refusal("not-a-member")
