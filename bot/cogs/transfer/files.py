"""What the import and export commands share, and the buttons under their previews."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import cast, get_args

import discord
from discord.ext import commands

from bot.cards.card import Card
from bot.cards.transfer import campaign_files as campaign_cards
from bot.cards.transfer import rosters as roster_cards
from bot.rosters.writer import Format
from bot.services.actor import Person
from bot.services.transfer import campaign_files, drafts, files, rosters
from bot.ui import people
from bot.ui.boundary import button
from bot.ui.descriptions import choices
from bot.ui.options import User
from bot.ui.reply import SEND_ERRORS
from bot.ui.visit import Visit
from engine.refusal import Refusal

FORMATS = choices("roster-format", get_args(Format))

_MEMBERS_AT_A_TIME = 100


@dataclass
class Attached:
    attachment: discord.Attachment

    @property
    def size(self) -> int:
        return self.attachment.size

    async def read(self) -> bytes:
        try:
            return await self.attachment.read()
        except SEND_ERRORS:
            raise Refusal("upload-lost") from None


async def _members(guild: discord.Guild | None, user_ids: Collection[int]) -> Mapping[int, Person]:
    """Asking for members by id needs no privileged intent."""
    if guild is None:
        raise Refusal("servers-only")
    found = []
    for batch in files.batches(user_ids, _MEMBERS_AT_A_TIME):
        found += await guild.query_members(user_ids=batch, limit=len(batch), cache=False)
    return {member.id: people.person(member) for member in found}


async def preview_roster(visit: Visit, family: str, file: discord.Attachment) -> None:
    members = partial(_members, visit.interaction.guild)
    preview = await rosters.preview(visit.db, visit.actor, family, Attached(file), members)
    # It may list thousands of rows.
    await visit.whisper(
        await files.in_turn(lambda: roster_cards.preview_card(visit.words, preview))
    )


async def export_roster(visit: Visit, family: str, file_format: str, owner: User | None) -> None:
    exported = await rosters.export(
        visit.db,
        visit.actor,
        family,
        cast(Format, file_format),
        visit.words,
        owner.id if owner else None,
    )
    await visit.whisper(roster_cards.export_card(visit.words, family, exported))


class FilesCog(commands.Cog):
    @button("import-roster")
    async def import_roster(self, visit: Visit, draft_id: int) -> None:
        done = await rosters.confirm(visit.db, visit.actor, draft_id)
        await visit.announce(done.receipt, roster_cards.imported_card(visit.words, done))

    @button("import-campaign")
    async def import_campaign(self, visit: Visit, draft_id: int) -> None:
        stock, receipt = await campaign_files.restore(visit.db, visit.actor, draft_id)
        await visit.announce(receipt, campaign_cards.restored_card(visit.words, stock))

    @button("erase-campaign")
    async def erase_campaign(self, visit: Visit, draft_id: int) -> None:
        await campaign_files.erase(visit.db, visit.actor, draft_id)
        await visit.settle(Card(visit.words("campaign-erased")))

    @button("drop")
    async def drop(self, visit: Visit, kind: str, draft_id: int) -> None:
        await drafts.drop_draft(visit.db, visit.actor, kind, draft_id)
        await visit.settle(Card(visit.words("cancelled")))
