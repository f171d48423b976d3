"""The same games from a shell. No rule and no SQL."""
