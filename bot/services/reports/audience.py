"""Whom an announcement is for."""

from engine.model import Model


class Audience(Model):
    """How to address the campaign."""

    language: str | None = None
    gm_role_id: int | None = None
    gm_id: int | None = None
