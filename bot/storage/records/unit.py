"""A battalion or character, as it is stored."""

from bot.storage.records.base import Stored
from engine.abilities import Uses
from engine.model import Model
from engine.system import AnySystem, Orders
from engine.systems import SYSTEMS, AnyGear, AnySheet


class Look(Model):
    """How a unit appears in the story."""

    portrait: str | None = None
    """An address for Discord to show. The bot never fetches it."""
    colour: int | None = None
    description: str | None = None


class Unit(Stored):
    id: int = 0
    name: str
    sheet: AnySheet
    owner_id: int | None = None
    faction: str | None = None
    tags: tuple[str, ...] = ()
    abilities: dict[str, Uses] = {}
    orders: Orders = Orders()
    hidden: bool = False
    fought: bool = False
    deleted: bool = False
    look: Look = Look()
    spares: tuple[AnyGear, ...] = ()
    """Gear that it has been given and does not wear."""
    note: str | None = None
    """For the GM's eyes only."""

    @property
    def system(self) -> AnySystem:
        return SYSTEMS[self.sheet.system]

    @property
    def numbers(self) -> object:
        """All that counts in a battle, to compare."""
        return self.sheet, self.tags, self.abilities

    @property
    def is_out(self) -> bool:
        return not self.system.gauge(self.sheet).left
