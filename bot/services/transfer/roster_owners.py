"""Checking the owners that a roster names, by id or by username, against the server's members."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.rosters.columns import OWNER
from bot.rosters.reader import Row
from bot.services.actor import Person, require_player
from engine.names import name_key
from engine.refusal import Refusal

MAX_USERNAMES = 50
"""Each is one request on the gateway, which takes 120 a minute for all servers of a shard."""
MAX_OWN_USERNAMES = 2
"""In a player's file, where the only owner can be that player."""


class Namesake(NamedTuple):
    id: int
    username: str
    shown_as: str


Members = Callable[[Collection[int]], Awaitable[Mapping[int, Person]]]
"""Those of some users who are on the server."""

Search = Callable[[str], Awaitable[Sequence[Namesake]]]
"""The members whose username or nickname starts with some text."""


async def find_usernames(
    rows: Iterable[Row], search: Search, known: dict[str, list[int]], *, is_gm: bool
) -> None:
    """`known` holds who has been found for a name, and gains those who are found now."""
    named = [(row, name_key(row.username)) for row in rows if row.username]
    spellings = {key: row.username or "" for row, key in named if key}
    if not is_gm and len(spellings) > MAX_OWN_USERNAMES:
        raise Refusal("gm-names-owner")
    if len(spellings) > MAX_USERNAMES:
        raise Refusal("roster-too-many-usernames", limit=MAX_USERNAMES)
    for key, typed in spellings.items():
        if key not in known:
            known[key] = _meant(key, await search(typed))
    for row, key in named:
        match known.get(key, []):
            case [user_id]:
                row.name_owner(user_id)
            case [_, _, *_]:
                row.withdraw(OWNER)
                row.refuse(OWNER, Refusal("cell-owner-namesakes", value=row.username))


def _meant(key: str, members: Sequence[Namesake]) -> list[int]:
    """A username is one person's. Anyone can take a nickname, so that counts only failing one."""
    by_username = [member.id for member in members if name_key(member.username) == key]
    return by_username or [member.id for member in members if name_key(member.shown_as) == key]


async def check_owners(named: Sequence[tuple[Row, int]], members: Members) -> None:
    found = await members({owner_id for _, owner_id in named})
    for row, owner_id in named:
        with row.checking(OWNER):
            require_player(found.get(owner_id) or Person(owner_id, is_member=False))
