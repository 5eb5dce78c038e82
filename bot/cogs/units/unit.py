from discord import app_commands
from discord.ext import commands

from bot.cards.card import Card
from bot.cogs.units import sheet_replies as replies
from bot.services.units import editing
from bot.ui.boundary import button, handled
from bot.ui.options import User, person
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit


class UnitCog(commands.Cog):
    """What battalions and characters have in common."""

    unit = app_commands.Group(name="unit", description="…")

    @unit.command()
    @app_commands.autocomplete(unit=suggest_units.any_unit)
    @handled
    async def give(self, visit: Visit, unit: str, owner: User | None = None) -> None:
        await replies.tell_change(
            visit, await editing.give(visit.db, visit.actor, unit, person(owner))
        )

    @unit.command()
    @app_commands.autocomplete(unit=suggest_units.any_unit)
    @handled
    async def hide(self, visit: Visit, unit: str) -> None:
        changed = await editing.set_hidden(visit.db, visit.actor, unit, hidden=True)
        await replies.tell(visit, changed.view, "sheet-hidden")

    @unit.command()
    @app_commands.autocomplete(unit=suggest_units.any_unit)
    @handled
    async def reveal(self, visit: Visit, unit: str) -> None:
        changed = await editing.set_hidden(visit.db, visit.actor, unit, hidden=False)
        await replies.tell_change(visit, changed)

    @button("units")
    async def turn_page(
        self, visit: Visit, page: int, family: str, owner_id: int | None, faction_key: str | None
    ) -> None:
        await replies.turn_to(visit, page, family, owner_id, faction_key)

    @button("delete")
    async def confirm_delete(self, visit: Visit, unit_id: int) -> None:
        name = await editing.delete(visit.db, visit.actor, unit_id)
        await visit.settle(Card(visit.words("deleted", name=name)))
