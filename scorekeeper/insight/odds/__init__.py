"""Discards, win chances and tips, from the generated tables in `data`."""
