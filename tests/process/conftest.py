"""One process serves a whole module, and each test has a server of its own."""

import pytest_asyncio

from tests.support.hosted import hosted_bot


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hosted(tmp_path_factory):
    async with hosted_bot(tmp_path_factory.mktemp("hosted")) as hosted:
        yield hosted


@pytest_asyncio.fixture(loop_scope="module")
async def discord(hosted):
    yield hosted.discord
    for fault in hosted.discord.faults:
        if fault.gate:
            fault.gate.set()
    hosted.discord.faults.clear()


@pytest_asyncio.fixture(loop_scope="module")
async def server(discord):
    return await discord.join()
