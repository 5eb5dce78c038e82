"""The private cards of a battle: a player's options, spells and confirmations."""

from itertools import groupby

from bot.cards import figures
from bot.cards.battles.controls import answers, move_id, option_label
from bot.cards.card import Button, Card, Menu, Row, confirmation, control_id
from bot.locales import Words
from bot.locales.markup import Markup, join, lines
from bot.services.battles.duels import UnitChoice
from bot.services.battles.moves import Panel, RetreatOffer, Spellbook
from bot.storage.records.base import short_key
from engine.events import Move

_MENU_SIZE = 25
_ROW_SIZE = 3


def choice_panel(words: Words, panel: Panel) -> Card:
    """Every answer is one button, so that a whole plan is one press."""
    head, prompt = panel.heading, panel.prompt
    usual = tuple((prompt.usual or {}).values())
    rows: list[Row] = [
        [
            Button(
                option_label(words, prompt, answer),
                move_id(head, prompt, answer),
                "primary" if answer == usual else "secondary",
            )
            for answer in row
        ]
        for _, row in groupby(answers(prompt), key=lambda answer: answer[0])
    ]
    name = head.parties[prompt.side].name
    text = words(f"panel-{prompt.key}", name=name, round=head.round, repeat=bool(usual))
    return Card(text, rows=rows)


def own_move(words: Words, move: Move) -> Card:
    chosen = join(" + ", (words(f"option-{option}") for option in move.choice.values()))
    if move.throw:
        return Card(words("own-roll", dice=figures.dice(move.throw), total=move.throw.total))
    return Card(words("own-choice", choice=chosen))


def spellbook(words: Words, book: Spellbook) -> Card:
    head = book.heading
    entries: list[Markup] = []
    buttons = []
    for side, grant, fault in book.spells:
        ability = grant.ability
        entries.append(
            words(
                "spellbook-line",
                name=ability.name,
                unit=head.parties[side].name,
                effects=figures.effects(words, ability.system, ability.effects),
                left=grant.left - (fault == "spell-already-cast"),
            )
        )
        control = control_id("cast", head.id, head.step, side, short_key(ability.name))
        buttons.append(Button(ability.name, control, "secondary" if fault else "primary"))
    return Card(
        words("spellbook", round=head.round),
        description=lines(*entries),
        rows=[buttons[n : n + _ROW_SIZE] for n in range(0, len(buttons), _ROW_SIZE)],
    )


def unit_choice(words: Words, choice: UnitChoice) -> Card:
    units, press = list(choice.units.items()), choice.press
    menus = []
    for start in range(0, len(units), _MENU_SIZE):
        options = {str(unit_id): name for unit_id, name in units[start : start + _MENU_SIZE]}
        control = control_id("pick", press.battle_id, press.step, start)
        menus.append(Menu(words.plain("pick-placeholder", first=units[start][1]), control, options))
    return Card(words("pick-unit"), rows=menus)


def retreat_question(words: Words, offer: RetreatOffer) -> Card:
    head = offer.heading
    name = head.parties[offer.side].name
    if offer.withdraws:
        question = words("confirm-withdraw", name=name)
        return confirmation(words, question, control_id("withdraw", head.id, None))
    question = words("confirm-retreat", name=name, price=offer.at_a_price)
    return confirmation(words, question, control_id("retreat", head.id, head.step, offer.side))
