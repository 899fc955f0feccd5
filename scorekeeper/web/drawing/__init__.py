"""Coordinates for the board and the charts."""
