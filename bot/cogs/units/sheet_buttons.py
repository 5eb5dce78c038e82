"""The controls on a sheet's card, and the forms that they open."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from discord.ext import commands

from bot.cards.card import Card, Form, control_id
from bot.cards.units.forms import create_form, edit_form, look_form, written_values
from bot.cogs.units import sheet_replies as replies
from bot.services.actor import Person
from bot.services.units import approvals, editing, forms, kinds
from bot.services.units.details import Details
from bot.ui import options
from bot.ui.boundary import button
from bot.ui.values import read_values
from bot.ui.visit import Visit
from engine.refusal import Refusal


async def open_create_form(visit: Visit, kind: str, details: Details) -> None:
    await visit.ask(_create_form(visit, await kinds.blank(visit.db, visit.actor, kind), details))


def _create_form(visit: Visit, blank: kinds.Blank, details: Details) -> Form:
    owner_id = details.owner.id if details.owner else None
    control = control_id("sheet-filled", blank.id, owner_id, details.hidden)
    return create_form(visit.words, details, blank.fields, control)


@asynccontextmanager
async def _handing_back(visit: Visit, form: Form) -> AsyncIterator[None]:
    """A refused form can be opened again with what was typed into it."""
    try:
        async with replies.holding(visit):
            yield
    except Refusal as refusal:
        typed = [one._replace(value=visit.typed.get(one.key, one.value)) for one in form.inputs]
        why = visit.words(f"refusal-{refusal.code}", **refusal.facts)
        await visit.ask(form._replace(inputs=typed), note=Card(why))


def _changed(visit: Visit, form: Form) -> dict[str, str]:
    """The inputs that no longer hold what `form` opens with."""
    typed = {one.key: visit.typed.get(one.key, one.value).strip() for one in form.inputs}
    return {one.key: typed[one.key] for one in form.inputs if typed[one.key] != one.value}


class SheetButtonCog(commands.Cog):
    @button("sheet-filled")
    async def create(self, visit: Visit, kind_id: str, owner_id: int | None, hidden: bool) -> None:
        blank = await kinds.blank(visit.db, visit.actor, kind_id)
        given = Details(owner=Person(owner_id) if owner_id else None, hidden=hidden)
        async with _handing_back(visit, _create_form(visit, blank, given)):
            typed = {key: text.strip() for key, text in visit.typed.items()}
            values = read_values(typed["values"], blank.fields)
            details = replace(
                given,
                name=typed["name"],
                faction=typed["faction"],
                tags=typed["tags"],
                description=typed["description"],
            )
            await replies.create(visit, blank.id, values, details)

    @button("edit-sheet")
    async def open_sheet(self, visit: Visit, unit_id: int) -> None:
        sheet = await forms.editable(visit.db, visit.actor, unit_id)
        await visit.ask(edit_form(visit.words, sheet))

    @button("sheet-edited")
    async def save_sheet(self, visit: Visit, unit_id: int, stamp: str) -> None:
        sheet = await forms.editable(visit.db, visit.actor, unit_id)
        form = edit_form(visit.words, sheet)
        async with _handing_back(visit, form):
            typed = _changed(visit, form)
            shown = read_values(written_values(visit.words, sheet.fields), sheet.fields)
            values = read_values(typed["values"], sheet.fields) if "values" in typed else {}
            changes = {field: value for field, value in values.items() if value != shown[field]}
            details = Details(
                name=typed.get("name"),
                faction=typed.get("faction"),
                tags=typed.get("tags"),
                note=typed.get("note"),
            )
            changed = await forms.submit(visit.db, visit.actor, unit_id, changes, details, stamp)
            await replies.tell_change(visit, changed, secret=not changed.differences)

    @button("edit-look")
    async def open_look(self, visit: Visit, unit_id: int) -> None:
        sheet = await forms.editable(visit.db, visit.actor, unit_id)
        await visit.ask(look_form(visit.words, sheet.view))

    @button("look-edited")
    async def save_look(self, visit: Visit, unit_id: int) -> None:
        form = look_form(visit.words, (await forms.editable(visit.db, visit.actor, unit_id)).view)
        async with _handing_back(visit, form):
            typed = _changed(visit, form)
            details = Details(
                description=typed.get("description"),
                portrait=typed.get("portrait"),
                colour=options.colour(typed.get("colour")),
            )
            changed = await forms.submit(visit.db, visit.actor, unit_id, {}, details)
            await replies.tell_change(visit, changed)

    @button("swap")
    async def swap(self, visit: Visit, unit_id: int, picked: str) -> None:
        kind, _, gear_id = picked.partition(":")
        async with replies.holding(visit):
            changed = await forms.swap(visit.db, visit.actor, unit_id, kind, gear_id or None)
            await replies.tell_change(visit, changed)

    @button("heal")
    async def heal(self, visit: Visit, unit_id: int) -> None:
        name = (await forms.editable(visit.db, visit.actor, unit_id)).view.name
        await replies.tell_change(visit, await editing.heal(visit.db, visit.actor, name, None))

    @button("confirm-edit")
    async def confirm_edit(self, visit: Visit, draft_id: int) -> None:
        async with replies.holding(visit):
            changed = await approvals.confirm(visit.db, visit.actor, draft_id)
            await replies.tell_change(visit, changed)
