import discord
from discord.ext import commands

from bot.cards.story.keepsake import story_card
from bot.services.lookup import BattleRef, Press
from bot.services.story import reading
from bot.services.transfer.files import in_turn
from bot.storage.records.battle import Place
from bot.ui.boundary import button
from bot.ui.visit import Visit
from engine.refusal import Refusal


class StoryCog(commands.Cog):
    """Turns the pages of a story."""

    @button("story")
    async def turn(self, visit: Visit, page: int, battle_id: int) -> None:
        await send_story(visit, Press(battle_id), page, None)


async def send_story(visit: Visit, ref: BattleRef, page: int, file_format: str | None) -> None:
    story = await reading.story(visit.db, visit.actor, ref)
    place, guild = story.place, visit.interaction.guild
    channel = guild.get_channel(place.parent_id or place.channel_id) if guild else None
    if story.voices and not story.is_readers_own and not _can_see(visit, place, channel):
        raise Refusal("story-elsewhere")
    name = channel.name if channel and _is_visible(visit, channel) else None
    card = await in_turn(
        lambda: story_card(visit.words, story, name, page, file_format), visit.actor.guild_id
    )
    await visit.settle(card)


def _is_visible(visit: Visit, channel: discord.abc.GuildChannel) -> bool:
    reader = visit.interaction.user
    return isinstance(reader, discord.Member) and channel.permissions_for(reader).view_channel


def _can_see(visit: Visit, place: Place, channel: discord.abc.GuildChannel | None) -> bool:
    """Prose stays with those who could read it where it was written."""
    if visit.actor.channel_id == place.channel_id:
        return True
    if channel is None or not _is_visible(visit, channel):
        return False
    # An archived thread has left the cache, and may have been a private one.
    thread = channel.guild.get_thread(place.channel_id)
    is_public = isinstance(channel, discord.ForumChannel) or bool(
        thread and not thread.is_private()
    )
    return place.parent_id is None or is_public
