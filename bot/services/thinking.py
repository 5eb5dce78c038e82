"""Long computations, kept from holding up anyone else's command.

They run one at a time on one thread, which bounds their memory. Python runs one thread at a time
too, and would let this one keep the others waiting 5 ms at every turn, so it steps aside itself.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.odds.chain import Clock

T = TypeVar("T")

ALLOWANCE = 1.2
"""Seconds from a question to its answer. People who ask at the same time share them."""
_LEAST_SHARE = 0.04
_STRETCH = 0.0005
"""Seconds of work between two pauses."""


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker")
        self._asking = 0

    async def think(self, work: Callable[[Clock], T]) -> T:
        """`work` must look at its clock often."""
        due = time.monotonic() + ALLOWANCE
        self._asking += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, lambda: work(self._clock(due)))
        finally:
            self._asking -= 1

    def _clock(self, due: float) -> Clock:
        began = paused = time.monotonic()

        def clock() -> float:
            nonlocal paused
            now = time.monotonic()
            if now - paused > _STRETCH:
                time.sleep(0)
                paused = time.monotonic()
            return (now - began) / max((due - began) / max(self._asking, 1), _LEAST_SHARE)

        return clock
