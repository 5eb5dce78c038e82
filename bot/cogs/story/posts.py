import re

import discord
from discord.ext import commands

from bot.cards.card import control_id
from bot.cards.story.forms import speaker_at, text_form
from bot.cards.story.passages import added_card
from bot.cogs.story.safeguard import handing_back
from bot.services.story import posts
from bot.services.story.posts import Post
from bot.ui.boundary import button, message_command
from bot.ui.visit import Visit
from engine.refusal import Refusal

_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")


class PostsCog(commands.Cog):
    """Add to battle. Discord hands a message command the text, so no intent is needed."""

    @message_command("menu-add-to-battle")
    async def add(self, visit: Visit, message: discord.Message) -> None:
        # A proxy bot, such as Tupperbox, posts through a webhook under the character's name.
        proxied = message.webhook_id is not None and message.author != visit.client.user
        if message.author.bot and not proxied:
            raise Refusal("post-by-a-bot")
        author_id = visit.actor.person.id if proxied else message.author.id
        text = _CUSTOM_EMOJI.sub(r"\1", message.clean_content)
        signed = message.author.name if proxied else None
        await _add(visit, Post(message.id, author_id, _time_of(message.id), text, signed))

    @button("post-trimmed")
    async def add_trimmed(self, visit: Visit, post_id: int, author_id: int, text: str) -> None:
        await _add(visit, Post(post_id, author_id, _time_of(post_id), text))

    @button("post-voice")
    async def revoice(self, visit: Visit, passage_id: int, at: int, _menu: int, seat: int) -> None:
        added = await posts.refile(visit.db, visit.actor, passage_id, at, speaker=speaker_at(seat))
        await visit.settle(added_card(visit.words, added, at))

    @button("post-battle")
    async def move(self, visit: Visit, passage_id: int, at: int, battle_id: int) -> None:
        added = await posts.refile(visit.db, visit.actor, passage_id, at, battle_id=battle_id)
        await visit.settle(added_card(visit.words, added, at))


def _time_of(post_id: int) -> int:
    return int(discord.utils.snowflake_time(post_id).timestamp())


async def _add(visit: Visit, post: Post) -> None:
    control = control_id("post-trimmed", post.id, post.author_id)
    async with handing_back(
        visit, post.text, again=text_form(visit.words, control, {"text": post.text})
    ):
        added = await posts.add(visit.db, visit.actor, post)
        await visit.settle(added_card(visit.words, added, post.at), keep_files=False)
