"""Answering one interaction: in time, once, and without ever failing the work behind it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.cards.card import Card
from bot.ui.messages import message_arguments

log = logging.getLogger(__name__)

# Discord allows 3 seconds, and the answer has yet to travel.
DEFER_AFTER = 1.8

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_ALREADY_ACKNOWLEDGED = 40060
_TOKEN_EXPIRED = (10015, 10062, 50027)


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._turn = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._expired = False
        self._watchdog: asyncio.Task[None] | None = None
        self.work_is_done: Callable[[], None] = lambda: None
        """Called before each answer: from there on, the handler only waits for Discord."""

    @property
    def is_owed(self) -> bool:
        """Whether the user is still waiting to see something."""
        return self._thinking or not self._acknowledged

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
                log.warning("Could not answer interaction %d: %s", self._interaction.id, error)
                code = error.code if isinstance(error, discord.HTTPException) else None
                if code == _ALREADY_ACKNOWLEDGED:  # An earlier try arrived after all.
                    self._acknowledged = True
                # discord.py has retried a server error for far longer than an answer may take.
                if code in _TOKEN_EXPIRED or isinstance(error, discord.DiscordServerError):
                    self._expired = True

    async def defer(self) -> None:
        """Always privately: a deferred reply cannot ping, and its privacy cannot change."""
        async with self._attempt():
            if not self._expired and not self._acknowledged:
                self._thinking = True
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._acknowledged = True

    async def privately(self, card: Card) -> None:
        self.work_is_done()
        async with self._attempt():
            if not self._expired:
                await self._send(card, ephemeral=True)

    async def publicly(self, card: Card, *, as_followup: bool = False) -> int | None:
        """The message's id, or None if this cannot be the reply any more."""
        self.work_is_done()
        async with self._attempt():
            if not (self._expired or self._thinking) and (as_followup or not self._acknowledged):
                return await self._send(card, ephemeral=False)
        return None

    async def in_place(self, card: Card) -> None:
        """Replaces the message whose button was pressed, keeping its files."""
        self.work_is_done()
        async with self._attempt():
            if not self._acknowledged:
                arguments = message_arguments(card)
                del arguments["files"]
                await self._interaction.response.edit_message(**arguments)
                self._acknowledged = True
                return
        await self.privately(card)

    async def _send(self, card: Card, *, ephemeral: bool) -> int | None:
        interaction = self._interaction
        may_attach = ephemeral or interaction.app_permissions.attach_files
        arguments = message_arguments(card, may_attach=may_attach)
        if not self._acknowledged:
            sent = await interaction.response.send_message(**arguments, ephemeral=ephemeral)
            self._acknowledged, self._thinking = True, False
            return sent.message_id or 0
        message: discord.WebhookMessage = await interaction.followup.send(
            **arguments, ephemeral=ephemeral, wait=True
        )
        self._thinking = False
        return message.id
