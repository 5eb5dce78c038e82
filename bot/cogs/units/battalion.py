import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.card import Card, confirmation, control_id
from bot.cards.units.sheets import several_sheets
from bot.cogs.transfer import files
from bot.cogs.units import sheet_replies as replies
from bot.services.units import battalions, editing
from bot.services.units.editing import Details
from bot.ui.boundary import button, handled
from bot.ui.options import User, exact, given, person
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit

FAMILY = "battalion"


class BattalionCog(commands.GroupCog, group_name=FAMILY):
    @app_commands.command()
    @app_commands.rename(def_="def")
    @app_commands.autocomplete(faction=suggest_units.faction)
    @handled
    async def create(
        self,
        visit: Visit,
        name: str,
        units: int,
        atk: int,
        def_: int,
        dam: int,
        res: int,
        size: float | None = None,
        owner: User | None = None,
        faction: str | None = None,
        tags: str | None = None,
        hidden: bool | None = None,
    ) -> None:
        values = given(units=units, atk=atk, def_=def_, dam=dam, res=res, size=exact(size))
        await replies.create(
            visit, FAMILY, values, Details(name, person(owner), faction, tags, hidden)
        )

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.any_unit)
    @handled
    async def show(self, visit: Visit, name: str, public: bool = False) -> None:
        await replies.show(visit, name, FAMILY, public=public)

    @app_commands.command(name="list")
    @app_commands.autocomplete(faction=suggest_units.faction)
    @handled
    async def list_(
        self, visit: Visit, owner: User | None = None, faction: str | None = None, page: int = 1
    ) -> None:
        await replies.list_units(visit, FAMILY, page, owner, faction)

    @app_commands.command()
    @app_commands.rename(def_="def")
    @app_commands.autocomplete(name=suggest_units.commanded_unit, faction=suggest_units.faction)
    @handled
    async def edit(
        self,
        visit: Visit,
        name: str,
        units: int | None = None,
        atk: int | None = None,
        def_: int | None = None,
        dam: int | None = None,
        res: int | None = None,
        size: float | None = None,
        new_name: str | None = None,
        owner: User | None = None,
        faction: str | None = None,
        tags: str | None = None,
    ) -> None:
        changes = given(units=units, atk=atk, def_=def_, dam=dam, res=res, size=exact(size))
        details = Details(new_name, person(owner), faction, tags)
        changed = await editing.edit(visit.db, visit.actor, name, FAMILY, changes, details)
        await replies.tell_change(visit, changed)

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.commanded_unit)
    @handled
    async def delete(self, visit: Visit, name: str) -> None:
        await replies.offer_delete(visit, name, FAMILY)

    @app_commands.command(name="import")
    @handled
    async def import_(self, visit: Visit, file: discord.Attachment) -> None:
        await files.preview_roster(visit, FAMILY, file)

    @app_commands.command()
    @app_commands.choices(format=files.FORMATS)
    @handled
    async def export(self, visit: Visit, format: str = "xlsx", owner: User | None = None) -> None:
        await files.export_roster(visit, FAMILY, format, owner)

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.any_unit)
    @handled
    async def reinforce(self, visit: Visit, name: str, units: int) -> None:
        await replies.tell_change(
            visit, await battalions.reinforce(visit.db, visit.actor, name, units)
        )

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.any_unit)
    @handled
    async def copy(
        self, visit: Visit, name: str, count: int = 1, new_name: str | None = None
    ) -> None:
        made = await battalions.copy(visit.db, visit.actor, name, count, new_name)
        await visit.say(lambda words: several_sheets(words, made, words("copied", count=len(made))))

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.any_unit)
    @handled
    async def split(self, visit: Visit, name: str, units: int, new_name: str) -> None:
        parts = await battalions.split(visit.db, visit.actor, name, units, new_name)
        names = {"name": parts[0].name, "part": parts[1].name}
        await visit.say(lambda words: several_sheets(words, parts, words("split", **names)))

    @app_commands.command()
    @app_commands.autocomplete(name=suggest_units.any_unit, into=suggest_units.any_unit)
    @handled
    async def merge(self, visit: Visit, name: str, into: str) -> None:
        pair = await battalions.offer_merge(visit.db, visit.actor, name, into)
        name, into = pair.values()
        question = visit.words("confirm-merge", name=name, into=into)
        await visit.whisper(confirmation(visit.words, question, control_id("merge", *pair)))

    @button("merge")
    async def confirm_merge(self, visit: Visit, joining_id: int, into_id: int) -> None:
        merged = await battalions.merge(visit.db, visit.actor, joining_id, into_id)
        await visit.settle(Card(visit.words("done")))
        await visit.say(
            lambda words: several_sheets(words, [merged], words("merged", name=merged.name))
        )
