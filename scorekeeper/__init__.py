"""A scorekeeper for cribbage played with real cards."""
