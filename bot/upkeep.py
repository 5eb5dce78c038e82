"""`warpost backup` and `warpost restore`."""

import asyncio
from pathlib import Path

from bot.locales import DEFAULT_LANGUAGE, words_in
from bot.locales.markup import Markup
from bot.settings import load_settings
from bot.storage import backups
from bot.storage.engines import StorageFault
from bot.storage.migrate import name_of
from engine.refusal import Refusal


def back_up(file: Path, *, overwrite: bool) -> None:
    url = load_settings().database_url
    try:
        contents = asyncio.run(backups.back_up(url, file, overwrite=overwrite))
    except StorageFault as fault:
        raise Refusal("backup-failed", reason=str(fault).splitlines()[0]) from fault
    _report("backup-done", Markup(file), contents)


def restore(file: Path) -> None:
    url = load_settings().database_url
    try:
        contents = asyncio.run(backups.restore(file, url))
    except StorageFault as fault:
        raise Refusal("restore-failed", reason=str(fault).splitlines()[0]) from fault
    _report("restore-done", name_of(url), contents)


def _report(message: str, name: Markup, contents: backups.Contents) -> None:
    print(words_in(DEFAULT_LANGUAGE).plain(message, name=name, **contents._asdict()))
