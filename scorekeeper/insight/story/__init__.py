"""How one game went."""
