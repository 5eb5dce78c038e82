"""One process serves every test that asks for it, and each test has a server of its own."""

import pytest_asyncio

from tests.support.hosted import eventually, hosted_bot


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def hosted(tmp_path_factory):
    async with hosted_bot(tmp_path_factory.mktemp("hosted")) as hosted:
        yield hosted


@pytest_asyncio.fixture(loop_scope="package")
async def discord(hosted):
    yield hosted.discord
    for fault in hosted.discord.faults:
        if fault.gate:
            fault.gate.set()
    hosted.discord.faults.clear()
    await eventually(lambda: not hosted.sql("SELECT 1 FROM announcements WHERE due_at"))


@pytest_asyncio.fixture(loop_scope="package")
async def server(discord):
    return await discord.join()
