"""Events in words. Round cards and the log are both put together from these."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.cards import figures
from bot.cards.systems import STYLES
from bot.cards.systems.style import WorkingLine
from bot.locales import Words
from bot.locales.markup import Markup, join
from engine import events as ev
from engine.armory import gear_name
from engine.model import Pair, Side, other
from engine.refusal import Term
from engine.systems import AnyRules
from engine.validation import field_term


@dataclass(frozen=True)
class Narrator:
    words: Words
    rules: AnyRules
    names: Pair[str]

    @property
    def system(self) -> str:
        return self.rules.system

    def round_in_brief(self, events: Iterable[ev.Event]) -> Markup | None:
        """Who was hurt, without the working."""
        events = list(events)
        told = [line for event in events if (line := self._result(event))]
        for event in events:
            if isinstance(event, ev.RoundPlayed):
                results = join(" ", told) or self.words("no-blows")
                return self.words("round-in-brief", round=event.number, results=results)
        return self.words("parting-blow", results=join(" ", told)) if told else None

    def _result(self, event: ev.Event) -> Markup | None:
        if isinstance(event, ev.Blow | ev.Glimpse):
            sides = {"name": self.names[event.side], "enemy": self.names[other(event.side)]}
            if not event.landed:
                return self.words(f"blow-failed-{self.system}", **sides)
            if event.harm is None:
                return self.words("blow-landed", **sides)
            harm = figures.amount(self.words, self.system, event.harm)
            return self.words("blow-harmed" if event.harm else "blow-harmless", **sides, harm=harm)
        if isinstance(event, ev.Touched) and event.amount:
            return self.words(
                "touch-healed" if event.healed else "touch-harmed",
                source=event.name or Term("hidden-power"),
                name=self.names[event.side],
                amount=figures.amount(self.words, self.system, event.amount),
            )
        return None

    def working(self, events: Iterable[ev.Event], *, veiled: bool) -> Iterator[WorkingLine]:
        for event in events:
            if veiled and isinstance(event, ev.RoundPlayed):
                yield from ((move.side, self.move(move)) for move in event.moves)
            elif isinstance(event, ev.Glimpse):
                yield event.side, self.words("glimpse", landed=event.landed)
            else:
                yield from STYLES[self.system].working(self.words, event, self.names, self.rules)

    def move(self, move: ev.Move) -> Markup:
        chosen = [self.words(f"option-{option}") for option in move.choice.values()]
        if self.words.has(f"throw-{move.prompt}") and not chosen:
            chosen = [self.words(f"throw-{move.prompt}")]
        return join(" ", [join(" + ", chosen), figures.dice(move.throw) if move.throw else None])

    def effects(self, events: Iterable[ev.Event], side: Side) -> Iterator[Markup]:
        """Each ability or modifier by name, and what it did."""
        events = list(events)
        casts = {e.name: e.left for e in events if isinstance(e, ev.SpellCast) and e.side == side}
        for event in events:
            if isinstance(event, ev.Applied) and event.side == side:
                what = figures.effects(self.words, self.system, event.effects)
                line = self.words("applied", source=event.source, name=event.name, effects=what)
                if event.source == "spell" and event.name in casts:
                    line = self.words("applied-cast", line=line, left=casts[event.name])
                yield line

    def toll(self, events: Iterable[ev.Event], side: Side) -> Markup | None:
        for event in events:
            if isinstance(event, ev.Toll) and event.side == side:
                return self.words("toll", **event.model_dump(exclude={"kind", "side"}))
        return None

    def news(self, events: Iterable[ev.Event]) -> list[Markup]:
        """What happened besides the blows."""
        return [line for event in events if (line := self._news(event))]

    def _news(self, event: ev.Event) -> Markup | None:
        words, names = self.words, self.names
        match event:
            case ev.Ended():
                return self.outcome(event.outcome)
            case ev.TerrainSet():
                return words("news-terrain", name=names[event.side], troops=event.frontage or 0)
            case ev.StarterNamed():
                return words("news-starter", name=names[event.side])
            case ev.ModifierSet(effect=None):
                return words("news-modifier-hidden", name=names[event.side], label=event.name)
            case ev.ModifierSet() if event.effect:
                return words(
                    "news-modifier",
                    name=names[event.side],
                    label=event.name,
                    effect=figures.effect(words, self.system, event.effect),
                    rounds=event.rounds,
                )
            case ev.Corrected():
                changes = join(", ", map(self._change, event.changes))
                key = "news-corrected" if changes else "news-corrected-hidden"
                return words(key, name=names[event.side], changes=changes)
            case ev.FinishedOff():
                enemy = names[other(event.side)]
                return words("news-finished-off", name=names[event.side], enemy=enemy)
            case ev.Undone():
                undone = words("news-undone", what=event.what, round=event.round)
                also = words("news-undone-too", count=event.corrections)
                return join(" ", [undone, also if event.corrections else None])
        return None

    def _change(self, change: ev.Change) -> Markup:
        def shown(value: object) -> object:
            if isinstance(value, bool):
                return Term("answer-yes" if value else "answer-no")
            if isinstance(value, str):
                return gear_name(value)
            return Term("nothing") if value is None else value

        before, after = shown(change.before), shown(change.after)
        return self.words("change", field=field_term(change.field), before=before, after=after)

    def outcome(self, outcome: ev.Outcome) -> Markup:
        if outcome.winner is None:
            return self.words(f"outcome-{outcome.how}-draw")
        winner, loser = self.names[outcome.winner], self.names[other(outcome.winner)]
        return self.words(f"outcome-{outcome.how}", winner=winner, loser=loser, system=self.system)
