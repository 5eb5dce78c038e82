"""Channels and threads: what a refusal to post means, and where else a card could go."""

import logging
from dataclasses import replace
from typing import Final

import discord

from bot.cards.card import Card
from bot.storage.records.battle import Place
from bot.ui.messages import message_arguments
from bot.ui.reply import SEND_ERRORS

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
THREAD_NAME_LIMIT = 100
A_WEEK_IN_MINUTES: Final = 10080

PASSING = "discord"
"""The one problem that is worth retrying."""

# A refused token is the host's to replace, and says nothing about the channel.
_PASSING_STATUSES = (401, 408, 429)


def problem_of(error: Exception) -> str:
    """The catalog's name for what went wrong."""
    if not isinstance(error, discord.HTTPException):
        return PASSING
    if error.status >= 500 or error.status in _PASSING_STATUSES:
        return PASSING
    if error.code == UNKNOWN_CHANNEL:
        return "channel-gone"
    if error.code in (THREAD_LOCKED, THREAD_ARCHIVED):
        return "thread-locked"
    return "no-permission" if error.status == 403 else "refused"


def _permissions(guild: discord.Guild | None, place: Place) -> discord.Permissions | None:
    # Archived threads leave the cache, but take their permissions from the channel around them.
    channel = guild and guild.get_channel(place.parent_id or place.channel_id)
    return channel.permissions_for(guild.me) if guild and channel and guild.me else None


def looks_mended(guild: discord.Guild, place: Place, problem: str | None) -> bool:
    """Whether a post is worth another try. Discord bans an address that it refuses too often."""
    rights = _permissions(guild, place)
    if rights is None or problem not in (PASSING, "no-permission", "thread-locked"):
        return False
    # A battle whose thread is locked goes on in the channel around it.
    return rights.send_messages or bool(place.parent_id and rights.send_messages_in_threads)


async def post(
    client: discord.Client, guild_id: int, place: Place, card: Card, nonce: str | None = None
) -> int:
    """Sending reopens an archived thread. Returns the message's id."""
    permissions = _permissions(client.get_guild(guild_id), place)
    arguments = message_arguments(card, may_attach=not permissions or permissions.attach_files)
    channel = client.get_partial_messageable(place.channel_id, guild_id=guild_id)
    message: discord.Message = await channel.send(**{**arguments, "nonce": nonce})
    return message.id


async def way_out(client: discord.Client, place: Place, name: str, note: str) -> Place:
    """Where a battle goes on when its thread is locked or gone: in the channel around it.

    A forum takes no messages of its own, so there it is a new post that begins with `note`.
    """
    assert place.parent_id is not None
    parent = client.get_channel(place.parent_id)
    if not isinstance(parent, discord.ForumChannel):
        return Place(channel_id=place.parent_id)
    tags = parent.available_tags[:1] if parent.flags.require_tag else []
    made = await parent.create_thread(
        name=name[:THREAD_NAME_LIMIT], content=note, applied_tags=tags
    )
    return Place(channel_id=made.thread.id, parent_id=parent.id)


async def own_thread(client: discord.Client, place: Place, name: str) -> Place:
    """A thread under the card that was just posted. Without one, the battle stays where it is."""
    channel = client.get_channel(place.channel_id)
    if not isinstance(channel, discord.TextChannel) or not place.message_id:
        return place
    try:
        thread = await channel.create_thread(
            name=name[:THREAD_NAME_LIMIT],
            message=discord.Object(place.message_id),
            auto_archive_duration=A_WEEK_IN_MINUTES,
        )
    except SEND_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.code == THREAD_EXISTS:
            # From an earlier try. A thread has the id of the message that it is under.
            return Place(channel_id=place.message_id, parent_id=channel.id)
        log.warning("Could not open a thread in channel %d: %s", channel.id, error)
        return place
    return Place(channel_id=thread.id, parent_id=channel.id)


async def tell_gm(
    client: discord.Client, guild: discord.Guild, card: Card, not_in: int, nonce: str
) -> bool:
    """In a channel where the bot may still write or, failing that, by direct message.

    Returns False if it is worth trying again.
    """
    channels = [channel for channel in (guild.system_channel, *guild.text_channels) if channel]
    usable = [c for c in channels if c.id != not_in and c.permissions_for(guild.me).send_messages]
    user_id = next(iter(card.ping_users), guild.owner_id)
    for channel in (*usable[:1], None):
        try:
            if channel:
                await post(client, guild.id, Place(channel_id=channel.id), card, nonce)
            elif user_id:
                private = await client.create_dm(discord.Object(user_id))
                await private.send(**message_arguments(replace(card, ping_roles=())), nonce=nonce)
            return True
        except SEND_ERRORS as error:
            log.warning("Could not reach the GM of server %d: %s", guild.id, error)
            if problem_of(error) == PASSING:
                return False
    return True
