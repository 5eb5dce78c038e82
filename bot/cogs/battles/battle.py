import asyncio
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.cards.battles import panels
from bot.cards.battles.card import battle_card
from bot.cards.battles.headlines import Gm, title
from bot.cards.battles.lists import battle_list
from bot.cards.battles.log import log_card, working_card
from bot.cards.battles.options import unpacked
from bot.cards.battles.verdict import verdict_card
from bot.cards.card import Card, confirmation, control_id
from bot.cards.story.keepsake import FORMATS, working_in
from bot.cogs.battles.moves import show_plan
from bot.cogs.story.reading import send_story
from bot.services.battles import (
    chronicle,
    finish_off,
    joining,
    opening,
    planning,
    queries,
    refereeing,
    retreating,
    undoing,
    verifying,
)
from bot.services.lookup import BattleRef, Press
from bot.ui import options, people
from bot.ui.boundary import button, handled
from bot.ui.descriptions import choices
from bot.ui.pictures import with_strength_chart
from bot.ui.suggestions import battles as suggest_battles
from bot.ui.suggestions import campaigns as suggest_campaigns
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit
from engine.model import Seat, Side
from engine.refusal import Refusal

# Made anew for each command: discord.py merges stacked decorators into the first one's own dict.
_open_battle = partial(app_commands.autocomplete, battle=suggest_battles.open_battle)
_any_battle = partial(app_commands.autocomplete, battle=suggest_battles.any_battle)
_unit_or_side = partial(app_commands.autocomplete, unit=suggest_battles.unit_or_side)
_fighting_unit = partial(app_commands.autocomplete, unit=suggest_battles.fighting_unit)


class BattleCog(commands.GroupCog, group_name="battle"):
    # For everyone

    @app_commands.command()
    @_any_battle()
    @handled
    async def show(self, visit: Visit, battle: str | None = None) -> None:
        await _show(visit, battle)

    @button("show")
    async def press_show(self, visit: Visit, battle_id: int) -> None:
        await _show(visit, Press(battle_id))

    @app_commands.command(name="list")
    @app_commands.autocomplete(faction=suggest_units.faction)
    @handled
    async def list_(
        self, visit: Visit, ended: bool = False, faction: str | None = None, page: int = 1
    ) -> None:
        await self.turn_list(
            visit,
            page,
            ended,
            faction and await queries.faction_key(visit.db, visit.actor, faction),
        )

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
    @app_commands.choices(
        style=choices("log-style", ("working", "story")), format=choices("log-format", FORMATS)
    )
    @handled
    async def log(
        self,
        visit: Visit,
        battle: str | None = None,
        page: int = 1,
        style: str | None = None,
        format: str = "markdown",
    ) -> None:
        # Whoever asks only for a page or a forum post wants something to read.
        if style == "story" or (style is None and format != "markdown"):
            await send_story(visit, battle, page, format)
        else:
            await _send_log(visit, battle, page, format)

    @button("log")
    async def turn_log(self, visit: Visit, page: int, battle_id: int) -> None:
        await _send_log(visit, Press(battle_id), page, None)

    @app_commands.command()
    @_any_battle()
    @handled
    async def verify(self, visit: Visit, battle: str | None = None) -> None:
        certificate = await verifying.certify(visit.db, visit.actor, battle)
        await visit.whisper(verdict_card(visit.words, certificate))

    @button("working")
    async def full_working(self, visit: Visit, battle_id: int, position: int | None = None) -> None:
        press = Press(battle_id)
        if position is None:
            await visit.show_working(await queries.full_working(visit.db, visit.actor, press))
        else:
            await self.turn_working(visit, 1, battle_id, position)

    @button("working-page")
    async def turn_working(self, visit: Visit, page: int, battle_id: int, position: int) -> None:
        report, own = await queries.working_at(visit.db, visit.actor, Press(battle_id), position)
        await visit.settle(working_card(visit.words, report, own, page))

    @app_commands.command()
    @_open_battle()
    @app_commands.autocomplete(unit=suggest_units.commanded_unit, side=suggest_battles.side_to_join)
    @handled
    async def join(
        self,
        visit: Visit,
        unit: str,
        side: str | None = None,
        battle: str | None = None,
        reserve: bool = False,
        round: int | None = None,
    ) -> None:
        joined = await joining.join(
            visit.db, visit.actor, battle, unit, side, reserve=reserve, round_number=round
        )
        await _tell_joined(visit, joined)

    @button("join-in")
    async def join_instead(self, visit: Visit, battle_id: int) -> None:
        await _tell_joined(
            visit, await joining.join_instead(visit.db, visit.actor, Press(battle_id))
        )

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @app_commands.autocomplete(target=suggest_battles.fighting_unit)
    @handled
    async def target(self, visit: Visit, unit: str, target: str, battle: str | None = None) -> None:
        await show_plan(visit, await planning.aim(visit.db, visit.actor, battle, unit, target))

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @app_commands.choices(post=choices("post", ("line", "reserve")))
    @handled
    async def deploy(self, visit: Visit, unit: str, post: str, battle: str | None = None) -> None:
        change: planning.Post = "line" if post == "line" else "reserve"
        await show_plan(visit, await planning.deploy(visit.db, visit.actor, battle, unit, change))

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @handled
    async def retreat(
        self, visit: Visit, battle: str | None = None, unit: str | None = None
    ) -> None:
        offer = await retreating.offer_retreat(visit.db, visit.actor, battle, unit)
        await visit.whisper(panels.retreat_question(visit.words, offer))

    @button("retreat")
    async def confirm_retreat(self, visit: Visit, battle_id: int, step: int, side: Seat) -> None:
        await visit.announce(
            await retreating.retreat(visit.db, visit.actor, Press(battle_id, step), side)
        )

    @button("finish-off")
    async def finish_off(self, visit: Visit, battle_id: int, step: int) -> None:
        await self.finish_some(visit, battle_id, step)

    @button("finish-some")
    async def finish_some(self, visit: Visit, battle_id: int, step: int, *picked: int) -> None:
        head, losers = await finish_off.losers(visit.db, visit.actor, Press(battle_id, step))
        await visit.settle(panels.finish_off_question(visit.words, head, losers, picked))

    @button("no-quarter")
    async def confirm_finish_off(
        self, visit: Visit, battle_id: int, step: int, seats: int = 0
    ) -> None:
        await visit.announce(
            await finish_off.finish_off(
                visit.db, visit.actor, Press(battle_id, step), unpacked(seats)
            )
        )

    # For the GM

    @app_commands.command(name="open")
    @app_commands.autocomplete(
        **dict.fromkeys(("side1", "side2", "side3", "side4"), suggest_battles.new_side)
    )
    @handled
    async def open_(
        self,
        visit: Visit,
        side1: str,
        side2: str,
        side3: str | None = None,
        side4: str | None = None,
        name: str | None = None,
        frontage: int | None = None,
        line: int | None = None,
        friendly: bool = False,
        players_roll: bool = False,
    ) -> None:
        receipt = await opening.open_sides(
            visit.db,
            visit.actor,
            [side for side in (side1, side2, side3, side4) if side],
            name=name,
            frontage=frontage,
            line=line or None,
            friendly=friendly,
            players_roll=players_roll,
        )
        await visit.announce(receipt)

    @button("join-requests")
    async def requests(self, visit: Visit, battle_id: int) -> None:
        waiting = await joining.requests(visit.db, visit.actor, Press(battle_id))
        await visit.whisper(panels.requests_card(visit.words, waiting))

    @button("admit")
    async def admit(self, visit: Visit, battle_id: int, unit_key: str, admit: bool) -> None:
        joined = await joining.decide(
            visit.db, visit.actor, Press(battle_id), unit_key, admit=admit
        )
        if admit:
            await _tell_joined(visit, joined)
        elif joined.round:
            await visit.settle(Card(visit.words("turned-away", name=joined.name)))
        else:
            await visit.say(lambda words: Card(words("turned-away", name=joined.name)))

    @app_commands.command()
    @_open_battle()
    @_unit_or_side()
    @handled
    async def terrain(
        self,
        visit: Visit,
        frontage: int | None = None,
        unit: str | None = None,
        battle: str | None = None,
        line: int | None = None,
    ) -> None:
        receipt = await refereeing.set_ground(visit.db, visit.actor, battle, frontage, line, unit)
        await visit.announce(receipt)

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @handled
    async def first(self, visit: Visit, unit: str, battle: str | None = None) -> None:
        await visit.announce(await refereeing.name_starter(visit.db, visit.actor, battle, unit))

    @app_commands.command()
    @_open_battle()
    @_unit_or_side()
    @app_commands.autocomplete(effect=suggest_campaigns.effect)
    @handled
    async def modifier(
        self,
        visit: Visit,
        unit: str,
        name: str,
        effect: str | None = None,
        amount: float | None = None,
        rounds: int = 1,
        battle: str | None = None,
        side: bool = False,
        remove: bool = False,
    ) -> None:
        where = visit.db, visit.actor, battle, unit, name
        if remove or amount == 0 or not rounds:
            receipt = await refereeing.lift(*where, whole_side=side)
        elif effect:
            kind, exact = options.effect(effect), options.exact(amount)
            receipt = await refereeing.modify(*where, kind, exact, rounds, whole_side=side)
        else:
            raise Refusal("modifier-needs-effect")
        await visit.announce(receipt)

    @app_commands.command()
    @_open_battle()
    @_fighting_unit()
    @app_commands.autocomplete(field=suggest_units.sheet_field)
    @handled
    async def correct(
        self, visit: Visit, unit: str, field: str, value: str, battle: str | None = None
    ) -> None:
        # A word is passed on as typed, since it may name the campaign's own gear.
        read = options.correction(field, value).items()
        changes = {name: value if isinstance(typed, str) else typed for name, typed in read}
        await visit.announce(await refereeing.correct(visit.db, visit.actor, battle, unit, changes))

    @app_commands.command()
    @_any_battle()
    @handled
    async def undo(self, visit: Visit, battle: str | None = None) -> None:
        await visit.announce(await undoing.undo(visit.db, visit.actor, battle))

    @app_commands.command()
    @_open_battle()
    @app_commands.autocomplete(winner=suggest_battles.unit_or_side)
    @handled
    async def end(self, visit: Visit, battle: str | None = None, winner: str | None = None) -> None:
        head, side = await refereeing.offer_end(visit.db, visit.actor, battle, winner)
        key = "confirm-end" if side is None else "confirm-end-won"
        name = head.side_name(side or 0)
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


async def _show(visit: Visit, ref: BattleRef) -> None:
    report = await queries.show(visit.db, visit.actor, ref)
    words = people.campaign_words(visit.interaction.guild, report.audience)
    card = await with_strength_chart(battle_card(words, report, Gm()), words, report)
    await visit.say(lambda _: card)


async def _tell_joined(visit: Visit, joined: joining.Joined) -> None:
    panel = panels.joined_card(visit.words, joined)
    await visit.announce(joined, panel=panel, secret=joined.round is not None)


async def _send_log(visit: Visit, ref: BattleRef, page: int, file_format: str | None) -> None:
    attach = file_format is not None
    told = await chronicle.chronicle(visit.db, visit.actor, ref, page, page_only=not attach)
    # A long battle takes a while to put into words.
    card = await asyncio.to_thread(log_card, visit.words, told, page, attach=attach)
    if file_format and file_format != "markdown":
        card = await asyncio.to_thread(working_in, visit.words, card, file_format)
    await visit.settle(card)
