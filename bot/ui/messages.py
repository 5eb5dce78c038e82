"""Cards as discord.py sends them."""

from io import BytesIO
from typing import Any

import discord

from bot.cards.card import LABEL_LIMIT, Card, Menu, fitted, shorten


def message_arguments(card: Card, *, may_attach: bool = True) -> dict[str, Any]:
    card = fitted(card)
    picture = card.picture if may_attach else None
    files = [*card.files, *([picture] if picture else [])]
    return {
        "content": card.content or None,
        "embeds": [_embed(card, picture and picture.name)] if card.has_embed else [],
        "view": _view(card),
        "files": [discord.File(BytesIO(f.data), f.name, description=f.alt_text) for f in files],
        "allowed_mentions": discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user_id) for user_id in card.ping_users],
            roles=[discord.Object(role_id) for role_id in card.ping_roles],
        ),
    }


def _embed(card: Card, picture: str | None) -> discord.Embed:
    embed = discord.Embed(
        title=card.title or None, description=card.description or None, colour=int(card.colour)
    )
    for name, value in card.fields:
        embed.add_field(name=name, value=value, inline=False)
    if card.footer:
        embed.set_footer(text=card.footer)
    if picture:
        embed.set_image(url=f"attachment://{picture}")
    return embed


def _view(card: Card) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in card.rows if row):
        if isinstance(row, Menu):
            options = [discord.SelectOption(label=name, value=v) for v, name in row.options.items()]
            view.add_item(
                discord.ui.Select(
                    custom_id=row.id, placeholder=row.placeholder, options=options, row=number
                )
            )
            continue
        for button in row:
            view.add_item(
                discord.ui.Button(
                    label=shorten(button.label, LABEL_LIMIT),
                    custom_id=button.id,
                    style=discord.ButtonStyle[button.style],
                    disabled=button.disabled,
                    row=number,
                )
            )
    # discord.py keeps no stopped view, so nothing about a button lives in memory:
    # every press goes to `boundary.press`, before and after a restart alike.
    view.stop()
    return view
