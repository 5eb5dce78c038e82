from discord.ext import commands

from bot.cogs.battles.fighting import Fighting
from bot.cogs.battles.looking import Looking
from bot.cogs.battles.refereeing import Refereeing


class BattleCog(Looking, Fighting, Refereeing, commands.GroupCog, group_name="battle"):
    """A group of commands belongs to one cog, so this one gathers the three parts of `/battle`."""
