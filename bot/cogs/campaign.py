import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.campaign import settings_card, sweep_card
from bot.services import calendar, campaign, resolving
from bot.services.reports import Receipt
from bot.ui import options, people, suggestions
from bot.ui.boundary import handled
from bot.ui.descriptions import choices
from bot.ui.visit import Visit


class CampaignCog(commands.GroupCog, group_name="campaign"):
    @app_commands.command()
    @app_commands.autocomplete(language=suggestions.language)
    @app_commands.choices(
        creators=choices("creators", ("anyone", "gm")),
        on_deadline=choices("on-deadline", ("orders", "gm")),
    )
    @handled
    async def settings(
        self,
        visit: Visit,
        gm_role: discord.Role | None = None,
        creators: str | None = None,
        pvp: bool | None = None,
        deadline: int | None = None,
        on_deadline: str | None = None,
        threads: bool | None = None,
        language: str | None = None,
    ) -> None:
        changes: dict[str, object] = options.given(
            creators=creators, pvp=pvp, deadline=deadline, on_deadline=on_deadline, threads=threads
        )
        if gm_role:
            changes["gm_role_id"] = None if gm_role.is_default() else gm_role.id
        if language:
            changes["language"] = options.language(language)
        saved = await campaign.settings(visit.db, visit.actor, changes)
        guild, role_id = visit.interaction.guild, saved.settings.gm_role_id
        role_pings = people.can_ping(guild.get_role(role_id) if guild and role_id else None)
        await visit.whisper(settings_card(visit.words, saved, role_pings=role_pings))

    @app_commands.command()
    @handled
    async def advance(self, visit: Visit, weeks: int = 1) -> None:
        await visit.announce(await calendar.advance(visit.db, visit.actor, weeks))

    @app_commands.command()
    @handled
    async def resolve(self, visit: Visit) -> None:
        sweep = await resolving.resolve_all(visit.db, visit.actor)
        await visit.whisper(sweep_card(visit.words, sweep))
        await visit.announce(Receipt(sweep.lanes))
