"""How one server's campaign stood at the end of each week."""

from bot.storage.scope import Scoped


class Weeks(Scoped):
    pass
