"""Runs an entry point with discord.py pointed at the stand-in.

    python -P launch.py ADDRESS PRELUDE MODULE:FUNCTION [ARGUMENT ...]

A script, so that the bot's process loads nothing of the stand-in.
"""

import pkgutil
import socket
import sys

import discord
import yarl

LOOPBACK = ("127.0.0.1", "::1", "localhost")


def point_at(address):
    url = yarl.URL(address)
    assert url.host in LOOPBACK
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.asset.Asset.BASE = f"{url}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"

    look_up = socket.getaddrinfo

    def loopback_only(host, *args, **options):
        if host not in LOOPBACK:
            raise socket.gaierror(f"{host} is not on loopback")
        return look_up(host, *args, **options)

    socket.getaddrinfo = loopback_only


def skip_waits():
    """discord.py waits 5 s between shards and 2 s for late servers. The stand-in needs neither."""
    set_up = discord.Client.__init__

    def impatient(self, **options):
        set_up(self, **{**options, "guild_ready_timeout": 0.05})

    async def at_once(self, shard_id, *, initial=False):
        pass

    discord.Client.__init__ = impatient
    discord.Client.before_identify_hook = at_once


if __name__ == "__main__":
    address, prelude, entry, *sys.argv[1:] = sys.argv[1:]
    point_at(address)
    skip_waits()
    exec(prelude, {})
    pkgutil.resolve_name(entry)()
