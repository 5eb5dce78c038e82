import asyncio
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.cards.battles import panels
from bot.cards.battles.card import battle_card
from bot.cards.battles.headlines import Gm, title
from bot.cards.battles.lists import battle_list
from bot.cards.battles.log import log_card
from bot.cards.battles.verdict import verdict_card
from bot.cards.card import confirmation, control_id
from bot.services.battles import finish_off, moves, queries, refereeing, undoing, verifying
from bot.services.lookup import BattleRef, Press
from bot.storage.records.base import short_key
from bot.ui import options, people
from bot.ui.boundary import button, handled
from bot.ui.pictures import with_strength_chart
from bot.ui.suggestions import battles as suggest_battles
from bot.ui.suggestions import campaigns as suggest_campaigns
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit
from engine.model import Side

# Made anew for each command: discord.py merges stacked decorators into the first one's own dict.
_open_battle = partial(app_commands.autocomplete, battle=suggest_battles.open_battle)
_any_battle = partial(app_commands.autocomplete, battle=suggest_battles.any_battle)
_fighting_unit = partial(app_commands.autocomplete, unit=suggest_battles.fighting_unit)


class BattleCog(commands.GroupCog, group_name="battle"):
    # For everyone

    @app_commands.command()
    @_any_battle()
    @handled
    async def show(self, visit: Visit, battle: str | None = None) -> None:
        report = await queries.show(visit.db, visit.actor, battle)
        words = people.campaign_words(visit.interaction.guild, report.audience)
        card = await with_strength_chart(battle_card(words, report, Gm()), words, report)
        await visit.say(lambda _: card)

    @app_commands.command(name="list")
    @app_commands.autocomplete(faction=suggest_units.faction)
    @handled
    async def list_(
        self, visit: Visit, ended: bool = False, faction: str | None = None, page: int = 1
    ) -> None:
        await self.turn_list(visit, page, ended, faction and short_key(faction))

    @button("battles")
    async def turn_list(
        self, visit: Visit, page: int, ended: bool, faction_key: str | None
    ) -> None:
        found = await queries.list_battles(
            visit.db, visit.actor, page, ended=ended, faction_key=faction_key
        )
        await visit.settle(
            battle_list(visit.words, found, visit.actor.guild_id, ended, faction_key)
        )

    @app_commands.command()
    @_any_battle()
    @handled
    async def log(self, visit: Visit, battle: str | None = None, page: int = 1) -> None:
        await _send_log(visit, battle, page, attach=True)

    @button("log")
    async def turn_log(self, visit: Visit, page: int, battle_id: int) -> None:
        await _send_log(visit, Press(battle_id), page, attach=False)

    @app_commands.command()
    @_any_battle()
    @handled
    async def verify(self, visit: Visit, battle: str | None = None) -> None:
        certificate = await verifying.certify(visit.db, visit.actor, battle)
        await visit.whisper(verdict_card(visit.words, certificate))

    @button("working")
    async def full_working(self, visit: Visit, battle_id: int) -> None:
        report = await queries.full_working(visit.db, visit.actor, Press(battle_id))
        await visit.show_working(report)

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @handled
    async def retreat(
        self, visit: Visit, battle: str | None = None, unit: str | None = None
    ) -> None:
        offer = await moves.offer_retreat(visit.db, visit.actor, battle, unit)
        await visit.whisper(panels.retreat_question(visit.words, offer))

    @button("retreat")
    async def confirm_retreat(self, visit: Visit, battle_id: int, step: int, side: Side) -> None:
        await visit.announce(
            await moves.retreat(visit.db, visit.actor, Press(battle_id, step), side)
        )

    @button("finish-off")
    async def finish_off(self, visit: Visit, battle_id: int, step: int) -> None:
        head, loser = await finish_off.offer_finish_off(
            visit.db, visit.actor, Press(battle_id, step)
        )
        question = visit.words("confirm-finish-off", name=head.parties[loser].name)
        await visit.whisper(
            confirmation(visit.words, question, control_id("no-quarter", battle_id, step))
        )

    @button("no-quarter")
    async def confirm_finish_off(self, visit: Visit, battle_id: int, step: int) -> None:
        await visit.announce(
            await finish_off.finish_off(visit.db, visit.actor, Press(battle_id, step))
        )

    # For the GM

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @handled
    async def terrain(
        self, visit: Visit, frontage: int, unit: str | None = None, battle: str | None = None
    ) -> None:
        receipt = await refereeing.set_terrain(
            visit.db, visit.actor, battle, frontage or None, unit
        )
        await visit.announce(receipt)

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @handled
    async def first(self, visit: Visit, unit: str, battle: str | None = None) -> None:
        await visit.announce(await refereeing.name_starter(visit.db, visit.actor, battle, unit))

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @app_commands.autocomplete(effect=suggest_campaigns.effect)
    @handled
    async def modifier(
        self,
        visit: Visit,
        unit: str,
        name: str,
        effect: str,
        amount: float | None = None,
        rounds: int = 1,
        battle: str | None = None,
    ) -> None:
        kind, exact = options.effect(effect), options.exact(amount)
        receipt = await refereeing.modify(
            visit.db, visit.actor, battle, unit, name, kind, exact, rounds
        )
        await visit.announce(receipt)

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @app_commands.autocomplete(field=suggest_units.sheet_field)
    @handled
    async def correct(
        self, visit: Visit, unit: str, field: str, value: str, battle: str | None = None
    ) -> None:
        changes = options.correction(field, value)
        await visit.announce(await refereeing.correct(visit.db, visit.actor, battle, unit, changes))

    @app_commands.command()
    @_any_battle()
    @handled
    async def undo(self, visit: Visit, battle: str | None = None) -> None:
        await visit.announce(await undoing.undo(visit.db, visit.actor, battle))

    @app_commands.command()
    @_open_battle()
    @app_commands.autocomplete(winner=suggest_battles.fighting_unit)
    @handled
    async def end(self, visit: Visit, battle: str | None = None, winner: str | None = None) -> None:
        head, side = await refereeing.offer_end(visit.db, visit.actor, battle, winner)
        key = "confirm-end" if side is None else "confirm-end-won"
        name = head.parties[side or 0].name
        question = visit.words(key, battle=title(visit.words, head), name=name)
        control = control_id("end", head.id, head.step, side)
        await visit.whisper(confirmation(visit.words, question, control))

    @button("end")
    async def confirm_end(
        self, visit: Visit, battle_id: int, step: int, winner: Side | None
    ) -> None:
        await visit.announce(
            await refereeing.end(visit.db, visit.actor, Press(battle_id, step), winner)
        )

    @app_commands.command()
    @_open_battle()
    @handled
    async def pause(self, visit: Visit, battle: str | None = None) -> None:
        await visit.announce(
            await refereeing.set_paused(visit.db, visit.actor, battle, paused=True)
        )

    @app_commands.command()
    @_open_battle()
    @handled
    async def resume(self, visit: Visit, battle: str | None = None) -> None:
        await visit.announce(
            await refereeing.set_paused(visit.db, visit.actor, battle, paused=False)
        )

    @button("resume")
    async def press_resume(self, visit: Visit, battle_id: int) -> None:
        receipt = await refereeing.set_paused(visit.db, visit.actor, Press(battle_id), paused=False)
        await visit.announce(receipt)

    @app_commands.command()
    @_open_battle()
    @handled
    async def deadline(
        self, visit: Visit, hours: int | None = None, battle: str | None = None
    ) -> None:
        await visit.announce(await refereeing.set_deadline(visit.db, visit.actor, battle, hours))

    @app_commands.command()
    @_any_battle()
    @handled
    async def move(self, visit: Visit, battle: str | None = None) -> None:
        await visit.announce(await refereeing.move_here(visit.db, visit.actor, battle))


async def _send_log(visit: Visit, ref: BattleRef, page: int, *, attach: bool) -> None:
    chronicle = await queries.chronicle(visit.db, visit.actor, ref)
    # A long battle takes a while to put into words.
    card = await asyncio.to_thread(log_card, visit.words, chronicle, page, attach=attach)
    await visit.settle(card)
