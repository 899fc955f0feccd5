"""Scores in table talk."""
