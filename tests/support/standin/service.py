"""The stand-in as a whole: it listens on loopback, and holds what the bot has done."""

import asyncio
import secrets
from collections import Counter

from aiohttp import web

from tests.support import limits
from tests.support.standin.calls import Member
from tests.support.standin.gateway import Gateway
from tests.support.standin.rest import ANY, Fault, Rest
from tests.support.standin.world import Channel, Server

_FIRST_SERVER = 1 << 36


class StandIn:
    def __init__(self, shards=1, patience=60):
        self.token = f"bot-token-{secrets.token_hex(16)}"
        self.patience = patience
        """Seconds after which any wait fails."""
        self.gateway = Gateway(self, shards)
        self.servers, self.faults, self.breaches = [], [], []
        self.channels, self.calls, self.commands, self.uploads = {}, {}, {}, {}
        self.requests = Counter()
        self.nonces = {}
        """Clearing it stands for a gap of more than a few minutes."""
        self.upload_seconds = 0
        self._direct, self._waiters = {}, {}

    async def __aenter__(self):
        app = web.Application(client_max_size=4 * limits.FILE_LIMIT)
        app.add_routes(Rest(self).routes())
        app.router.add_get("/gateway", self.gateway.connect)
        app.router.add_get("/cdn/{file}", self._download)
        app.router.add_route("*", "/{path:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, kind, *_error):
        await self._runner.cleanup()
        if self.breaches and kind is None:
            raise self.breaches[0]

    def add_server(self, locale="en-US", server_id=None):
        """Servers take the shards in turn. A bot that is already running needs `join` instead."""
        server = Server(self, server_id or (_FIRST_SERVER + len(self.servers)) << 22, locale)
        server.gm = Member(server, "gm", manages_server=True)
        server.red, server.blue = Member(server, "red"), Member(server, "blue")
        self.servers.append(server)
        return server

    async def join(self, **options):
        server = self.add_server(**options)
        await self.gateway.dispatch(server, "GUILD_CREATE", server.payload())
        return server

    def direct_channel(self, user_id):
        if user_id not in self._direct:
            self._direct[user_id] = Channel(self, None, user_id)
        return self._direct[user_id]

    def fail(self, route, status=None, **how):
        assert route in (*Rest.ROUTES, ANY)
        self.faults.append(Fault(route, status, **how))
        return self.faults[-1]

    async def until(self, condition, on=None):
        """Its first true value. It is asked after each request, or each that answers `on`."""
        async with asyncio.timeout(self.patience):
            while not (value := condition()):
                await self._waiters.setdefault(on, asyncio.Event()).wait()
        return value

    def notify(self, call=None):
        for subject in {call, None}:
            if waiter := self._waiters.pop(subject, None):
                waiter.set()

    def check(self, path, body, files):
        try:
            limits.check_request(path, body)
            assert all(len(data) <= limits.FILE_LIMIT for data in files.values())
        except AssertionError as breach:
            self.breaches.append(breach)

    async def _download(self, request):
        data = self.uploads.get(request.match_info["file"])
        return web.Response(status=404) if data is None else web.Response(body=data)

    async def _unknown(self, request):
        self.breaches.append(AssertionError(f"no route for {request.method} {request.path}"))
        return web.Response(status=404)
