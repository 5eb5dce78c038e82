"""Cards that say what a change did, or would do, with before and after."""

from collections.abc import Sequence

from bot.cards import figures
from bot.cards.battles.headlines import Gm, mention
from bot.cards.card import Card, Colour, confirmation, control_id, dotted
from bot.cards.units.sheets import sheet_card
from bot.locales import Words, markup
from bot.locales.markup import Markup, bold, join, lines
from bot.services.units.approvals import Pending
from bot.services.units.battalions import Merger
from bot.services.units.consequences import Difference
from bot.services.units.editing import Changed
from bot.services.units.queries import SheetView
from engine.armory import gear_name
from engine.model import Value
from engine.table import Gauge

_MOST_LISTED = 30


def _value(words: Words, value: Value, of: Difference) -> Markup:
    if isinstance(value, bool):
        return words("answer-yes" if value else "answer-no")
    if value is None or value == "":
        is_text = isinstance(of.before, str) or isinstance(of.after, str)
        return words("value-none" if is_text else "value-usual")
    if isinstance(value, str):
        return words("value-word", value=gear_name(value) if of.is_gear else value)
    return figures.number(words, value)


def _difference(words: Words, it: Difference) -> Markup:
    before, after = (_value(words, value, it) for value in (it.before, it.after))
    return words("difference", label=it.label, before=before, after=after)


def _gauges(words: Words, was: Gauge, now: Gauge) -> Markup:
    if was.left == was.full and now.left == now.full:
        return words("from-to", before=was.left, after=now.left)
    before, after = (words("out-of", left=it.left, full=it.full) for it in (was, now))
    return words("from-to", before=before, after=after)


def _effects(
    words: Words, view: SheetView, differences: Sequence[Difference], was: Gauge | None
) -> Markup:
    now, told = view.gauge, {(it.before, it.after) for it in differences}
    listed = lines(*(_difference(words, it) for it in differences))
    if not was or not now or was == now or (was.left, now.left) in told:
        return listed
    return lines(listed, words("strength-change", change=_gauges(words, was, now)))


def change_card(words: Words, changed: Changed, said: str = "", *, private: bool = False) -> Card:
    view = changed.view
    if changed.why and changed.was and view.gauge:
        change = _gauges(words, changed.was, view.gauge)
        said = words(f"unit-{changed.why}", name=view.name, change=change)
    else:
        effects = _effects(words, view, changed.differences, changed.was)
        said = lines(said or words("sheet-saved", name=view.name), effects)
    return sheet_card(words, view, said, private=private)


def proposed(words: Words, pending: Pending) -> Markup:
    """What a change would do, and whether the unit would fall or rise by it."""
    was, now = pending.was, pending.view.gauge
    effects = _effects(words, pending.view, pending.differences, was)
    if not (pending.surprises and was and now):
        return effects
    turn = "rises" if now.left else "falls" if was.left else "stays"
    return lines(effects, words("edit-turns", name=pending.name, turn=turn))


def edit_question(words: Words, pending: Pending) -> Card:
    question = lines(words("refusal-edit-does-more", name=pending.name), proposed(words, pending))
    return confirmation(words, question, control_id("confirm-edit", pending.id))


def merge_question(words: Words, merger: Merger) -> Card:
    joining, into, merged = merger
    was, now = (unit.system.gauge(unit.sheet) for unit in (into, merged))
    question = lines(
        words("confirm-merge", name=joining.name, into=into.name),
        dotted(bold(into.name), _gauges(words, was, now)),
        words("merge-hides", name=joining.name, into=into.name) if merger.hides else None,
        words("merge-spends", into=into.name) if merged.abilities != into.abilities else None,
    )
    return confirmation(words, question, control_id("merge", joining.id, into.id, merger.hides))


def _some(words: Words, entries: list[Markup], separator: str) -> Markup:
    left_out = len(entries) - _MOST_LISTED
    more = words("units-left-out", count=left_out) if left_out > 0 else None
    return join(separator, [*entries[:_MOST_LISTED], more])


def recovery_card(words: Words, units: Sequence[Changed]) -> Card:
    entries = [
        dotted(bold(it.view.name), _gauges(words, it.was, it.view.gauge))
        for it in units
        if it.was and it.view.gauge
    ]
    first = units[0]
    said = words(f"faction-{first.why}", faction=first.view.faction, count=len(units))
    return Card(said, description=_some(words, entries, "\n"), colour=Colour.SHEET)


def handover_card(words: Words, player_id: int, units: Sequence[Changed]) -> Card:
    owner_id = units[0].view.owner_id
    was, now = markup.user(player_id), mention(words, [owner_id], Gm())
    return Card(
        words("handed-over", player=was, owner=now, count=len(units)),
        description=_some(words, [bold(it.view.name) for it in units], ", "),
        colour=Colour.SHEET,
        ping_users=[owner_id] if owner_id else [],
    )
