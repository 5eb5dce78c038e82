"""Buttons, forms and the message command with which prose is written, read and mended."""

from bot.cogs.story.passages import PassagesCog
from bot.cogs.story.posts import PostsCog
from bot.cogs.story.reading import StoryCog
from bot.cogs.story.writing import WritingCog

COGS = (WritingCog, PassagesCog, PostsCog, StoryCog)
