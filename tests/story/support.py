import html
import re

from tests.support.reading import unescape

EVEN = {"units": 1000, "atk": 3, "def": 0, "dam": 2, "res": 6}


async def describe(table, who, *texts, card=None):
    return await table.submit(who, await table.press(who, "Describe", card), *texts)


async def story_file(table, who, file_format="markdown", **options):
    answer = await table.run(who, "battle log", style="story", format=file_format, **options)
    assert answer.private
    return table.file_of(answer)[1].decode()


async def stories(table, who):
    """The story in each format, as a reader sees it."""
    markdown, bbcode, page = [
        await story_file(table, who, f) for f in ("markdown", "bbcode", "html")
    ]
    body = re.sub(r"<[^>]*>", "", page.partition("<body>")[2])
    return [unescape(markdown), re.sub(r"\[.*?\]", "", bbcode), html.unescape(body)]


def assert_in_order(text, *parts):
    rest = text
    for part in parts:
        assert part in rest, (part, text)
        rest = rest.partition(part)[2]


def voices(message):
    """Each passage on a card, as (who, text, caption)."""
    return [
        (embed["author"]["name"], embed["description"], embed["footer"]["text"])
        for embed in message.stored.embeds
        if "author" in embed
    ]


async def stored(table):
    async with table.db.read(table.guild.id) as tx:
        return await tx.passages.everything()
