"""Lists of battles: all of them, and those that wait on the reader."""

from bot.cards.card import Card, Colour, Field, dotted, page_turner
from bot.cards.headlines import Gm, mention, plain_title, title
from bot.locales import Words, markup
from bot.locales.markup import Markup, lines
from bot.services.overview import Listing
from bot.services.reports import Heading, Page


def status(words: Words, head: Heading) -> Markup:
    if head.called_off:
        return words("status-called-off")
    return words("status-paused" if head.paused else f"status-{head.status}", round=head.round)


def _entry(words: Words, listing: Listing, guild_id: int) -> Field:
    head, place = listing.heading, listing.place
    link = markup.channel(place.channel_id)
    if place.message_id:
        address = f"https://discord.com/channels/{guild_id}/{place.channel_id}/{place.message_id}"
        link = words("card-link", address=Markup(address))
    waits = None
    if listing.yours:
        waits = words("waits-for-you", names=listing.yours)
    elif head.waits_for:
        waits = words("waits-for", who=mention(words, head.waits_for, Gm()))
    return Field(
        title(words, head),
        lines(
            dotted(status(words, head), link),
            dotted(waits, markup.moment(head.deadline) if head.deadline else None),
            listing.problem
            and words(f"problem-{listing.problem}", channel=markup.channel(place.channel_id)),
        ),
    )


def _listed(
    words: Words, page: Page[Listing], guild_id: int, key: str, *control: str | int | None
) -> Card:
    if not page.total:
        return Card(words(f"{key}-none"))
    return Card(
        words(f"{key}-count", total=page.total),
        fields=[_entry(words, listing, guild_id) for listing in page.items],
        footer=words.plain("page", number=page.number, pages=page.pages),
        colour=Colour.WAITING,
        rows=page_turner(words, page.number, page.pages, key, *control),
    )


def battle_list(
    words: Words, page: Page[Listing], guild_id: int, ended: bool, faction_key: str | None
) -> Card:
    return _listed(words, page, guild_id, "battles", ended, faction_key)


def todo_list(words: Words, page: Page[Listing], guild_id: int) -> Card:
    return _listed(words, page, guild_id, "todo")


def battle_choice(words: Words, head: Heading) -> str:
    """For autocomplete."""
    return f"{plain_title(words, head)} · {status(words, head)}"
