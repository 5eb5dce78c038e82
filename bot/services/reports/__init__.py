"""What services tell the cards: plain data, already cut down to what its readers may see.

Announcements wait in the database as these, so a new field needs a default.
"""
