"""Holds what the channels were told against what the database kept."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby

from bot.cards.announcements import announcement_card
from bot.cards.battles.headlines import Gm
from bot.locales import words_in
from bot.services.reports.battle import BattleReport
from bot.storage.database import Database
from bot.storage.engines import sqlite_url
from engine.record import Seal, make_record
from engine.verification import verify
from engine.view import NOTHING_VEILED
from tests.benchmarks.crash_play import battle_of

# The bot deletes an announcement once it is posted, so the harness keeps a copy.
_WITNESS = """
CREATE TABLE witnessed (id INTEGER PRIMARY KEY, lane, data, saved_by, posted_by);
CREATE TRIGGER on_saving AFTER INSERT ON announcements BEGIN
    INSERT INTO witnessed VALUES (new.id, new.lane, new.data, new.worker, NULL);
END;
CREATE TRIGGER on_posting AFTER DELETE ON announcements BEGIN
    UPDATE witnessed SET posted_by = old.worker WHERE id = old.id;
END;
"""
_ROUNDS = re.compile(r"Rounds? (\d+)(?:–(\d+))?:")
_DICE = re.compile(r"🎲 ([\d+]+)")
_LEFT = re.compile(r"[▰▱] ([\d,.]+) /")


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def add_witness(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(_WITNESS)


@dataclass
class Case:
    """One battle, as it was saved and as it was told."""

    battle: object
    log: list
    units: list
    due: list
    """The content of each announcement that was saved."""
    posted: list

    @property
    def cards(self):
        """Without those that were posted again straight away, as delivery may."""
        return [next(same) for _, same in groupby(self.posted, key=lambda message: message.text)]

    @property
    def rounds(self):
        return [entry for entry in self.log if entry.round_played]

    def faults(self):
        return self._failing(self._announcements, self._rounds, self._dice, self._sheets)

    def misreported_rounds(self):
        return self._failing(self._rounds)

    def inconsistencies(self):
        """Within the database alone."""
        return self._failing(self._dice, self._sheets)

    def _failing(self, *checks):
        return [f"battle {self.battle.id}: {fault}" for check in checks for fault in check()]

    def _announcements(self):
        told = _without_repeats(message.content for message in self.posted)
        if told != _without_repeats(self.due):
            yield "the cards are not the saved announcements, in their order"

    def _rounds(self):
        played = [entry.round_played.number for entry in self.rounds]
        if played != list(range(1, len(played) + 1)):
            yield f"the log has the rounds {played}"
        told = []
        for card in self.cards:
            found = _ROUNDS.match(card.text)
            if found and " so far\n" not in card:
                told += range(int(found[1]), int(found[2] or found[1]) + 1)
                if told[-1] <= len(played) and not _tells(card, self.rounds[told[-1] - 1]):
                    yield f"round {told[-1]} was announced with other dice or numbers"
        if told != played:
            yield f"rounds {told} were announced, and {len(played)} were saved"

    def _dice(self):
        """Replays the log, and draws each die again from the seal, with no counter skipped."""
        if self.log:
            seals = [Seal(**dict(seal)) for seal in self.battle.seals]
            fault = verify(make_record(("A", "B"), seals, self.log, NOTHING_VEILED)).fault
            if fault and (self.battle.status == "ended" or fault.kind != "unfinished"):
                yield f"it does not verify: {fault}"

    def _sheets(self):
        if self.log and [_left(unit.system, unit.sheet) for unit in self.units] != _after(
            self.log[-1]
        ):
            yield "the sheets differ from the log"
        if self.log and self.battle.fight != self.log[-1].fight:
            yield "its state differs from the log"


def _without_repeats(texts):
    return [text for text, _ in groupby(texts)]


def _left(system, sheet):
    return float(system.gauge(sheet).left)


def _after(entry):
    return [_left(entry.fight.system, fighter.sheet) for fighter in entry.fight.fighters]


def _tells(card, entry):
    moves = entry.round_played.moves
    thrown = Counter("+".join(map(str, move.throw.faces)) for move in moves if move.throw)
    left = [float(number.replace(",", "")) for number in _LEFT.findall(card.text)]
    return Counter(_DICE.findall(card.text)) <= thrown and left == _after(entry)


async def gather_cases(path, servers):
    reports = defaultdict(list)
    for lane, data in query(path, "SELECT lane, data FROM witnessed ORDER BY id"):
        reports[lane].append(BattleReport.model_validate_json(data))
    return await cases_in(sqlite_url(path), servers, reports)


async def cases_in(url, servers, reports=None):
    db, words, cases = Database(url), words_in("en"), []
    for server in servers:
        gm = Gm(user_id=server.gm.id)
        async with db.read(server.id) as tx:
            battles = list(await tx.battles.everything())
            posted = _cards_by_number(server, {battle.id: battle.number for battle in battles})
            for battle in battles:
                log = [logged.entry for logged in await tx.battles.log(battle)]
                units = await tx.units.by_id(battle.unit_ids)
                saved = reports[battle.id] if reports else []
                due = [announcement_card(words, r, gm).content for r in saved]
                sides = [units[unit_id] for unit_id in battle.unit_ids]
                cases.append(Case(battle, log, sides, due, posted.pop(battle.number, [])))
        assert not (reports and posted), f"cards of battles that were never saved: {posted}"
    await db.close()
    return cases


def _cards_by_number(server, numbers):
    cards = defaultdict(list)
    for message in (message for channel in server.channels for message in channel.messages):
        if number := battle_of(message):
            cards[number].append(message)
        elif message.buttons:  # A card of one line has no title.
            battle_id = int(next(iter(message.buttons.values())).split(":")[2])
            cards[numbers.get(battle_id)].append(message)
    return cards
