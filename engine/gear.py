"""What a campaign's armory holds. A system that has gear defines its kinds."""

from collections.abc import Mapping

from engine.model import Model
from engine.names import name_key


class Gear(Model):
    kind: str
    name: str

    @property
    def key(self) -> str:
        return name_key(self.name)


Armory = Mapping[tuple[str, str], Gear]
"""Gear by kind and name key."""
