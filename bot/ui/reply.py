"""Answering one interaction: in time, once, and without ever failing the work behind it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.cards.card import Card
from bot.ui.messages import message_arguments

log = logging.getLogger(__name__)

# Discord allows 3 seconds, and the answer has yet to travel.
DEFER_AFTER = 1.8

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._turn = asyncio.Lock()
        self._thinking = False
        self._expired = False
        self._watchdog: asyncio.Task[None] | None = None

    @property
    def is_owed(self) -> bool:
        """Whether the user is still waiting to see something."""
        return self._thinking or not self._interaction.response.is_done()

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Defers by itself if the block takes too long to answer."""

        def step_in() -> None:
            self._watchdog = asyncio.create_task(self.defer())

        timer = asyncio.get_running_loop().call_later(DEFER_AFTER, step_in)
        try:
            yield
        finally:
            timer.cancel()

    @asynccontextmanager
    async def _attempt(self) -> AsyncIterator[None]:
        async with self._turn:
            try:
                yield
            except SEND_ERRORS as error:
                self._expired = self._expired or isinstance(error, discord.NotFound)
                log.warning("Could not answer interaction %d: %s", self._interaction.id, error)

    async def defer(self) -> None:
        """Always privately: a deferred reply cannot ping, and its privacy cannot change."""
        async with self._attempt():
            if not self._expired and not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = True

    async def privately(self, card: Card) -> None:
        async with self._attempt():
            if not self._expired:
                await self._send(card, ephemeral=True)

    async def publicly(self, card: Card, *, as_followup: bool = False) -> int | None:
        """The message's id, or None if this cannot be the reply any more."""
        async with self._attempt():
            answered = self._interaction.response.is_done()
            if not self._expired and not self._thinking and (as_followup or not answered):
                return await self._send(card, ephemeral=False)
        return None

    async def in_place(self, card: Card) -> None:
        """Replaces the message whose button was pressed, keeping its files."""
        async with self._attempt():
            if not self._interaction.response.is_done():
                arguments = message_arguments(card)
                del arguments["files"]
                await self._interaction.response.edit_message(**arguments)
                return
        await self.privately(card)

    async def _send(self, card: Card, *, ephemeral: bool) -> int | None:
        interaction = self._interaction
        may_attach = ephemeral or interaction.app_permissions.attach_files
        arguments = message_arguments(card, may_attach=may_attach)
        if not interaction.response.is_done():
            sent = await interaction.response.send_message(**arguments, ephemeral=ephemeral)
            return sent.message_id or 0
        message: discord.WebhookMessage = await interaction.followup.send(
            **arguments, ephemeral=ephemeral, wait=True
        )
        self._thinking = False
        return message.id
