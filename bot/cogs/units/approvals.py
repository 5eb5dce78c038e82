"""Asking the GM to approve a sheet, and the buttons that answer."""

from collections.abc import Callable

from discord.ext import commands

from bot.cards.battles.headlines import Gm
from bot.cards.card import Card
from bot.cards.units import requests as cards
from bot.locales import Words, markup
from bot.services import delivery
from bot.services.units import approvals
from bot.services.units.approvals import Pending
from bot.services.units.proposals import NeedsApproval
from bot.storage.records.battle import Place
from bot.ui import people, places
from bot.ui.boundary import button
from bot.ui.reply import SEND_ERRORS
from bot.ui.visit import Visit


async def with_requests(visit: Visit, card: Card, *, empty: bool = False) -> Card:
    """Adds the waiting sheets to a `/todo` card. They replace one that is `empty`."""
    requests, decides = await approvals.waiting(visit.db, visit.actor)
    card = Card() if empty and requests else card
    return cards.with_requests(visit.words, card, requests, decides=decides)


async def ask_gm(visit: Visit, held: NeedsApproval) -> None:
    pending = await approvals.ask(visit.db, visit.actor, held.proposal)
    if pending.is_news:
        await _post(visit, pending.id)
    else:
        why = visit.words(f"refusal-{held.code}", **held.facts)
        await visit.settle(cards.filed_card(visit.words, pending, why))


async def announce_requests(visit: Visit, count: int) -> None:
    """One card and one ping for all the requests that an import has filed."""
    gm = await _gm(visit)
    await visit.say(lambda words: cards.several_requests(words, visit.actor.person.id, count, gm))


async def _gm(visit: Visit) -> Gm:
    audience = await delivery.audience_of(visit.db, visit.actor.guild_id)
    return people.gm_of(visit.interaction.guild, audience)


async def _post(visit: Visit, request_id: int) -> None:
    pending, pings = await approvals.post(visit.db, visit.actor, request_id)
    gm = await _gm(visit) if pings else None
    if visit.reply.is_on_private_card:
        await visit.settle(Card(visit.words("request-sent")))
    await visit.say(lambda words: cards.request_card(words, pending, gm))


async def _show_list(visit: Visit, page: int = 1) -> None:
    requests, decides = await approvals.waiting(visit.db, visit.actor)
    await visit.settle(cards.request_list(visit.words, requests, page, decides=decides))


async def _close(visit: Visit, pending: Pending, how: str) -> None:
    """Takes the buttons off the card that was pressed. A private one goes on to the rest."""
    if visit.reply.is_on_private_card:
        await _show_list(visit)
    else:
        await visit.reply.in_place(cards.closed_card(await visit.campaign_words(), pending, how))


async def _answer(visit: Visit, pending: Pending, card: Callable[[Words], Card]) -> None:
    """Where the player asked, which the GM's own channel need not be."""
    if pending.channel_id == visit.actor.channel_id:
        return await visit.say(card)
    place, words = Place(channel_id=pending.channel_id), await visit.campaign_words()
    try:
        await places.post(visit.client, visit.actor.guild_id, place, card(words))
    except SEND_ERRORS:
        where = markup.channel(pending.channel_id)
        await visit.whisper(Card(visit.words("request-answer-lost", channel=where)))
    return None


class ApprovalCog(commands.Cog):
    @button("sheet-requests")
    async def turn_page(self, visit: Visit, page: int) -> None:
        await _show_list(visit, page)

    @button("post-request")
    async def post(self, visit: Visit, request_id: int) -> None:
        await _post(visit, request_id)

    @button("approve-sheet")
    async def approve(self, visit: Visit, request_id: int) -> None:
        pending, changed = await approvals.approve(visit.db, visit.actor, request_id)
        if changed is None:
            await visit.settle(cards.changed_since(visit.words, pending))
            return
        await _close(visit, pending, "approved")
        await _answer(visit, pending, lambda words: cards.answer_card(words, pending, changed))
        for lane in changed.receipt.lanes:
            await visit.client.announcer.flush(visit.actor.guild_id, lane)

    @button("decline-sheet")
    async def decline(self, visit: Visit, request_id: int) -> None:
        pending = await approvals.reject(visit.db, visit.actor, request_id)
        is_own = pending.user_id == visit.actor.person.id
        await _close(visit, pending, "withdrawn" if is_own else "declined")
        if not is_own:
            await _answer(visit, pending, lambda words: cards.answer_card(words, pending, None))
