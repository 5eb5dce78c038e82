"""The buttons under a battle's card: whatever can be done next, in any system."""

from collections.abc import Iterator
from itertools import product

from bot.cards.card import Button, Row, Style, control_id
from bot.locales import Words
from bot.services.reports.battle import Heading
from engine.refusal import Term
from engine.system import Prompt
from engine.view import Scene


def option_label(words: Words, prompt: Prompt, options: tuple[str, ...]) -> str:
    """The options of one answer, and the sum of their figures where those may be shown."""
    figures = [offered[o] for offered, o in zip(prompt.options.values(), options, strict=True)]
    combined = f"option-{'-'.join(options)}"
    label = (
        words.plain(combined)
        if words.has(combined)
        else " + ".join(words.plain(f"option-{option}") for option in options)
    )
    if None in figures:
        return label
    return words.plain("button-option", label=label, figure=sum(filter(None, figures)))


def answers(prompt: Prompt) -> Iterator[tuple[str, ...]]:
    return product(*prompt.options.values())


def move_id(head: Heading, prompt: Prompt, options: tuple[str, ...]) -> str:
    return control_id("move", head.id, head.step, prompt.side, ".".join(options))


def controls(words: Words, head: Heading, scene: Scene | None) -> list[Row]:
    def button(verb: str, style: Style = "secondary", *, stepped: bool = True) -> Button:
        control = control_id(verb, head.id, head.step if stepped else None)
        return Button(words.plain(f"button-{verb}"), control, style)

    veiled = scene is not None and not all(side.numbers for side in scene.sides)
    extras = [button("working", stepped=False)] if veiled and head.status != "challenged" else []
    if scene and head.status != "ended":
        extras = [button("odds", stepped=False), *extras]
    withdraw = button("withdraw", stepped=False)

    if head.status == "challenged" or scene is None:
        waiting = head.status == "challenged"
        answer = [button("accept", "success"), button("decline", "danger")]
        return [answer + extras] if waiting else []
    if head.status == "ended":
        mercy = [button("finish-off", "danger")] if scene.may_finish_off else []
        return [mercy + extras] if not head.called_off else []
    if head.paused == "gm":
        return [[button("resume", "primary", stepped=False), *extras]]
    if head.status == "queued":
        return [[button("reject", "danger"), withdraw, button("odds", stepped=False)]]
    if rulings := [prompt for prompt in scene.prompts if prompt.for_gm]:
        return [*(_rulings(words, head, prompt) for prompt in rulings), extras]

    extras = [button("spells"), *extras] if scene.may_cast else extras
    if not (scene.played or scene.interim or head.duel):
        extras = [withdraw, *extras]
    if not head.players_roll:
        if scene.played:
            return [
                [button("next-round", "primary"), button("to-the-end"), button("let-roll")],
                extras,
            ]
        return [
            [button("resolve", "primary"), button("reject", "danger"), button("let-roll")],
            extras,
        ]

    if head.handed_to_gm:
        extras = [button("resolve", "primary"), *extras]
    autopilots = {party.autopilot for party in head.parties}
    seats = [button("fight-on", stepped=False)] if False in autopilots else []
    seats += [button("take-over", stepped=False)] if True in autopilots else []
    return [_moves(words, head, scene.prompts), seats + extras]


def _moves(words: Words, head: Heading, prompts: tuple[Prompt, ...]) -> list[Button]:
    """One set of buttons serves both players; the service knows whose press it is."""
    usual = control_id("move", head.id, head.step, None, None)
    prompt = prompts[0]
    if prompt.secret and prompt.options:
        choose = Button(
            words.plain("button-choose"), control_id("choose", head.id, head.step), "primary"
        )
        repeat = any(prompt.usual is not None for prompt in prompts)
        return [choose, Button(words.plain("button-repeat"), usual)] if repeat else [choose]
    roll = Button(words.plain("button-roll"), usual, "primary")
    if not prompt.options:
        return [roll]
    others = [a for a in answers(prompt) if a != tuple((prompt.usual or {}).values())]
    return [
        roll,
        *(Button(option_label(words, prompt, a), move_id(head, prompt, a)) for a in others),
    ]


def _rulings(words: Words, head: Heading, prompt: Prompt) -> list[Button]:
    name = head.parties[prompt.side].name
    return [
        Button(
            words.plain("button-ruling", ruling=Term(f"option-{option}"), name=name),
            control_id("rule", head.id, head.step, prompt.side, option),
            "primary",
        )
        for (option,) in answers(prompt)
    ]
