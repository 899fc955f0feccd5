"""Builds and checks the files in `insight/odds/data`. The running app never imports this."""
