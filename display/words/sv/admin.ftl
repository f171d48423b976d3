not_listed = <#{ $channel }> står inte på listan. För att stänga den anger du med `allow` de kanaler där spel får spelas.
many_channels = Listan rymmer högst { $most } kanaler. Ta bort en först.

settings =
    {""}**Inställningar för den här servern**
    Språk: { $language }
    Vem får vara värd: { $hosts }
    Var: { $channels }
    Vanlig tidsgräns: { $timing }
    Nya spel: { $threads }
    Räder: { $rules }, med tärningarna { $dice ->
        [yes] i varje inlägg
       *[no] under **Varför?**
    }
    Rating: { $ratings ->
        [yes] på
       *[no] av
    }
    Dagligt inlägg: { $daily }
    Dagsutmaningarnas tidszon: { $zone }
    -# Gränser: { $config-user_open_games } öppna spel och { $config-user_commands_a_minute } kommandon i minuten per medlem, { $config-server_open_games } och { $config-server_commands_a_minute } för servern.
no_language = engelska för alla, tills ett språk har valts
anyone = alla
anywhere = alla kanaler
threads = vart och ett i en egen tråd
no_threads = i kanalen där de öppnas

privacy =
    {""}**Det här sparar boten om dig**, på alla servrar
    { $held }
    -# Ditt Discord-id och visningsnamn sparas med dina platser och slag. Av en skriven order sparas bara momenten och det ditt troll säger högt. Din chatt läses aldrig. En servers data raderas { $config-forget_after_days } { $config-forget_after_days ->
        [one] dag
       *[other] dagar
    } efter att den har tagit bort boten.
nothing = Ingenting.
exported = Allt som finns sparat om dig.
ask_erase = Radera allt för gott? Dina egna spel, resultat, sparade slag och inställningar tas bort. Datorn tar dina platser, och andras spel finns kvar, men utan ditt namn. Ett scenario som du har gett till en server blir kvar där, så ta bort det först om du vill bli av med det. Meddelanden som redan har skickats blir kvar i Discord. Om du har spelat dagens utmaning sparas en notering om det tills dagen är slut.
erased = Raderat.
kept = Inget raderades.

there-role = <@&{ $id }>
there-channel = <#{ $id }>
there-forum = vart och ett i ett eget inlägg i <#{ $id }>
there-daily = i <#{ $id }> kl. { $time }
there-daily_refused = i <#{ $id }> kl. { $time }. ⚠️ Discord nekade det senaste: kontrollera mina behörigheter där

gone-role = ⚠️ bara medlemmar som får hantera en kanal, eftersom den valda rollen har raderats
gone-channel = ⚠️ en raderad kanal
gone-forum = ⚠️ i kanalen där de öppnas, eftersom det valda forumet har raderats
gone-daily = ⚠️ inget, eftersom kanalen har raderats

clear-hint = Återställ en inställning
clear-host_role = Låt alla vara värdar
clear-channels = Tillåt spel i alla kanaler
clear-channel = Ta bort #{ $name } från listan
clear-gone = Ta bort en raderad kanal från listan
clear-timing = Gå tillbaka till den vanliga tidsgränsen
clear-threads = Öppna spel utan trådar
clear-rules = Gå tillbaka till de vanliga reglerna
clear-dice = Visa tärningarna bara under Varför?
clear-forum = Sluta använda forumet
clear-ratings = Visa rating
clear-calendar = Gå tillbaka till UTC
clear-daily = Stoppa det dagliga inlägget
clear-hour = Gå tillbaka till det vanliga klockslaget
clear-language = Gå tillbaka till engelska för alla

held-people = platser i spel
held-holders = resultat och platser du har lämnat
held-hosted = spel där du är värd eller spelar själv
held-named = spel du har döpt
held-guests = lobbyer som har bjudit in eller tagit bort dig
held-avoided = personer du undviker
held-notes = berättelser, frågor och domslut
held-desks = ofärdiga domslut och bildtexter till rapporter
held-villages = räder där du spelade byn
held-readings = skrivna order som väntade på ditt tryck
held-preferences = sparade inställningar
held-scenarios = uppladdade scenarier
held-opened = noteringar om vilket spel du senast hade öppet
held-drafts = bord du håller på att bygga
held-followers = spel du följer
held-seekers = platser i en kö
held-posts = meddelanden på väg till dig
held-tallies = rating och summor
held-rating_changes = ratingändringar
held-seasons = säsonger du har öppnat
held-entrants = säsonger du har gått med i
held-sitters = platser som boten har gett dig
held-streak_reminders = påminnelser om sviter
held-dice_rolls = senaste öppna slag
held-dice_private = privata slag
held-dice_sealed = förseglade slag
held-dice_texts = långa slag sparade för Slå igen
held-dice_user_lists = sparade listor
held-dice_decks = dina listor som kanaler drar ur
held-dice_hands = privata dragningar
held-dice_user_saved = sparade slag

button-export = Exportera
button-erase = Radera
button-really = Radera allt
button-keep = Behåll

host-backups = -# Det du raderar finns kvar i botens automatiska säkerhetskopior i upp till { $days } { $days ->
        [one] dag
       *[other] dagar
    }.
host-policy = Integritetspolicy: { $url }
host-contact = Boten drivs av: { $who }

test-offer = Testa den här kanalen
test-message = Ett test av det spelen behöver. Det raderas strax.
test-thread_name = Trollbridge-test
test-well = ✅ { $step }
test-unwell = ❌ { $step }: { $cause }
test-skipped = ➖ { $step }: prövades inte här
test-refused = Discord svarade ”{ $reason }” (kod { $code }). { $mend }
test-no_answer = Discord svarade inte i tid. Försök igen.
test-all_well = **Det går att spela här.**
test-some_failed = **Allt fungerade inte.** Åtgärda felen och testa igen.

test-step-post =
    Skicka ett meddelande
    Boten behöver Visa kanal och Skicka meddelanden här.
test-step-history =
    Hitta det igen
    Boten behöver Läs meddelandehistorik här, annars kan ett inlägg komma två gånger efter en krasch.
test-step-edit =
    Redigera det
    Något tar bort eller låser botens meddelanden här.
test-step-upload =
    Skicka en bild och en inbäddning
    Boten behöver Bifoga filer och Bädda in länkar här.
test-step-layout =
    Rita om en bild på ett privat blad
    Splitter använder sin enklare form.
test-step-thread =
    Skapa en tråd och skriva i den
    Boten behöver Skapa offentliga trådar och Skicka meddelanden i trådar.
test-step-tidy =
    Radera testets meddelanden
    Radera dem själv.

raid_rules-usual = raska regler via formuläret, klassiska via ett kommando med tillval
raid_rules-brisk = raska regler
raid_rules-classic = klassiska regler
