"""Computer trolls."""
