"""A game's log of entries, with undo and corrections, and its stored form."""
