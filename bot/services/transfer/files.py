"""Files on their way in and out, and the one thread that works on them."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Protocol, TypeVar

T = TypeVar("T")


BATCH = 250
"""Records for each statement. Between two, other commands get their turn."""


# One file at a time, which bounds the memory that files take.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")


class Upload(Protocol):
    """An attachment, whose size is known before it is fetched."""

    @property
    def size(self) -> int: ...

    async def read(self) -> bytes: ...


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


async def in_turn(work: Callable[[], T]) -> T:
    """Never inside a write transaction, which would then wait for someone else's file."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


def batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
