"""What one server's GM has written: abilities and gear."""

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, insert, select

from bot.storage.scope import GUILD, Scoped
from bot.storage.tables import library
from engine.abilities import Ability
from engine.gear import Gear
from engine.systems import AnyGear

_ABILITY = "ability"
_GEAR: TypeAdapter[Gear] = TypeAdapter(AnyGear)

_SHELF = select(library.c.data).where(library.c.guild_id == GUILD).order_by(library.c.key)
_ABILITIES = _SHELF.where(library.c.kind == _ABILITY)
_ALL_GEAR = _SHELF.where(library.c.kind != _ABILITY)
_ADD = insert(library)
_REMOVE = delete(library).where(
    library.c.guild_id == GUILD,
    library.c.kind == bindparam("shelf"),
    library.c.key == bindparam("wanted"),
)


class Library(Scoped):
    async def abilities(self) -> dict[str, Ability]:
        found = (Ability.model_validate_json(row.data) for row in await self._rows(_ABILITIES))
        return {ability.key: ability for ability in found}

    async def gear(self) -> list[Gear]:
        return [_GEAR.validate_json(row.data) for row in await self._rows(_ALL_GEAR)]

    async def put(self, item: Ability | Gear) -> None:
        await self.remove(item)
        row = {"guild_id": self.guild_id, "kind": _kind(item), "key": item.key}
        await self._run(_ADD, **row, data=item.model_dump_json())

    async def remove(self, item: Ability | Gear) -> None:
        await self._run(_REMOVE, shelf=_kind(item), wanted=item.key)


def _kind(item: Ability | Gear) -> str:
    return _ABILITY if isinstance(item, Ability) else item.kind
