from discord import app_commands
from discord.ext import commands

from bot.cards.card import Card
from bot.cards.panels import orders_card
from bot.cogs import sheet_replies as replies
from bot.services import orders, sheets
from bot.ui import suggestions
from bot.ui.boundary import button, handled
from bot.ui.descriptions import choices
from bot.ui.options import User, given, person
from bot.ui.visit import Visit
from engine.d10.sheet import STATS
from engine.stamina.sheet import DEFENSES, OFFENSES

_CAST_WHEN = ("always", "first-round", "attacking", "defending", "outnumbered", "below-half")


class UnitCog(commands.Cog):
    """What battalions and characters have in common."""

    unit = app_commands.Group(name="unit", description="…")

    @unit.command()
    @app_commands.autocomplete(unit=suggestions.any_unit)
    @handled
    async def give(self, visit: Visit, unit: str, owner: User | None = None) -> None:
        await replies.tell_change(
            visit, await sheets.give(visit.db, visit.actor, unit, person(owner))
        )

    @unit.command()
    @app_commands.autocomplete(unit=suggestions.any_unit)
    @handled
    async def hide(self, visit: Visit, unit: str) -> None:
        changed = await sheets.set_hidden(visit.db, visit.actor, unit, hidden=True)
        await replies.tell(visit, changed.view, "sheet-hidden")

    @unit.command()
    @app_commands.autocomplete(unit=suggestions.any_unit)
    @handled
    async def reveal(self, visit: Visit, unit: str) -> None:
        changed = await sheets.set_hidden(visit.db, visit.actor, unit, hidden=False)
        await replies.tell_change(visit, changed)

    @app_commands.command(name="orders")
    @app_commands.autocomplete(unit=suggestions.commanded_unit, spell=suggestions.ability)
    @app_commands.choices(
        offense=choices("option", (*OFFENSES, orders.AUTO)),
        defense=choices("option", (*DEFENSES, orders.AUTO)),
        stat=choices("option", (*STATS, orders.AUTO)),
        cast_when=choices("when", (*_CAST_WHEN, orders.NEVER)),
    )
    @handled
    async def orders_(
        self,
        visit: Visit,
        unit: str,
        offense: str | None = None,
        defense: str | None = None,
        breathe_after: int | None = None,
        stat: str | None = None,
        spell: str | None = None,
        cast_when: str | None = None,
        clear: bool = False,
    ) -> None:
        standing = await orders.set_orders(
            visit.db,
            visit.actor,
            unit,
            given(offense=offense, defense=defense, stat=stat),
            breathe_after=breathe_after,
            spell=spell,
            cast_when=cast_when,
            clear=clear,
        )
        await visit.whisper(orders_card(visit.words, standing))

    @button("units")
    async def turn_page(
        self, visit: Visit, page: int, family: str, owner_id: int | None, faction_key: str | None
    ) -> None:
        await replies.turn_to(visit, page, family, owner_id, faction_key)

    @button("delete")
    async def confirm_delete(self, visit: Visit, unit_id: int) -> None:
        name = await sheets.delete(visit.db, visit.actor, unit_id)
        await visit.settle(Card(visit.words("deleted", name=name)))
