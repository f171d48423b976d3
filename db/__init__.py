"""Tables, queries and migrations. Knows no game's rules."""
