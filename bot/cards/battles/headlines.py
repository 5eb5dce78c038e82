"""The content of a battle's card: what happened, whose move it is, and who is pinged."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.cards import figures
from bot.cards.battles.narration import Narrator
from bot.locales import Words, markup
from bot.locales.markup import Markup, join, lines
from bot.services.reports.battle import BattleReport, Heading
from engine.model import SIDES
from engine.refusal import Term

_SILENT = ("ready", "shown", "revealed")


class Gm(NamedTuple):
    """Whom to ping for the GM: a role, a person, or both if the role cannot be pinged."""

    role_id: int | None = None
    user_id: int | None = None


def _title_facts(head: Heading) -> dict[str, object]:
    names = [party.name for party in head.parties]
    second = names[1] if len(names) > 1 else Term("opponent-unpicked")
    return {"number": head.number, "first": names[0], "second": second}


def title(words: Words, head: Heading) -> Markup:
    return words("battle-title", **_title_facts(head))


def plain_title(words: Words, head: Heading) -> str:
    return words.plain("battle-title", **_title_facts(head))


def mention(words: Words, players: Iterable[int | None], gm: Gm) -> Markup:
    the_gm = [markup.role(gm.role_id)] if gm.role_id else []
    the_gm += [markup.user(gm.user_id)] if gm.user_id else []
    named = ([markup.user(p)] if p else the_gm or [words("the-gm")] for p in players)
    return join(", ", dict.fromkeys(name for names in named for name in names))


def _players(head: Heading) -> list[int | None]:
    return [party.player_id for party in head.parties]


def _pinged(report: BattleReport) -> list[int | None]:
    head, news = report.heading, report.news
    if news in _SILENT:
        return []
    if news in ("opened", "promoted") and not head.duel:
        return [None, *_players(head)[1:]]
    if head.status == "ended" or news in ("paused", "lapsed", "moved"):
        return [*head.waits_for, *filter(None, _players(head))]
    if news == "new-owner":
        return [head.parties[report.side or 0].player_id]
    by_gm = report.by is not None and report.by == report.audience.gm_id
    return [player for player in head.waits_for if player or not by_gm]


def pings(report: BattleReport, gm: Gm) -> tuple[list[int], list[int]]:
    """The users and the roles that a card notifies."""
    pinged = _pinged(report)
    users = [user for player in pinged if (user := player or gm.user_id)]
    roles = [gm.role_id] if gm.role_id and None in pinged else []
    return list(dict.fromkeys(users)), roles


def call_to_act(words: Words, report: BattleReport, gm: Gm) -> Markup:
    head, scene, pinged = report.heading, report.scene, _pinged(report)
    # A referee who has just acted is "the GM". One who plays a side is named like any player.
    gm = gm if None in pinged or head.players_roll else Gm()
    said: list[Markup] = []
    if head.waits_for:
        who = mention(words, head.waits_for, gm)
        if head.paused:
            said.append(words(f"paused-{head.paused}", who=who))
        elif head.status == "challenged":
            said.append(words("next-answer", who=who, pick=scene is None))
        elif scene and any(prompt.for_gm for prompt in scene.prompts):
            said.append(words("next-ruling", who=who))
        elif scene and head.players_roll and not head.handed_to_gm:
            prompt = next((p for p in scene.prompts if not head.parties[p.side].autopilot), None)
            prompt = prompt or scene.prompts[0]
            name = head.parties[prompt.side].name
            said.append(words(f"next-{prompt.key}", who=who, name=name, round=head.round))
            if prompt.usual and not prompt.secret:
                usual = [Term(f"option-{option}") for option in prompt.usual.values()]
                said.append(words("next-usual", usual=usual))
        else:
            said.append(words("next-resolve", who=who, round=head.round))
        if head.deadline:
            said.append(words("next-deadline", when=markup.moment(head.deadline)))
    # A ping only reaches someone whom the content names.
    others = mention(words, (player for player in pinged if player not in head.waits_for), gm)
    return lines(join(" ", said), words("also-for", who=others) if others else None)


def headline(words: Words, report: BattleReport) -> Markup:
    head, scene = report.heading, report.scene
    halt = report.halt or ("deadlock" if scene and scene.deadlocked else None)
    if halt == "deadlock" and scene and not all(side.numbers for side in scene.sides):
        halt = "hidden"  # That nobody can be hurt says much about a hidden unit.
    told = _story(words, report) if report.news != "shown" or head.status == "ended" else []
    halted = words(f"halt-{halt}") if halt and report.news not in ("ready", "reminder") else None
    return lines(_occasion(words, report), *told, halted)


def _occasion(words: Words, report: BattleReport) -> Markup | None:
    """Why the card is posted, unless its events say so themselves."""
    head, news = report.heading, report.news
    names = [party.name for party in head.parties]
    facts = {
        "battle": title(words, head),
        "first": names[0],
        "second": names[-1],
        "name": names[report.side or 0],
        "friendly": head.friendly,
        "behind": [Markup(f"#{number}") for number in report.behind],
    }
    if news in ("played", "changed") or (news == "autopilot" and report.halt):
        return None
    if head.called_off:
        return words(f"called-off-{head.called_off}", **facts)
    if head.status == "queued" and report.behind:
        return words("news-queued", **facts)
    if news == "opened" and head.duel:
        return words("news-challenged" if len(names) > 1 else "news-challenged-open", **facts)
    if news == "autopilot":
        return words("news-autopilot", on=head.parties[report.side or 0].autopilot, **facts)
    if news == "deadline-set":
        return words("news-deadline-set", running=head.deadline is not None, **facts)
    if news == "new-owner":
        owner = mention(words, [head.parties[report.side or 0].player_id], Gm())
        return words("news-new-owner", owner=owner, **facts)
    return words(f"news-{news}", **facts)


def _story(words: Words, report: BattleReport) -> list[Markup | None]:
    head, scene = report.heading, report.scene
    if scene is None or head.called_off:
        return []
    narrator = Narrator(words, scene.rules, (head.parties[0].name, head.parties[1].name))
    last = report.chapters[-1].events if report.chapters else ()
    told: list[Markup | None] = []
    if report.rounds and report.rounds[0] < report.rounds[1]:
        told.append(words("rounds-in-brief", first=report.rounds[0], last=report.rounds[1]))
        for side in SIDES:
            before, after = report.before[side], report.chapters[-1].gauges[side]
            if before and after:
                name = narrator.names[side]
                left = figures.amount(words, report.system, after.left)
                key = "rounds-left" if after.left != before.left else "rounds-unchanged"
                told.append(words(key, name=name, before=before.left, left=left))
    else:
        told.append(narrator.round_in_brief(last))
    if scene.ready and report.news in ("played", "lapsed") and not report.rounds:
        waits = "round-held" if any(prompt.for_gm for prompt in scene.prompts) else "round-begun"
        told.append(words(waits, round=head.round, name=narrator.names[scene.ready[0]]))
    return [*told, *narrator.news(last)]
