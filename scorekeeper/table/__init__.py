"""The table screen: what a phone is part-way through, what it shows, and what each key does."""
