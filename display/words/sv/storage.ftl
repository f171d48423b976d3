full = Botens disk är full eller trasig, så inget ändrades. Be den som driver boten att frigöra utrymme och försök sedan igen.
locked = Databasen är låst av ett annat program, så inget ändrades. Försök igen om en stund.
read_only = Databasen är skrivskyddad, så inget ändrades. Den som driver boten måste låta den skriva i filen och dess mapp.
cannot_open = Databasfilen går inte att öppna. Kontrollera att mappen i `database_url` finns och att boten får skriva i den.
damaged = Databasfilen är skadad, eller är ingen databas. Kontrollera `database_url`, eller återställ en säkerhetskopia med `trollbridge restore`.
unreachable = Databasservern går inte att nå eller nekade inloggningen, så inget ändrades. Kontrollera att den är igång och att `database_url` stämmer.
