"""Settles arguments about a hand or a run of play."""
