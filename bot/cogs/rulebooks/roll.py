"""`/roll`."""

import secrets

from discord import app_commands
from discord.ext import commands

from bot.cards.card import Card
from bot.cards.dice import rolls_card, secret_roll_card
from bot.locales import Words
from bot.services import rolls
from bot.ui.boundary import button, handled
from bot.ui.suggestions.units import any_unit
from bot.ui.visit import Visit
from engine.notation.rolls import roll_typed
from engine.refusal import Refusal

MAX_LABEL = 100


class RollCog(commands.Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.autocomplete(unit=any_unit)
    @handled
    async def roll(
        self,
        visit: Visit,
        dice: str,
        label: str | None = None,
        private: bool = False,
        unit: str | None = None,
        gm: bool = False,
    ) -> None:
        if label and len(label) > MAX_LABEL:
            raise Refusal("label-too-long", limit=MAX_LABEL)
        direct = visit.interaction.guild_id is None
        if direct and (unit or gm):
            raise Refusal("roll-needs-server")
        lender = await rolls.values_of(visit.db, visit.actor, unit) if unit else None
        rolled = roll_typed(dice, secrets.randbelow, lender.values if lender else None)

        def card(words: Words) -> Card:
            return rolls_card(words, rolled, label, lender.name if lender else None)

        if gm:
            actor, result = visit.actor, card(await visit.campaign_words())
            kept = await rolls.keep_for_gm(visit.db, actor, result.content)
            await visit.whisper(result)
            await visit.say(
                lambda words: secret_roll_card(words, actor.person.id, kept, actor.interaction_id)
            )
        elif private or (lender and lender.hidden):
            await visit.whisper(card(visit.words))
        elif direct:
            await visit.reply.publicly(card(visit.words))
        else:
            await visit.say(card)

    @button("see-roll")
    async def see_roll(self, visit: Visit, roller_id: int, draft_id: int, roll_id: int) -> None:
        result = await rolls.kept_for_gm(visit.db, visit.actor, roller_id, draft_id, roll_id)
        await visit.whisper(Card(result))
