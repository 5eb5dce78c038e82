"""A stand-in for Discord on loopback, for running the bot as a process of its own.

    async with StandIn(shards=2) as discord:
        server = discord.add_server()  # has .channel, and the members .gm, .red and .blue
        async with BotProcess(discord, f"sqlite:///{folder}/warpost.db") as bot:
            await server.red.run("battalion create", name="Orcs", units=500, ...)
            card = await server.gm.run("attack", target="Elves", attacker="Orcs")

            call = await server.gm.press(card, "Resolve")  # returns as soon as it is sent
            await call.acknowledged()  # seconds from sending to the first response
            posted = await call.card()  # posted.at - call.sent_at, by time.perf_counter()

            await bot.kill()  # SIGKILL; `stop` is SIGTERM
            await bot.start()

Acting, on a `Member`: `slash`, `press` and `autocomplete` return a `Call`; `run`, `click` and
`suggest` also wait for its answer. All take `locale=` and `channel=`. An option's value may be a
`Member`, or an `Upload(name, data)`.

Looking: `call.messages`, `channel.messages`, `await channel.next_message(after)`,
`await discord.until(condition)`, `discord.commands`, `discord.requests` (a count by route),
`bot.output` and `bot.pid`. A `Message` has `text`, `buttons`, `private`, `files` and `at`.

Faults: `discord.fail("post", 503, times=2, channel=...)` (see `Fault`); `channel.deny()`,
`allow()`, `archive()`, `lock()` and `delete()`; `message.delete()`; `slash(..., expired=True)`;
`discord.gateway.drop()`, `discord.gateway.logins_left`, `discord.nonces.clear()` and
`discord.upload_seconds`.

Everything that the bot sends is held against `tests.support.limits`, and leaving the `StandIn`
raises the first breach.

`BotProcess(discord, url, env={...})` passes settings on. With `shards=[0]` it waits for those
shards alone, and `entry="module:function"` runs another bot. Start a bot with a token in no other
way: only `launch.py` keeps it away from the real Discord.
"""

from tests.support.standin.calls import Call, Member, Upload
from tests.support.standin.process import BotProcess
from tests.support.standin.rest import Fault
from tests.support.standin.service import StandIn
from tests.support.standin.world import Channel, Message, Server

__all__ = [
    "BotProcess",
    "Call",
    "Channel",
    "Fault",
    "Member",
    "Message",
    "Server",
    "StandIn",
    "Upload",
]
