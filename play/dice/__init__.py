"""Rolling at a table. Nothing is imported here, so that a roll from a shell starts quickly."""
