"""What happens without anyone asking: deadlines, and announcements that must be tried again."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

import discord
from discord.ext import commands, tasks

from bot.services import deadlines, delivery
from bot.storage.schedule import Shard
from bot.ui import people
from bot.ui.client import Client

log = logging.getLogger(__name__)

TICK_SECONDS = 5.0

# A shard that has missed this many ticks was down, not merely late.
_MISSED_TICKS = 12


class ClockCog(commands.Cog):
    def __init__(self, client: Client, tick_seconds: float = TICK_SECONDS) -> None:
        self._client = client
        self._silence = max(TICK_SECONDS * _MISSED_TICKS, tick_seconds * 2)
        self._deaf: set[int] = set()
        self._errands: set[asyncio.Task[object]] = set()
        self.tick.change_interval(seconds=tick_seconds)

    async def cog_unload(self) -> None:
        self.tick.cancel()
        for errand in self._errands:
            errand.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.tick.is_running():
            self.tick.start()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._deaf.add(shard_id)

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._deaf.discard(shard_id)

    @tasks.loop()
    async def tick(self) -> None:
        client = self._client
        for shard_id in set(client.shards) - self._deaf:
            try:
                await self._attend(Shard(shard_id, client.shard_count or 1))
            except Exception:  # An error would stop the loop for good.
                log.exception("The clock failed on shard %d", shard_id)

    async def _attend(self, shard: Shard) -> None:
        db, now = self._client.db, people.now()
        for guild_id, battle_id in await deadlines.due_battles(db, shard, now, self._silence):
            guild = self._client.get_guild(guild_id)
            reachable = guild is not None and not guild.unavailable
            try:
                receipt = await deadlines.attend(db, guild_id, battle_id, now, reachable=reachable)
            except Exception:  # One broken battle must not hold up the others.
                log.exception("The deadline of battle %d failed", battle_id)
                continue
            for lane in receipt.lanes:
                self._flush(guild_id, lane)
        for guild_id, lane in await delivery.due_lanes(db, shard, now):
            if not self._client.announcer.is_busy(guild_id, lane):
                self._flush(guild_id, lane)

    def _flush(self, guild_id: int, lane: int) -> None:
        """In a task of its own, so that a slow channel holds up no other."""
        errand = asyncio.create_task(_logged(self._client.announcer.flush(guild_id, lane)))
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)

    # A change of permissions may be the fix that stuck announcements were waiting for.

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_member_update")
    async def on_rights_changed(self, _before: object, after: discord.Role) -> None:
        await self.on_guild_join(after.guild)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        for lane in await delivery.stuck_lanes(self._client.db, guild.id):
            self._flush(guild.id, lane)


async def _logged(work: Coroutine[Any, Any, object]) -> None:
    try:
        await work
    except Exception:
        log.exception("An announcement could not be retried")
