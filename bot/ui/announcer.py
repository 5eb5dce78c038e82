"""Posts saved results: at least once, and in order within each battle."""

import asyncio
import logging
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

import discord

from bot.cards.announcements import announcement_card, moved_note, thread_name, trouble_card
from bot.cards.card import Card
from bot.locales import Words
from bot.locales.markup import Markup, lines
from bot.services import delivery
from bot.services.delivery import Notice
from bot.services.reports import Announcement, BattleReport
from bot.storage.database import Database
from bot.ui import people, places
from bot.ui.pictures import with_strength_chart
from bot.ui.reply import SEND_ERRORS, Reply

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Origin:
    """The interaction that caused an announcement, whose reply it may be."""

    reply: Reply
    channel_id: int
    words: Words


@dataclass(frozen=True)
class Outcome:
    channel_id: int | None = None
    problem: str | None = None


class Announcer:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db
        self._lanes: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    def is_busy(self, guild_id: int, lane: int) -> bool:
        return (guild_id, lane) in self._lanes

    async def flush(self, guild_id: int, lane: int, origin: Origin | None = None) -> Outcome:
        """Posts whatever waits in a lane, up to the first card that will not go."""
        async with self._lanes.setdefault((guild_id, lane), asyncio.Lock()):
            notices = await delivery.claim(self._db, guild_id, lane, people.now())
            if notices is None:
                return Outcome(problem=places.PASSING)
            place = None
            for notice in notices:
                if place and notice.is_battle:  # The card before may have moved the battle.
                    notice.start_from(place)
                try:
                    await self._announce(notice, origin)
                except Exception as error:
                    return Outcome(notice.place.channel_id, await self._put_off(notice, error))
                await delivery.delivered(self._db, notice)
                place = notice.place
            return Outcome(place.channel_id if place else None)

    async def _announce(self, notice: Notice, origin: Origin | None) -> None:
        report, guild = notice.report, self._client.get_guild(notice.guild_id)
        words = people.campaign_words(guild, report.audience)
        card = announcement_card(words, report, people.gm_of(guild, report.audience))
        card = await with_strength_chart(card, words, report)
        here = origin if origin and origin.channel_id == notice.place.channel_id else None

        message_id = await here.reply.publicly(card) if here else None
        if message_id is None:
            if origin:
                await origin.reply.defer()
            message_id = await self._post(notice, report, words, card, here)
        notice.place = notice.place.model_copy(update={"message_id": message_id or None})
        if isinstance(report, BattleReport) and report.wants_thread:
            name = thread_name(words, report)
            notice.place = await places.own_thread(self._client, notice.place, name)

    async def _post(
        self, notice: Notice, report: Announcement, words: Words, card: Card, here: Origin | None
    ) -> int:
        client, nonce = self._client, f"warpost-{notice.pending.id}"
        try:
            return await places.post(client, notice.guild_id, notice.place, card, nonce)
        except discord.HTTPException as error:
            problem = places.problem_of(error)
            if problem in ("channel-gone", "thread-locked") and notice.place.parent_id:
                note, name = moved_note(words, problem), thread_name(words, report)
                notice.place = await places.way_out(client, notice.place, name, note)
                card = replace(card, content=lines(note, Markup(card.content)))
                return await places.post(client, notice.guild_id, notice.place, card, nonce)
            # An interaction's own messages need no permission in the channel.
            if problem == "no-permission" and here:
                if here.reply.is_owed:
                    await here.reply.privately(Card(here.words("saved")))
                if message_id := await here.reply.publicly(card, as_followup=True):
                    return message_id
            raise

    async def _put_off(self, notice: Notice, error: Exception) -> str:
        problem = places.problem_of(error)
        ours = not isinstance(error, SEND_ERRORS)
        log.warning(
            "Could not post announcement %d of server %d: %s",
            notice.pending.id,
            notice.guild_id,
            error,
            exc_info=error if ours else None,
        )
        lasting = problem != places.PASSING
        given_up = await delivery.failed(self._db, notice, problem, people.now(), lasting=lasting)
        if given_up and (guild := self._client.get_guild(notice.guild_id)):
            report, channel_id = notice.report, notice.place.channel_id
            words = people.campaign_words(guild, report.audience)
            card = trouble_card(
                words, report, problem, channel_id, people.gm_of(guild, report.audience)
            )
            await places.tell_gm(self._client, guild, card, channel_id)
        return problem
