"""Who can read what: the readers of a channel elsewhere, and one user where a battle is."""

import discord

from bot.storage.records.battle import Place


def channels_open_to(interaction: discord.Interaction) -> set[int] | None:
    """This place, and the channels that are open to all or to just the same people.

    No private thread but this one is among them. None if the server's channels are not known.
    """
    guild, here = interaction.client.get_guild(interaction.guild_id or 0), interaction.channel
    if guild is None or here is None:
        return None
    around = guild.get_channel(getattr(here, "parent_id", None) or here.id)
    alike = _viewing_rules(around) if around else None

    def is_open(channel: discord.abc.GuildChannel) -> bool:
        rules = _viewing_rules(channel)
        for_all = channel.permissions_for(guild.default_role).view_channel
        return rules == alike or (for_all and all(rules.values()))

    return {here.id, *(channel.id for channel in guild.channels if is_open(channel))}


def is_open_to_readers(interaction: discord.Interaction, place: Place) -> bool:
    """Whether a battle's card may be posted here."""
    channels, guild = channels_open_to(interaction), interaction.guild
    if channels is None or place.channel_id in channels:
        return True
    thread = guild and guild.get_thread(place.channel_id)
    return place.parent_id in channels and not (thread and thread.is_private())


def _viewing_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """The roles and members that are let in or kept out by name."""
    rules = ((who.id, rule.pair()) for who, rule in channel.overwrites.items())
    return {n: yes.view_channel for n, (yes, no) in rules if yes.view_channel or no.view_channel}


def channel_around(
    interaction: discord.Interaction, place: Place
) -> discord.abc.GuildChannel | None:
    """The place's channel, or the one around its thread, if the user can see that."""
    guild, reader = interaction.guild, interaction.user
    channel = guild.get_channel(place.parent_id or place.channel_id) if guild else None
    if channel is None or not isinstance(reader, discord.Member):
        return None
    return channel if channel.permissions_for(reader).view_channel else None


def can_see(interaction: discord.Interaction, place: Place) -> bool:
    if interaction.channel_id == place.channel_id:
        return True
    if (channel := channel_around(interaction, place)) is None:
        return False
    # An archived thread has left the cache, and may have been a private one.
    thread = channel.guild.get_thread(place.channel_id)
    is_public = isinstance(channel, discord.ForumChannel) or bool(
        thread and not thread.is_private()
    )
    return place.parent_id is None or is_public
