"""What is stored, as plain objects. A new field needs a default, so that old rows still open."""
