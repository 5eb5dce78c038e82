"""Players for the kill harness. They know only what the cards in their channel tell them."""

import asyncio
from contextlib import suppress

from tests.support.table import PAIRS

# So that some cards go to the channel with a nonce, and not as a reply.
EXPIRED_SHARE = 0.15
PATIENCE = 3

# How often each verb is picked, among those on the card.
_WEIGHTS = {
    **dict.fromkeys(("accept", "move", "choose", "resolve", "next-round", "rule"), 10),
    **dict.fromkeys(("let-roll", "to-the-end"), 1),
}


class Game:
    """One battle after another in one channel, each between new units."""

    def __init__(self, server, channel, system, duel, random):
        self.server, self.channel = server, channel
        self.system, self.duel, self.random = system, duel, random
        self.created = []
        """The units that the bot has said it created."""
        self._pairs = 0

    async def play(self):
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    await self._step()

    async def _step(self):
        card = next((m for m in reversed(self.channel.messages) if battle_of(m)), None)
        if card is None or "Dice secret" in card:
            await self._open_battle()
        elif "Accept" not in card.buttons and self.random.random() < 0.1:
            # Unlike a button, this plays on while earlier cards have yet to be posted.
            await self._act(self.server.gm.slash, "resolve", battle=str(battle_of(card)))
        else:
            await self._press(card)

    async def _open_battle(self):
        self._pairs += 1
        red, blue = self.server.red, self.server.blue
        ours, theirs = (f"{side} {self.channel.name} {self._pairs}" for side in ("Red", "Blue"))
        command, values = PAIRS[self.system]
        for player, name in ((red, ours), (blue, theirs)):
            if "Created" in await player.run(command, channel=self.channel, name=name, **values):
                self.created.append(name)
        if self.duel:
            await self._act(red.slash, "pvp duel", opponent=blue, unit=ours, target=theirs)
        else:
            await self._act(red.slash, "attack", attacker=ours, target=theirs)

    async def _press(self, card):
        verbs = {label: control.split(":")[1] for label, control in card.buttons.items()}
        weights = [_WEIGHTS.get(verb, 0) for verb in verbs.values()]
        label = self.random.choices(list(verbs), weights)[0]
        player = self.random.choice((self.server.red, self.server.blue))
        who = {"accept": self.server.blue, "move": player, "choose": player}
        who = who.get(verbs[label], self.server.gm)
        if verbs[label] == "choose":
            card = await who.click(card, label)
            if not card.buttons:
                return
            label = self.random.choice(list(card.buttons))
        await self._act(who.press, card, label)

    async def _act(self, send, *args, **options):
        expired = self.random.random() < EXPIRED_SHARE
        call = await send(*args, channel=self.channel, expired=expired, **options)
        if expired or (await call.answer()).private:
            await asyncio.sleep(0.1)


def battle_of(message):
    """The number in a card's title."""
    embeds = message.body.get("embeds")
    title = embeds[0].get("title", "") if embeds else ""
    return int(title.split()[0][1:]) if title.startswith("#") else None
