from discord import app_commands
from discord.ext import commands

from bot.services.battles import attacks, resolving
from bot.services.lookup import Press
from bot.ui import options
from bot.ui.boundary import button, handled
from bot.ui.suggestions import battles as suggest_battles
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit
from engine.model import Side


class CombatCog(commands.Cog):
    """Battles that the GM resolves."""

    @app_commands.command()
    @app_commands.autocomplete(
        target=suggest_units.target,
        attacker=suggest_units.commanded_unit,
        first=suggest_units.any_unit,
    )
    @handled
    async def attack(
        self,
        visit: Visit,
        target: str,
        attacker: str | None = None,
        frontage: int | None = None,
        first: str | None = None,
    ) -> None:
        receipt = await attacks.attack(visit.db, visit.actor, target, attacker, frontage, first)
        await visit.announce(receipt)

    @app_commands.command()
    @app_commands.autocomplete(battle=suggest_battles.open_battle, rounds=suggest_battles.rounds)
    @handled
    async def resolve(
        self,
        visit: Visit,
        battle: str | None = None,
        rounds: str | None = None,
        rolls: str | None = None,
    ) -> None:
        limit = options.rounds(rounds)
        await visit.announce(await resolving.resolve(visit.db, visit.actor, battle, limit, rolls))

    @button("resolve", "next-round")
    async def one_round(self, visit: Visit, battle_id: int, step: int) -> None:
        await visit.announce(await resolving.resolve(visit.db, visit.actor, Press(battle_id, step)))

    @button("to-the-end")
    async def to_the_end(self, visit: Visit, battle_id: int, step: int) -> None:
        receipt = await resolving.resolve(visit.db, visit.actor, Press(battle_id, step), None)
        await visit.announce(receipt)

    @button("rule")
    async def rule(self, visit: Visit, battle_id: int, step: int, side: Side, option: str) -> None:
        receipt = await resolving.rule(visit.db, visit.actor, Press(battle_id, step), side, option)
        await visit.announce(receipt)

    @button("reject")
    async def reject(self, visit: Visit, battle_id: int, step: int) -> None:
        await visit.announce(await attacks.reject(visit.db, visit.actor, Press(battle_id, step)))

    @button("withdraw")
    async def withdraw(self, visit: Visit, battle_id: int) -> None:
        await visit.announce(await attacks.withdraw(visit.db, visit.actor, Press(battle_id)))

    @button("let-roll")
    async def let_them_roll(self, visit: Visit, battle_id: int, step: int) -> None:
        receipt = await attacks.let_them_roll(visit.db, visit.actor, Press(battle_id, step))
        await visit.announce(receipt)
