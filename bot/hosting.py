"""`warpost run`: from a token to a running bot, and back down on SIGTERM."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import Warpost
from bot.settings import Settings
from bot.storage.database import StorageFault
from bot.storage.migrate import migrate
from engine.refusal import Refusal

log = logging.getLogger(__name__)


async def open_database(settings: Settings) -> None:
    try:
        await migrate(settings.database_url)
    except StorageFault as fault:
        raise Refusal("host-database", reason=str(fault).splitlines()[0]) from fault


async def run(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("host-no-token")
    shards = settings.shards()
    await open_database(settings)

    stop = asyncio.Event()
    for stopper in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(stopper, stop.set)

    async with Warpost(settings.database_url, **shards) as bot:
        serving, stopping = (
            asyncio.create_task(_serve(bot, token)),
            asyncio.create_task(stop.wait()),
        )
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if serving.done():
            serving.result()
        log.info("Stopping")
        await bot.close()
        serving.cancel()


async def _serve(bot: Warpost, token: str) -> None:
    try:
        await bot.start(token)
    except discord.LoginFailure as error:
        raise Refusal("host-token-refused") from error
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise Refusal("host-no-discord", reason=str(error)) from error
