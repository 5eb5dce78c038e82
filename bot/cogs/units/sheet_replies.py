"""What the sheet commands of every family share."""

from collections.abc import Mapping

from bot.cards.card import confirmation, control_id
from bot.cards.units.sheets import sheet_card, unit_list
from bot.services.units import editing, queries
from bot.services.units.editing import Changed, Details
from bot.services.units.queries import SheetView
from bot.storage.records.base import short_key
from bot.ui.options import User
from bot.ui.visit import Visit
from engine.model import Value


async def tell(visit: Visit, view: SheetView, key: str) -> None:
    """A sheet is the table's news, unless it is hidden."""
    if view.hidden:
        await visit.whisper(sheet_card(visit.words, view, visit.words(key, name=view.name)))
    else:
        await visit.say(lambda words: sheet_card(words, view, words(key, name=view.name)))


async def tell_change(visit: Visit, changed: Changed) -> None:
    if not changed.receipt.lanes:
        return await tell(visit, changed.view, "sheet-saved")
    # The battle's own card is the public news.
    await visit.announce(changed.receipt)
    return await visit.whisper(sheet_card(visit.words, changed.view))


async def create(visit: Visit, system: str, values: Mapping[str, Value], details: Details) -> None:
    view = await editing.create(visit.db, visit.actor, system, values, details)
    await tell(visit, view, "sheet-created")


async def show(visit: Visit, name: str, family: str, *, public: bool) -> None:
    view = await queries.show(visit.db, visit.actor, name, family, public=public)
    if public:
        await visit.say(lambda words: sheet_card(words, view))
    else:
        await visit.whisper(sheet_card(visit.words, view))


async def list_units(
    visit: Visit, family: str, page: int, owner: User | None, faction: str | None
) -> None:
    await turn_to(visit, page, family, owner.id if owner else None, faction and short_key(faction))


async def turn_to(
    visit: Visit, page: int, family: str, owner_id: int | None, faction_key: str | None
) -> None:
    found = await queries.list_units(visit.db, visit.actor, family, page, owner_id, faction_key)
    await visit.settle(unit_list(visit.words, found, family, owner_id, faction_key))


async def offer_delete(visit: Visit, name: str, family: str) -> None:
    unit_id, name = await editing.offer_delete(visit.db, visit.actor, name, family)
    question = visit.words("confirm-delete", name=name)
    await visit.whisper(confirmation(visit.words, question, control_id("delete", unit_id)))
