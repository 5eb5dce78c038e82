"""Autocomplete for every option that takes a name."""
