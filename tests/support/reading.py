"""A message's text as a person reads it."""

import re

_COMMAND = re.compile(r"</([-\w ]+):\d+>(?: `([^`/]*[:\d][^`]*)`)?")


def unescape(text):
    """Drops our bold, shows what a backslash protects, and spells a command's mention as code."""
    spelt = _COMMAND.sub(lambda found: f"`/{' '.join(filter(None, found.groups()))}`", text)
    return re.sub(r"\\(.)|\*\*", r"\1", spelt)
