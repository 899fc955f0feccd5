"""A game's history, with undo and corrections, and the forms it is written in."""
