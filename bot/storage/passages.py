"""One server's prose."""

from bot.storage.scope import Scoped


class Passages(Scoped):
    pass
