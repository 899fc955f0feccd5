"""One blueprint for each subject. Every module here is registered by `create_app`."""
