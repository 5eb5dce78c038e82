"""Cards for sheets."""
