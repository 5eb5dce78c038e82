from discord.ext import commands

from bot.cards.card import MAX_INPUTS, Card, control_id
from bot.cards.story import forms
from bot.cards.story.passages import kept_card
from bot.cogs.story.posted_cards import redraw
from bot.cogs.story.safeguard import handing_back
from bot.services.story import writing
from bot.ui.boundary import button
from bot.ui.visit import Visit


class WritingCog(commands.Cog):
    """The Describe button and its form."""

    @button("describe", "describe-as")
    async def describe(
        self, visit: Visit, battle_id: int, cue: int | None, _menu: int | None = None, *seats: int
    ) -> None:
        only = [forms.speaker_at(seat) for seat in seats]
        boxes = await writing.boxes(visit.db, visit.actor, battle_id, cue, only)
        if len(boxes) > MAX_INPUTS:
            await visit.whisper(forms.speaker_choice(visit.words, battle_id, cue, boxes))
        else:
            await visit.ask(forms.describe_form(visit.words, battle_id, cue, boxes))

    @button("described")
    async def described(self, visit: Visit, battle_id: int, cue: int | None) -> None:
        words, typed = visit.words, visit.typed
        again = forms.text_form(words, control_id("described", battle_id, cue), typed)
        async with handing_back(visit, *typed.values(), again=again):
            lines = forms.lines_of(typed)
            written = await writing.write(visit.db, visit.actor, battle_id, cue, lines)
            kept = kept_card(words, written.kept) if written.kept else None
            if written.receipt.lanes:
                await visit.announce(written.receipt, panel=kept)
            else:  # Not in place: the form may have come from a panel that is still needed.
                idle = Card(words("passage-removed" if written.changes else "prose-nothing"))
                await visit.whisper(kept or idle)
            await redraw(visit, *written.changes)

    @button("use-passage")
    async def use_now(self, visit: Visit, passage_id: int) -> None:
        written = await writing.use_now(visit.db, visit.actor, passage_id)
        kept = kept_card(visit.words, written.kept) if written.kept else None
        await visit.announce(written.receipt, panel=kept)
