"""A story as Markdown, as BBCode, and as pages to read in Discord."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.cards.card import DESCRIPTION_LIMIT, length
from bot.cards.story.outline import Fact, Member, Outline, Speech
from bot.cards.story.prose import BBCODE, DISCORD, MARKDOWN, Dialect, excerpt
from bot.locales.markup import Markup

# Short enough to read on a phone without losing the buttons.
_PAGE_LENGTH = 1800


@dataclass(frozen=True)
class _Markdown:
    dialect: Dialect
    title = "# {}"
    heading = "## {}"

    def blocks(self, outline: Outline) -> Iterator[str]:
        escape = self.dialect.escape
        yield self.title.format(escape(outline.title))
        if outline.lead:
            yield escape(outline.lead)
        for company in outline.companies:
            if company.name:
                yield self.bold(company.name)
            yield from map(self.member, company.members)
        for section in outline.sections:
            if section.title:
                yield self.heading.format(escape(section.title))
            for block in section.blocks:
                yield self.fact(block) if isinstance(block, Fact) else self.speech(block)

    def bold(self, text: str) -> str:
        return self.dialect.escape(text).join(self.dialect.marks["strong"])

    def member(self, member: Member) -> str:
        about = self.dialect.escape(" ".join(member.description.split()))
        return f"• {self.bold(member.name)}{' — ' * bool(about)}{about}"

    def fact(self, fact: Fact) -> str:
        return self.bold(fact.text) if fact.weighty else self.dialect.escape(fact.text)

    def speech(self, speech: Speech) -> str:
        return self.quoted(speech.name, self.dialect.prose(speech.text))

    def quoted(self, name: str, prose: str) -> str:
        text = f"{self.bold(name)}{self.dialect.line_break}{prose}"
        return "\n".join(f"> {line}" for line in text.split("\n"))


class _BBCode(_Markdown):
    # Forums do not agree on what a size means, so headings have none.
    title = "[b][u]{}[/u][/b]"
    heading = "[b]— {} —[/b]"

    def speech(self, speech: Speech) -> str:
        return f"[quote]{self.bold(speech.name)}\n{self.dialect.prose(speech.text)}[/quote]"


class _Discord(_Markdown):
    heading = "### {}"

    def speech(self, speech: Speech) -> str:
        whole = super().speech(speech)
        if length(whole) <= DESCRIPTION_LIMIT - _PAGE_LENGTH // 10:
            return whole
        # Nearly all of it is marks or line breaks. The file holds it whole.
        return self.quoted(speech.name, excerpt(speech.text, _PAGE_LENGTH))


def as_markdown(outline: Outline) -> str:
    return "\n\n".join(_Markdown(MARKDOWN).blocks(outline)) + "\n"


def as_bbcode(outline: Outline) -> str:
    return "\n\n".join(_BBCode(BBCODE).blocks(outline)) + "\n"


def as_pages(outline: Outline) -> list[Markup]:
    _title, *blocks = _Discord(DISCORD).blocks(outline)
    pages: list[str] = []
    heading = ""
    for block in blocks:
        if block.startswith("#"):  # It stays with what it heads.
            heading = f"{block}\n"
            continue
        block, heading = heading + block, ""
        if pages and length(pages[-1]) + length(block) < _PAGE_LENGTH:
            pages[-1] += f"\n\n{block}"
        else:
            pages.append(block)
    return [Markup(page) for page in pages]
