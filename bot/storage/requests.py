"""One server's sheets that wait for the GM's approval."""

from bot.storage.scope import Scoped


class Requests(Scoped):
    pass
