"""Builds and checks the files in `insight/data`. The running app never imports this package."""
