"""Cards for the whole campaign: its file, an import of one, and erasing it."""

from bot.cards.card import Card, Colour, Field, File, dotted
from bot.cards.transfer.rosters import draft_buttons
from bot.locales import Words, markup
from bot.locales.markup import Markup, lines
from bot.services.transfer.campaign_files import Offer, Stock
from bot.services.transfer.files import Download


def _stock(words: Words, stock: Stock) -> Markup:
    return dotted(
        words("holdings-week", week=stock.week),
        words("holdings-sheets", count=stock.sheets),
        words("holdings-battles", count=stock.battles, open=stock.open_battles),
        words("holdings-abilities", count=stock.abilities) if stock.abilities else None,
        words("holdings-gear", count=stock.gear) if stock.gear else None,
        words("holdings-rulebooks", count=stock.rulebooks) if stock.rulebooks else None,
    )


def export_card(words: Words, file: Download, stock: Stock) -> Card:
    content = lines(words("campaign-exported"), _stock(words, stock))
    return Card(content, files=[File(file.name, file.data)])


def offer_card(words: Words, offer: Offer) -> Card:
    going_on = offer.arriving.open_battles
    return Card(
        words("campaign-import-ask", when=markup.moment(offer.exported_at, "f")),
        description=lines(
            words("campaign-import-battles", count=going_on) if going_on else None,
            None if offer.same_server else words("campaign-import-elsewhere"),
        ),
        fields=[
            Field(words("campaign-in-file"), _stock(words, offer.arriving)),
            Field(words("campaign-here"), _stock(words, offer.present)),
        ],
        colour=Colour.WAITING,
        rows=draft_buttons(words, "import-campaign", "campaign", offer.draft_id, "danger"),
    )


def restored_card(words: Words, stock: Stock) -> Card:
    return Card(lines(words("campaign-imported"), _stock(words, stock)))


def erase_card(words: Words, draft_id: int, stock: Stock) -> Card:
    rows = draft_buttons(words, "erase-campaign", "erase", draft_id, "danger")
    return Card(lines(words("campaign-erase-ask"), _stock(words, stock)), rows=rows)
