"""Buttons, forms and the message command with which prose is written, read and mended."""

COGS = ()
