"""Discord: slash commands, buttons and delivery. No rule and no SQL."""
