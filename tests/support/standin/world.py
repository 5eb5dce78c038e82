"""Servers, channels and messages, and how Discord writes them in JSON."""

import itertools
import time

from tests.support.reading import unescape

TEXT, DIRECT, THREAD, PRIVATE_THREAD, FORUM = 0, 1, 11, 12, 15
EPHEMERAL = 1 << 6
MANAGE_SERVER, SEND_MESSAGES, SEND_IN_THREADS = 1 << 5, 1 << 11, 1 << 38
EMBED_LINKS, ATTACH_FILES, READ_HISTORY = 1 << 14, 1 << 15, 1 << 16
REQUIRES_TAG = 1 << 4
USUAL_PERMISSIONS = 309237763072
LONG_AGO = "2020-01-01T00:00:00+00:00"

_DISCORD_EPOCH = 1420070400000
_serial = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - _DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


def user_payload(user_id, name, **more):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, **more}


def member_payload(user, **more):
    return {"user": user, "roles": [], "joined_at": LONG_AGO, "flags": 0, **more}


BOT = user_payload(10**17, "Warpost", bot=True)


class Message:
    def __init__(self, channel, body, files, *, private=False):
        self.id = snowflake()
        self.channel = channel
        self.private, self.deleted = private, False
        self.body, self.files = {}, {}
        self.shown_options = {}
        """The typed options that anyone can open from it."""
        self.edit(body, files)

    def edit(self, body, files):
        self.at = time.perf_counter()
        self.body = {**self.body, **body}
        if not (self.private or self.channel.permissions & EMBED_LINKS):
            self.body["embeds"] = []
        self.files = files or self.files
        """Contents by file name."""

    def delete(self):
        self.deleted = True
        if not self.private:
            self.channel.messages.remove(self)

    @property
    def content(self):
        return self.body.get("content") or ""

    @property
    def text(self):
        """Every word of it, without our bold and backslashes."""
        parts = [self.content]
        for embed in self.body.get("embeds") or []:
            parts += [
                embed.get("author", {}).get("name"),
                embed.get("title"),
                embed.get("description"),
            ]
            parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", [])]
            parts.append(embed.get("footer", {}).get("text"))
        return unescape("\n".join(filter(None, parts)))

    @property
    def buttons(self):
        """Custom ids by label."""
        controls = (c for row in self.body.get("components") or [] for c in row["components"])
        return {
            control["label"]: control["custom_id"] for control in controls if "label" in control
        }

    @property
    def pinged(self):
        allowed = self.body.get("allowed_mentions", {})
        ids = map(int, [*allowed.get("users", []), *allowed.get("roles", [])])
        return {someone for someone in ids if f"{someone}>" in self.content}

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.buttons)}>"

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT,
            "content": self.content,
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "attachments": [],
            "flags": EPHEMERAL if self.private else 0,
            "timestamp": LONG_AGO,
        }


class Channel:
    def __init__(self, discord, server, name, parent=None, channel_id=None):
        self._discord = discord
        self.id = channel_id or snowflake()
        self.server, self.name, self.parent = server, name, parent
        self.messages = []
        """The public ones, oldest first."""
        self.threads = []
        self.archived = self.locked = self.deleted = self.is_forum = False
        self.is_private, self._joined = False, True
        self.tags = {}
        """Of a forum that requires one: whether each is moderated, by id."""
        self._denied = 0
        discord.channels[self.id] = self

    @property
    def permissions(self):
        return USUAL_PERMISSIONS & ~(self.parent or self)._denied

    @property
    def has_bot(self):
        return self._joined and (self.server is None or self.server.has_bot)

    async def next_message(self, after):
        """The first public message since `after`, which is a message or a call."""
        since = getattr(after, "sent_at", None) or after.at

        def first():
            newer = itertools.takewhile(lambda m: m.at > since, reversed(self.messages))
            return [*newer][-1:]

        return (await self._discord.until(first))[0]

    async def add_thread(self, name, message_id=None):
        """A thread under a message has that message's id."""
        thread = Channel(self._discord, self.server, name, self, message_id)
        self.threads.append(thread)
        await thread._tell("CREATE")
        return thread

    async def add_private_thread(self, name, *, with_bot=True):
        thread = Channel(self._discord, self.server, name, self)
        thread.is_private, thread._joined = True, False
        self.threads.append(thread)
        if with_bot:
            await thread.add_bot()
        return thread

    async def add_bot(self):
        self._joined = True
        await self._tell("CREATE")

    async def deny(self, permissions=SEND_MESSAGES | SEND_IN_THREADS):
        """Takes permissions from the bot."""
        self._denied = permissions
        await self._tell("UPDATE")

    async def allow(self):
        await self.deny(0)

    async def archive(self, archived=True):
        self.archived = archived
        await self._tell("UPDATE")

    async def lock(self, locked=True):
        self.locked = locked
        await self.archive(locked)

    async def delete(self):
        self.deleted = True
        await self._tell("DELETE")

    async def _tell(self, change):
        event = f"{'THREAD' if self.parent else 'CHANNEL'}_{change}"
        if self.has_bot:
            await self._discord.gateway.dispatch(self.server, event, self.payload())

    def payload(self):
        if self.server is None:
            return {"id": str(self.id), "type": DIRECT, "recipients": [user_payload(self.name, "")]}
        common = {"id": str(self.id), "guild_id": str(self.server.id), "name": self.name}
        if self.parent is None:
            denial = {"id": BOT["id"], "type": 1, "allow": "0", "deny": str(self._denied)}
            kind = FORUM if self.is_forum else TEXT
            tags = [
                {"id": str(tag), "name": "Tag", "moderated": moderated}
                | dict.fromkeys(("emoji_id", "emoji_name"))
                for tag, moderated in self.tags.items()
            ]
            return {
                **common,
                "type": kind,
                "position": 0,
                "permission_overwrites": [denial],
                "available_tags": tags,
                "flags": REQUIRES_TAG if tags else 0,
            }
        return {
            **common,
            "type": PRIVATE_THREAD if self.is_private else THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": BOT["id"],
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 10080,
                "archive_timestamp": LONG_AGO,
            },
        }


class Server:
    """`StandIn.add_server` gives it `gm`, `red` and `blue`."""

    def __init__(self, discord, server_id, locale):
        self.discord = discord
        self.id = server_id
        self.locale = locale
        self.has_bot = True
        """False if only the commands are installed."""
        self.channels = [Channel(discord, self, "field")]
        self.channel = self.channels[0]

    async def add_channel(self, name, *, forum=False, tags=None):
        channel = Channel(self.discord, self, name)
        channel.is_forum, channel.tags = forum, tags or {}
        self.channels.append(channel)
        await channel._tell("CREATE")
        return channel

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(USUAL_PERMISSIONS)}
        return {
            "id": str(self.id),
            "name": f"Server {self.id}",
            "unavailable": False,
            "owner_id": str(self.gm.id),
            "preferred_locale": self.locale,
            "member_count": 4,
            "roles": [everyone],
            "members": [member_payload(BOT)],
            "channels": [channel.payload() for channel in self.channels if not channel.deleted],
            "threads": [
                thread.payload()
                for channel in self.channels
                for thread in channel.threads
                if thread.has_bot and not (thread.deleted or thread.archived)
            ],
        }
