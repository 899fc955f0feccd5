"""Players' records over many games."""
