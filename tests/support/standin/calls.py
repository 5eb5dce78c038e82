"""Members, and the interactions that they send."""

import secrets
import time
from itertools import zip_longest
from typing import NamedTuple

from tests.support import limits
from tests.support.standin.world import (
    BOT,
    MANAGE_SERVER,
    USUAL_PERMISSIONS,
    member_payload,
    snowflake,
    user_payload,
)

COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
BUTTON, MENU = 2, 3


class Upload(NamedTuple):
    name: str
    data: bytes


class Call:
    """One interaction. Times are from `time.perf_counter`."""

    def __init__(self, discord, channel, source, expired):
        self._discord = discord
        self.id = snowflake()
        self.token = f"interaction-token-{secrets.token_hex(8)}"
        self.channel, self.source, self.expired = channel, source, expired
        self.sent_at = self.acknowledged_at = None
        self.thinking = None
        """While it is deferred: whether privately."""
        self.messages = []
        """Its reply and its follow-ups."""
        self.original = self.choices = self.form = None
        self.options = {}
        """What was typed, if it is a command."""

    async def acknowledged(self):
        """How many seconds the first response took."""
        return await self._discord.until(lambda: self.acknowledged_at, on=self) - self.sent_at

    async def answer(self):
        """Its first message, public or private."""
        return (await self._discord.until(lambda: self.messages, on=self))[0]

    async def card(self):
        """Its public reply or, if it was answered privately, what the channel got next."""
        answer = await self.answer()
        return await self.channel.next_message(self) if answer.private else answer


class Member:
    def __init__(self, server, name, *, manages_server=False, user_id=None):
        self.server, self.name = server, name
        self.id = user_id or snowflake()
        self._discord = server.discord
        permissions = USUAL_PERMISSIONS | (MANAGE_SERVER if manages_server else 0)
        self._payload = member_payload(user_payload(self.id, name), permissions=str(permissions))

    async def slash(self, command, /, *, channel=None, locale=None, expired=False, **options):
        return await self._send(COMMAND, self._data(command, options), channel, locale, expired)

    async def autocomplete(
        self, command, option, typed="", /, *, channel=None, locale=None, **filled
    ):
        data = self._data(command, {**filled, option: typed}, focused=option)
        return await self._send(AUTOCOMPLETE, data, channel, locale)

    async def press(self, message, label, *, values=None, channel=None, locale=None, expired=False):
        """`label` may also be a custom id. `values` are what is picked from a menu."""
        data = {"custom_id": message.buttons.get(label, label), "component_type": BUTTON}
        assert ":" in data["custom_id"], f"no {label} on {message}"
        if values:
            data |= {"component_type": MENU, "values": values}
        channel = channel or message.channel
        return await self._send(COMPONENT, data, channel, locale, expired, message)

    async def submit(self, opened, *texts, expired=False):
        """Sends the form that the call `opened` was answered with."""
        boxes = (row["component"] for row in opened.form["components"])
        rows = [
            {"type": 18, "component": {"type": 4, "custom_id": box["custom_id"], "value": text}}
            for box, text in zip_longest(boxes, texts, fillvalue="")
        ]
        data = {"custom_id": opened.form["custom_id"], "components": rows}
        return await self._send(FORM, data, opened.channel, None, expired, opened.source)

    async def run(self, *args, **options):
        return await (await self.slash(*args, **options)).answer()

    async def click(self, *args, **options):
        return await (await self.press(*args, **options)).answer()

    async def suggest(self, *args, **options):
        call = await self.autocomplete(*args, **options)
        await call.acknowledged()
        return [choice["value"] for choice in call.choices]

    def _data(self, command, values, focused=None):
        """Options take their types from the commands that the bot registered."""
        top, *path = command.split()
        node = self._discord.commands[top]
        resolved = {}
        data = inner = {"id": node["id"], "name": top, "type": 1, "resolved": resolved}
        for name in path:
            node = _option(node, name)
            inner["options"] = [{"name": name, "type": node["type"]}]
            inner = inner["options"][0]
        inner["options"] = [
            {
                "name": name,
                "type": _option(node, name)["type"],
                "value": self._resolve(value, resolved),
                **({"focused": True} if name == focused else {}),
            }
            for name, value in values.items()
        ]
        return data

    def _resolve(self, value, resolved):
        if isinstance(value, Member):
            member = dict(value._payload)
            resolved.setdefault("users", {})[str(value.id)] = member.pop("user")
            resolved.setdefault("members", {})[str(value.id)] = member
            return str(value.id)
        if isinstance(value, Upload):
            file_id = str(snowflake())
            self._discord.uploads[file_id] = value.data
            url = f"{self._discord.address}/cdn/{file_id}"
            file = {"filename": value.name, "size": len(value.data), "url": url, "proxy_url": url}
            resolved.setdefault("attachments", {})[file_id] = {"id": file_id, **file}
            return file_id
        return value

    async def _send(self, kind, data, channel, locale, expired=False, source=None):
        server, channel = self.server, channel or self.server.channel
        call = Call(self._discord, channel, source, expired)
        call.options = _typed(data) if kind == COMMAND else {}
        self._discord.calls[call.token] = call
        payload = {
            "id": str(call.id),
            "application_id": BOT["id"],
            "type": kind,
            "token": call.token,
            "version": 1,
            "data": data,
            "guild_id": str(server.id),
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "member": self._payload,
            "app_permissions": str(channel.permissions),
            "locale": locale or "en-US",
            "guild_locale": server.locale,
            "attachment_size_limit": limits.FILE_LIMIT,
            **({"message": source.payload()} if source else {}),
        }
        call.sent_at = time.perf_counter()
        await self._discord.gateway.dispatch(server, "INTERACTION_CREATE", payload)
        return call


def _typed(node):
    if "value" in node:
        return {node["name"]: node["value"]}
    return {k: v for option in node.get("options", ()) for k, v in _typed(option).items()}


def _option(node, name):
    options = {option["name"]: option for option in node.get("options", [])}
    assert name in options, f"{node['name']} has no {name}, only {list(options)}"
    return options[name]
