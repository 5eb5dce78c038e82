"""Where the readers of a channel can also read."""

import discord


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


def _viewing_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """The roles and members that are let in or kept out by name."""
    rules = ((who.id, rule.pair()) for who, rule in channel.overwrites.items())
    return {n: yes.view_channel for n, (yes, no) in rules if yes.view_channel or no.view_channel}
