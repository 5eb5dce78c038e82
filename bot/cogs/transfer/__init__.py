"""The buttons of imports and exports."""

from bot.cogs.transfer.files import FilesCog

COGS = (FilesCog,)
