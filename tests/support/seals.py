import random
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def seeded_seals(monkeypatch):
    """The same secrets, and so the same dice, in every run."""
    source = random.Random(1)
    fake = SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
    monkeypatch.setattr("bot.services.battles.encounter.secrets", fake)
