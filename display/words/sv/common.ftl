unreadable = Kan inte läsa { $path }: { $cause }. Kontrollera namnet och rättigheterna.
unwritable = Kan inte skriva { $path }: { $cause }. Välj en mapp som finns och som du får skriva i.
user_rate = Det blev mer än { $limit } { $limit ->
        [one] kommando
       *[other] kommandon
    } på en minut. Hämta andan och försök igen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
server_rate = Servern har skickat mer än { $limit } { $limit ->
        [one] kommando
       *[other] kommandon
    } på en minut. Försök igen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
bug = Något gick fel hos oss. Den som driver boten hittar det i loggen under `{ $error_id }`.
unknown_button = Boten känner inte igen den knappen. `/help` visar vad den kan.
stopping = Boten startar om, och inget ändrades. Försök igen om en minut.
in_hand = Jag håller redan på med { $most } saker åt dig. Be om det här igen när en av dem är klar.
worker_lost = Botens dator har ont om minne, och inget ändrades. Försök igen om en minut.
working = ⏳ Jobbar på det: { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    } hittills.
queued = ⏳ Andra hann före. Du står i kö: { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    } hittills.
no_upload = -# Discord nekade uppladdningen, så bilden eller filen är utelämnad.
discord_failed = Discord svarade mig inte just nu. Försök igen om en stund.
saved_unshown = Det är sparat, men jag kunde inte visa det just nu. Du behöver inte skicka det igen.
saved_bug = Det är sparat, men jag kunde inte visa det. Den som driver boten hittar orsaken i loggen under `{ $error_id }`.
under = under { $chance }
over = över { $chance }
style-random = Slumpmässig
style-cautious = Försiktig
style-greedy = Girig
style-drunkard = Törstig
style-bully = Bråkig
style-easy = Lätt
style-normal = Normal
style-best = Vass
permission-view_channel = Visa kanal
permission-send_messages = Skicka meddelanden
permission-send_messages_in_threads = Skicka meddelanden i trådar
permission-embed_links = Bädda in länkar
permission-attach_files = Bifoga filer
