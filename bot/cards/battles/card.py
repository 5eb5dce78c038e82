"""A battle's card. The content gives the outcome and pings; the embed shows the working."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.cards import figures
from bot.cards.battles.controls import controls
from bot.cards.battles.headlines import Gm, call_to_act, headline, pings, title
from bot.cards.battles.last_card import luck_field
from bot.cards.battles.narration import Narrator
from bot.cards.card import NO_NAME, Card, Colour, Field, dotted, fit
from bot.cards.systems import STYLES
from bot.locales import Words
from bot.locales.markup import Markup, bold, escape, lines
from bot.services.reports.battle import BattleReport, Chapter
from engine.events import Event, RoundPlayed, StarterNamed
from engine.model import SIDES, Side
from engine.systems import SYSTEMS
from engine.view import Scene

# A line is enough for these, unless rounds were played with them.
_BRIEF = ("ready", "reminder", "paused", "deadline-set", "autopilot", "handed-to-gm", "called-off")
_WITH_SHEETS = ("accepted", "shown", "revealed", "new-owner")
_HEADLINE_LIMIT = 1500


def battle_card(words: Words, report: BattleReport, gm: Gm) -> Card:
    head, scene = report.heading, report.scene
    users, roles = pings(report, gm)
    card = Card(
        content=lines(
            fit(headline(words, report), _HEADLINE_LIMIT), call_to_act(words, report, gm)
        ),
        rows=controls(words, head, scene),
        ping_users=users,
        ping_roles=roles,
    )
    played = report.rounds or (scene and scene.interim)
    if report.news in _BRIEF and not (played and report.news == "autopilot"):
        return card
    colour = {"running": Colour.FIGHTING, "ended": Colour.OVER}.get(head.status, Colour.WAITING)
    card = replace(card, title=title(words, head), colour=colour)
    if scene is None:
        return replace(card, fields=[_lone_challenger(words, report), _seal(words, report)])
    body = _Body(words, report, scene)
    fields = [*body.fields(), luck_field(words, report), _seal(words, report)]
    entered = any(figures.ENTERED in field.value for field in fields)
    footer = words.plain("footer-entered", mark=figures.ENTERED) if entered else ""
    return replace(card, description=body.notes(), fields=fields, footer=footer)


def private_card(words: Words, report: BattleReport) -> Card:
    """The working that the channel may not see. Its buttons are on the public card."""
    card = battle_card(words, report, Gm())
    return replace(card, content=words("full-working"), rows=(), ping_users=(), ping_roles=())


def _lone_challenger(words: Words, report: BattleReport) -> Field:
    party = report.heading.parties[0]
    if party.sheet is None:
        return Field(escape(party.name), words("numbers-hidden"))
    summary = STYLES[report.system].summary(words, party.sheet)
    gauge = SYSTEMS[report.system].gauge(party.sheet)
    return Field(escape(party.name), lines(summary, figures.bar(words, gauge)))


def _seal(words: Words, report: BattleReport) -> Field:
    """In a field, which wraps on a narrow screen."""
    seal = report.fingerprint and words("footer-seal", fingerprint=report.fingerprint)
    secret = report.secret and words("footer-secret", secret=report.secret)
    return Field(NO_NAME, lines(seal, secret))


@dataclass
class _Body:
    words: Words
    report: BattleReport
    scene: Scene

    def __post_init__(self) -> None:
        first, second = (party.name for party in self.report.heading.parties)
        self.narrator = Narrator(self.words, self.scene.rules, (first, second))
        self.veiled = not all(side.numbers for side in self.scene.sides)
        self.rounds = [chapter for chapter in self.report.chapters if _round_of(chapter)]
        self.told: list[Event] = [e for chapter in self.report.chapters for e in chapter.events]
        last = self.rounds[-1:] or self.report.chapters[-1:]
        self.shown: list[Event] = [event for chapter in last for event in chapter.events]

    def notes(self) -> Markup:
        """What came before the headline, such as who starts."""
        opening = [e for c in self.report.chapters if not _round_of(c) for e in c.events]
        working = self.narrator.working(opening, veiled=False)
        above = [line for side, line in working if side is None]
        earlier = [event for chapter in self.report.chapters[:-1] for event in chapter.events]
        # The GM's word overrules how the rules would have begun.
        named = self.narrator.news(e for e in earlier if isinstance(e, StarterNamed))
        friendly = self.words("friendly-note") if self.report.heading.friendly else None
        return lines(friendly, *(named[-1:] or above))

    def fields(self) -> Iterator[Field]:
        words, narrator = self.words, self.narrator
        if len(self.rounds) > 1:
            yield Field(words("summary-title"), self._summary())
        for side in SIDES:
            yield Field(escape(narrator.names[side]), self._side(side))
        if self.scene.interim:
            yield Field(words("interim-title", round=self.scene.played + 1), self._interim())
        for side in SIDES:
            effects = lines(*narrator.effects(self.shown or self.scene.interim, side))
            yield Field(words("effects-title", name=narrator.names[side]), effects)

    def _side(self, side: Side) -> Markup:
        view, style = self.scene.sides[side], STYLES[self.report.system]
        about: list[Markup | None] = []
        if view.numbers and (
            self.report.news in _WITH_SHEETS or not (self.rounds or self.scene.interim)
        ):
            numbers = view.numbers
            about = [
                style.summary(self.words, numbers.sheet),
                dotted(style.stance(self.words, numbers.stance), *numbers.abilities),
            ]
        if view.numbers and not self.scene.outcome:
            left = view.numbers.lasting
            about += [dotted(*(self.words("lasting", name=n, rounds=r) for n, r in left))]
        working = self.narrator.working(self.shown, veiled=self.veiled)
        return lines(
            *about,
            *(line for whose, line in working if whose == side),
            figures.strength(self.words, view.gauge, view.vigor),
            self.narrator.toll(reversed(self.told), side),
        )

    def _interim(self) -> Markup:
        said: list[Markup] = []
        speaker = None
        for side, line in self.narrator.working(self.scene.interim, veiled=False):
            if side is not None and side != speaker:
                said.append(bold(self.narrator.names[side]))
            speaker = side
            said.append(line)
        return lines(*said)

    def _summary(self) -> Markup:
        def left(chapter: Chapter, side: Side) -> Markup:
            gauge = chapter.gauges[side]
            return figures.number(self.words, gauge.left) if gauge else Markup("?")

        rows = [
            self.words("summary-line", round=_round_of(c), first=left(c, 0), second=left(c, 1))
            for c in self.rounds
        ]
        assert self.report.rounds is not None
        cut = self.report.rounds[0] < _round_of(self.rounds[0])
        return lines(self.words("summary-earlier") if cut else None, *rows)


def _round_of(chapter: Chapter) -> int:
    return next((event.number for event in chapter.events if isinstance(event, RoundPlayed)), 0)
