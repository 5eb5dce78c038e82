"""The catalogs as Fluent's parser reads them."""

from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast

import bot.locales

FOLDER = Path(bot.locales.__file__).parent


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    texts = (path.read_text(encoding="utf-8") for path in sorted((FOLDER / language).glob("*.ftl")))
    return [entry for text in texts for entry in parser.parse(text).body]


@cache
def patterns(language):
    """By key: `id`, or `id.attribute`."""
    found = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message):
            found[entry.id.name] = entry.value
            found |= {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
    return found


def nodes(node, kind):
    """Every node of this kind, however deep."""
    if isinstance(node, kind):
        yield node
    if isinstance(node, ast.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from nodes(child, kind)


def variables(pattern):
    return {reference.id.name for reference in nodes(pattern, ast.VariableReference)}
