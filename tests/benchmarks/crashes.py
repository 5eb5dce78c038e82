"""Kills the bot again and again in mid-play, then checks that nothing was lost or played twice.

python -m tests.benchmarks.crashes [--kills 200] [--seed 1]
"""

import argparse
import asyncio
import math
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

from bot.storage.engines import sqlite_url
from bot.storage.migrate import migrate
from tests.benchmarks.crash_audit import add_witness, gather_cases, query
from tests.benchmarks.crash_play import Game
from tests.support.standin import BotProcess, StandIn
from tests.support.table import PAIRS

GAMES_IN_A_SERVER = 3
# Each life ends within a tenth of a second after so many cards, so a slow machine plays as much.
CARDS_IN_A_LIFE = (0, 60)
KILLED_WHILE_STARTING = 0.1
# Keeps requests in the air for a kill to meet, as a real network would.
LATENCY = 0.02


@dataclass
class Findings:
    cases: list
    figures: dict
    faults: list


async def crash_run(folder, *, kills, seed, servers=4, prelude=""):
    random, path = Random(seed), folder / "warpost.db"
    await migrate(sqlite_url(path))
    add_witness(path)
    async with StandIn(shards=2) as discord:
        for route in ("callback", "post"):
            discord.fail(route, delay=LATENCY, times=math.inf)
        games = await seat_games(discord, servers, random)
        began = time.perf_counter()
        async with BotProcess(discord, sqlite_url(path), prelude=prelude) as bot:
            start_up = time.perf_counter() - began
            early = 0
            for kill in range(kills):
                if kill and random.random() < KILLED_WHILE_STARTING:
                    early += 1
                    await bot.spawn()
                    await asyncio.sleep(random.uniform(0, start_up))
                    await bot.kill()
                    continue
                if not bot.running:
                    await bot.start()
                await _play_until_killed(discord, bot, games, random)
            await bot.start()
            await _wait_for_the_last_cards(path)
            status = await bot.stop()

    cases = await gather_cases(path, discord.servers)
    faults = [fault for case in cases for fault in case.faults()]
    faults += _other_faults(path, games, bot.output, status)
    figures = {"kills": kills, "  while starting": early, **_figures(path, cases, discord)}
    return Findings(cases, figures, faults)


async def seat_games(discord, servers, random):
    kinds, games = cycle(product((False, True), PAIRS)), []
    for _ in range(servers):
        server = discord.add_server()
        for duel, system in islice(kinds, GAMES_IN_A_SERVER):
            channel = await server.add_channel(system)
            games.append(Game(server, channel, system, duel, Random(random.random())))
    return games


async def _play_until_killed(discord, bot, games, random):
    def cards():
        return sum(len(game.channel.messages) for game in games)

    enough = cards() + random.randint(*CARDS_IN_A_LIFE)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(game.play()) for game in games]
        await discord.until(lambda: cards() >= enough)
        await asyncio.sleep(random.uniform(0, 0.1))
        assert bot.running, bot.output
        await bot.kill()
        for task in playing:
            task.cancel()


async def _wait_for_the_last_cards(path):
    """What is still unposted after a minute shows up as a fault."""
    for _ in range(600):
        if not query(path, "SELECT 1 FROM announcements"):
            return
        await asyncio.sleep(0.1)


def _other_faults(path, games, output, status):
    units = set(query(path, "SELECT guild_id, name FROM units"))
    for game in games:
        yield from (
            f"{name} is lost" for name in game.created if (game.server.id, name) not in units
        )
    if query(path, "PRAGMA integrity_check") != [("ok",)] or query(
        path, "PRAGMA foreign_key_check"
    ):
        yield "the database is damaged"
    if status or "Traceback" in output or " ERROR " in output:
        yield f"the bot exited with {status} and logged:\n{output}"


def _figures(path, cases, discord):
    kinds = Counter(
        f"  {case.battle.system}, {'duel' if case.battle.duel else 'under a GM'}" for case in cases
    )
    [(saved, inherited)] = query(path, "SELECT count(*), sum(saved_by != posted_by) FROM witnessed")
    return {
        "battles": len(cases),
        **dict(sorted(kinds.items())),
        "  ended": sum(case.battle.status == "ended" for case in cases),
        "rounds": sum(len(case.rounds) for case in cases),
        "announcements": saved,
        "  left to a later process": inherited,
        "  posted more than once": sum(len(case.posted) - len(case.cards) for case in cases),
        "command registrations": discord.requests["register"],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory(prefix="warpost-crashes-") as folder:
        found = asyncio.run(crash_run(Path(folder), **vars(parser.parse_args())))
    for name, figure in {**found.figures, "faults": len(found.faults)}.items():
        print(f"{name:<28}{figure:>7}")
    sys.exit("\n".join(found.faults) or None)


if __name__ == "__main__":
    main()
