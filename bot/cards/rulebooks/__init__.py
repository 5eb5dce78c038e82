"""The cards of `/rulebook`."""
