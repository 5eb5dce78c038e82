"""What all stored records share."""

import hashlib

from pydantic import BaseModel, ConfigDict

from engine.names import name_key


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")


def short_key(name: str) -> str:
    """Stands for a name where there is little room, as in a button."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:16]
