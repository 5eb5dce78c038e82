from discord.ext import commands

from bot.cards.card import Card, control_id
from bot.cards.story import passages
from bot.cards.story.forms import text_form
from bot.cogs.story.posted_cards import redraw
from bot.cogs.story.safeguard import handing_back
from bot.services.story import mending
from bot.ui.boundary import button
from bot.ui.visit import Visit


class PassagesCog(commands.Cog):
    """Reading a battle's prose whole, and mending or removing it."""

    @button("prose")
    async def read(
        self, visit: Visit, page: int | None, battle_id: int, start_id: int | None = None
    ) -> None:
        found = await mending.read(visit.db, visit.actor, battle_id, page, start_id)
        card = passages.reader_card(visit.words, found)
        await (visit.settle(card) if page else visit.whisper(card))

    @button("passage")
    async def look_at(self, visit: Visit, passage_id: int) -> None:
        leaf = await mending.look_at(visit.db, visit.actor, passage_id)
        await visit.settle(passages.passage_card(visit.words, leaf))

    @button("mend")
    async def offer_form(self, visit: Visit, passage_id: int) -> None:
        leaf = await mending.look_at(visit.db, visit.actor, passage_id)
        control = control_id("mended", passage_id)
        await visit.ask(text_form(visit.words, control, {"text": leaf.voice.text}))

    @button("mended")
    async def mend(self, visit: Visit, passage_id: int, text: str) -> None:
        again = text_form(visit.words, control_id("mended", passage_id), visit.typed)
        async with handing_back(visit, text, again=again):
            leaf, change = await mending.mend(visit.db, visit.actor, passage_id, text)
            await visit.settle(passages.passage_card(visit.words, leaf), keep_files=False)
            await redraw(visit, change)

    @button("remove-passage")
    async def ask_to_remove(self, visit: Visit, passage_id: int) -> None:
        leaf = await mending.look_at(visit.db, visit.actor, passage_id)
        await visit.settle(passages.removal_question(visit.words, leaf))

    @button("passage-removed")
    async def remove(self, visit: Visit, passage_id: int) -> None:
        change = await mending.remove(visit.db, visit.actor, passage_id)
        await visit.settle(Card(visit.words("passage-removed")))
        await redraw(visit, change)
