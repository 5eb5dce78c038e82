"""`warpost demo`: the real bot in a simulated server, with a GM and two players."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import Warpost
from bot.locales import DEFAULT_LANGUAGE, words_in
from bot.locales.markup import Markup
from bot.storage.migrate import migrate

_MARKUP = re.compile(r"\\(.)|\*\*|`")


@dataclass(frozen=True)
class Stage:
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    red: simcord.MemberActor
    blue: simcord.MemberActor

    async def run(self, who: simcord.MemberActor, command: str, **options: object) -> None:
        typed = (f"{name}:{getattr(value, 'name', value)}" for name, value in options.items())
        print(f"{who.name}: /{command}", *typed)
        result = await who.slash(self.channel, command, **options)
        if result.response and command in ("attack", "resolve"):
            print(self._as_text(result.response))

    def _as_text(self, message: simcord.ResponseMessage) -> str:
        parts = [message.content]
        for embed in message.embeds:
            parts += [
                f"{field.name}\n  " + str(field.value).replace("\n", "\n  ")
                for field in embed.fields
            ]
        text = _MARKUP.sub(r"\1", "\n".join(parts))
        for member in (self.gm, self.red, self.blue):
            text = text.replace(member.mention, f"@{member.name}")
        return "\n".join(f"    {line}" for line in text.splitlines()) + "\n"


def set_stage(env: simcord.Env) -> Stage:
    env.backend.bot_user.name = "Warpost"
    guild = env.create_guild("Warpost demo")
    managers = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    return Stage(
        guild.create_text_channel("battlefield"),
        gm=guild.add_member(env.create_user("GM"), roles=[managers]),
        red=guild.add_member(env.create_user("Red")),
        blue=guild.add_member(env.create_user("Blue")),
    )


async def _raise(stage: Stage, who: simcord.MemberActor, name: str, *numbers: int) -> None:
    stats = dict(zip(("units", "atk", "def", "dam", "res"), numbers, strict=True))
    await stage.run(who, "battalion create", name=name, **stats)


async def _ready_pairs(stage: Stage) -> None:
    d10, stamina = "character create d10", "character create stamina"
    knight = {
        "level": 3,
        "strength": 7,
        "resourcefulness": 4,
        "knowledge": 3,
        "weapon": 3,
        "armor": 2,
    }
    scholar = {
        "level": 4,
        "strength": 3,
        "resourcefulness": 5,
        "knowledge": 8,
        "weapon": 2,
        "speed": 1,
    }
    await stage.run(stage.red, d10, name="Knight", **knight)
    await stage.run(stage.blue, d10, name="Scholar", **scholar)
    await stage.run(stage.red, stamina, name="Berserker", weapon="two-hander", armor="heavy")
    await stage.run(stage.blue, stamina, name="Mage", weapon="dagger", armor="light", caster=True)


async def _ford_battle(stage: Stage) -> None:
    """A skill against a spell."""
    gm = stage.gm
    await stage.run(gm, "ability starter")
    await _raise(stage, stage.red, "Wolf Riders", 300, 5, 3, 3, 3)
    await _raise(stage, stage.blue, "River Wardens", 300, 4, 4, 2, 3)
    await stage.run(gm, "ability grant", unit="Wolf Riders", ability="Charge")
    await stage.run(gm, "ability grant", unit="River Wardens", ability="Fireball")
    await stage.run(
        stage.blue, "orders", unit="River Wardens", spell="Fireball", cast_when="first-round"
    )
    await stage.run(gm, "attack", target="River Wardens", attacker="Wolf Riders", frontage=80)
    await stage.run(gm, "resolve", battle="Wolf Riders", rolls="9 12")


async def _bridge_battle(stage: Stage) -> None:
    """The worked example of the battalion rules, with its own dice."""
    await stage.run(stage.gm, "rules preset", name="example")
    await _raise(stage, stage.red, "Orcs", 500, 4, 2, 6, 4)
    await _raise(stage, stage.blue, "Elves", 500, 6, 6, 2, 2)
    await stage.run(stage.gm, "attack", target="Elves", attacker="Orcs", frontage=100)
    await stage.run(stage.gm, "resolve", rolls="13 14")
    await stage.run(stage.gm, "resolve", rolls="9 8")
    await stage.run(stage.gm, "rules preset", name="written")


async def demo(*, serve: bool, port: int | None = None) -> None:
    with TemporaryDirectory(prefix="warpost-demo-") as folder:
        url = f"sqlite:///{Path(folder) / 'demo.db'}"
        await migrate(url)
        bot = Warpost(url, shard_count=1, throttled=False)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                stage = set_stage(env)
                # The preview's clock stands still, so a deadline would never come.
                await stage.run(stage.gm, "campaign settings", deadline=0)
                await _ready_pairs(stage)
                await _bridge_battle(stage)
                await _ford_battle(stage)
                if serve:
                    await _serve(env, stage, port)
        finally:
            await bot.db.close()


async def _serve(env: simcord.Env, stage: Stage, port: int | None) -> None:
    viewers = [stage.gm, stage.red, stage.blue]
    async with env.preview(stage.channel, viewers=viewers, layout="channel", port=port) as preview:
        ready = words_in(DEFAULT_LANGUAGE).plain("demo-ready", address=Markup(preview.url))
        print(ready, flush=True)
        await preview.wait_closed()
