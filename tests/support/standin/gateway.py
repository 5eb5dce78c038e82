"""The gateway: logins, heartbeats, events in order, and resuming."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.standin.world import BOT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


class Session:
    def __init__(self):
        self.id = secrets.token_hex(8)
        self.socket = None
        self._sequence = 0
        self._recent = deque(maxlen=1000)

    async def dispatch(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)

    async def resume(self, socket, last_seen):
        for frame in [frame for sequence, frame in self._recent if sequence > last_seen]:
            await socket.send_str(frame)
        self.socket = socket
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, discord, shard_count):
        self._discord = discord
        self.shard_count = shard_count
        self.sessions = {}
        """The latest of each shard."""
        self.logins = self.resumes = 0
        self.logged_in_at = []
        self.logins_left, self.reset_after = 1000, 86_400.0
        self._sockets = set()

    @property
    def url(self):
        return f"{self._discord.address.replace('http', 'ws')}/gateway"

    def describe(self):
        limit = {
            "total": 1000,
            "remaining": self.logins_left,
            "reset_after": int(self.reset_after * 1000),
            "max_concurrency": 1,
        }
        return {"url": self.url, "shards": self.shard_count, "session_start_limit": limit}

    def shard_of(self, server):
        return (server.id >> 22) % self.shard_count

    async def dispatch(self, server, event, data):
        """With no session on the server's shard, the event is lost."""
        if session := self.sessions.get(self.shard_of(server)):
            await session.dispatch(event, data)

    async def drop(self, *, resumable=True):
        """Closes every connection. What happens meanwhile reaches a session that resumes."""
        for session in self.sessions.values():
            session.socket = None
        if not resumable:
            self.sessions.clear()
        await asyncio.gather(*(socket.close(code=UNKNOWN_ERROR) for socket in self._sockets))

    async def connect(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, **frame.json())
                    self._discord.notify()
        self._sockets.discard(socket)
        return socket

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == REQUEST_MEMBERS:
            await self._members(**d)
        elif d.get("token") != self._discord.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(socket, *d.get("shard", (0, 1)))
        elif op == RESUME:
            session = next((s for s in self.sessions.values() if s.id == d["session_id"]), None)
            if session:
                await session.resume(socket, d["seq"])
                self.resumes += 1
            else:
                await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _members(self, guild_id, nonce, user_ids=(), query=None, **_):
        server = next(s for s in self._discord.servers if s.id == int(guild_id))
        found = [
            member._payload
            for member in (server.gm, server.red, server.blue)
            if member.id in map(int, user_ids) or (query and member.name.startswith(query.lower()))
        ]
        chunk = {"guild_id": str(guild_id), "members": found, "chunk_index": 0, "chunk_count": 1}
        await self.dispatch(server, "GUILD_MEMBERS_CHUNK", {**chunk, "nonce": nonce})

    async def _identify(self, socket, shard, shard_count):
        self.logins += 1
        self.logged_in_at.append(time.perf_counter())
        self.logins_left -= 1
        self.shard_count = shard_count
        servers = [s for s in self._discord.servers if self.shard_of(s) == shard and s.has_bot]
        session = Session()
        session.socket = socket
        ready = {
            "v": 10,
            "user": BOT,
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shard_count],
            "application": {"id": BOT["id"], "flags": 0},
        }
        await session.dispatch("READY", ready)
        for server in servers:
            await session.dispatch("GUILD_CREATE", server.payload())
        self.sessions[shard] = session
