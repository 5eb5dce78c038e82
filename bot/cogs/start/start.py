"""`/start`: a first fight for a newcomer, and the set-up for a GM."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.card import Card
from bot.cards.start.choices import kinds_card, welcome_card
from bot.cards.start.setup import Checkup, setup_card
from bot.services.campaigns import settings
from bot.services.start import kinds, setup
from bot.storage.records.campaign import CampaignSettings
from bot.ui import options, people, places
from bot.ui.boundary import button, handled
from bot.ui.client import PERMISSIONS
from bot.ui.visit import Visit


def _checkup(visit: Visit, chosen: CampaignSettings) -> Checkup:
    interaction = visit.interaction
    in_thread, guild = isinstance(interaction.channel, discord.Thread), interaction.guild
    needed = discord.Permissions(PERMISSIONS.value)
    needed.update(
        send_messages=not in_thread, create_public_threads=chosen.threads and not in_thread
    )
    needed.update(send_messages_in_threads=in_thread or chosen.threads)
    lacking = needed & ~interaction.app_permissions
    role = guild.get_role(chosen.gm_role_id) if guild and chosen.gm_role_id else None
    return Checkup(
        visit.actor.channel_id,
        [name.replace("_", "-") for name, lacks in lacking if lacks],
        places.not_let_in(visit.client, interaction),
        people.can_ping(role),
    )


async def _first_card(visit: Visit) -> Card:
    if found := await setup.show(visit.db, visit.actor):
        return setup_card(visit.words, found, _checkup(visit, found.settings))
    return kinds_card(visit.words, await kinds.on_offer(visit.db, visit.actor))


async def _change(visit: Visit, **changes: object) -> None:
    _, receipt = await settings.settings(visit.db, visit.actor, changes)
    await visit.announce(receipt, panel=await _first_card(visit))


class StartCog(commands.Cog):
    @app_commands.command()
    @handled
    async def start(self, visit: Visit) -> None:
        await self.open(visit)

    @button("start")
    async def open(self, visit: Visit) -> None:
        await visit.settle(await _first_card(visit))

    @button("setup-language")
    async def language(self, visit: Visit, language: str) -> None:
        await _change(visit, language=options.language(language))

    @button("setup-role")
    async def role(self, visit: Visit, role_id: int | None = None) -> None:
        is_everyone = role_id == visit.actor.guild_id
        await _change(visit, gm_role_id=None if is_everyone else role_id)

    @button("setup-deadline")
    async def deadline(self, visit: Visit, hours: int) -> None:
        await _change(visit, deadline=hours)

    @button("setup-kinds")
    async def kinds(self, visit: Visit, *kind_ids: str) -> None:
        await setup.choose_kinds(visit.db, visit.actor, kind_ids)
        await self.open(visit)

    @button("setup-try")
    async def try_a_fight(self, visit: Visit) -> None:
        """On a card of its own, so that the set-up stays."""
        await visit.whisper(kinds_card(visit.words, await kinds.on_offer(visit.db, visit.actor)))

    @button("setup-invite")
    async def invite(self, visit: Visit) -> None:
        await visit.say(welcome_card)
