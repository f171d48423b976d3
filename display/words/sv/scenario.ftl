unknown = Inget scenario heter `{ $name }`. Välj något av: { $names }.
bad_seed = `{ $seed }` är inget frö. Ange upp till nio siffror, som i `random:7`.
stray_seed = Bara `random` tar ett frö. Utelämna det, eller be om `random`.
shadows = `{ $name }` följer med boten. Ändra raden `name = "{ $name }"` i din fil, eller filens eget namn om den saknar en sådan rad.
built_in = `{ $name }` följer med boten och kan inte tas bort.
not_yours = `{ $name }` är någon annans. Bara ägaren, eller någon som får hantera servern, kan ersätta eller ta bort det. Vill du ladda upp ett eget ger du det ett annat `name`.
not_uploaded = Servern har inget scenario som heter `{ $name }`. `/scenario list` visar vilka den har.
full = Servern har { $most } scenarier, och fler får den inte ha. Gör plats med `/scenario remove`.
lost_file = Discord lämnade inte över filen. Bifoga den igen.
changed = `{ $name }` har ändrats sedan du såg det. Titta igen med `/scenario preview`.
approve = Godkänn för rankat spel
withdraw = Dra tillbaka godkännandet
approved = Spel som öppnas på `{ $name }` är rankade från och med nu, tills det ändras.
withdrawn = Spel som öppnas på `{ $name }` är orankade från och med nu.
is_ranked = -# Godkänt för rankat spel.
is_unranked = -# Spel på det här scenariot är orankade tills någon som hanterar servern godkänner det.
faults = **Det scenariot går inte att spela än.**
more = Det kan finnas fler fel när de här är rättade.
sound = `{ $name }` går att spela.
summary = **{ $title }** (`{ $name }`): { $width }″ gånger { $depth }″, { $pieces }. Platser: { $seats }. Rundor: { $rounds }.
uploaded = Sparat. Spela det med `/raid new scenario:{ $name }`, eller pröva `/scenario balance` först.
replaced = Ersatt. Spel som redan har öppnats behåller det gamla.
removed = `{ $name }` är borttaget. Spel som redan har öppnats behåller sin egen kopia.
download = Redigera filen i valfri textredigerare och ladda upp den med `/scenario upload`. Ett inbyggt scenario behöver först ett nytt `name`.

list-built_in = **Inbyggda**
list-line = `{ $name }` { $title }, { $width }″ gånger { $depth }″, upp till { $seats } spelare
list-random = `random` En ny by, anpassad efter sällskapet
list-own = **Serverns egna** ({ $count } av { $most })
list-by = `{ $name }` { $title }, av { $user }
list-by_nobody = `{ $name }` { $title }
list-none = Inga än. `/scenario edit` bygger ett.

notes-table = Längder är i tum. En plats är [x, y]: österut och norrut från sydvästra hörnet.
notes-troll = Plundrarna. clash och sustain är tärningar i en strids första och senare omgångar.
notes-gnome = Försvararna. points ges för att fälla en. De rör sig när en plundrare är inom alert.
notes-loot = Poäng för varje pjäs som bärs, klubbas eller dricks. false: det går inte.
notes-terrain = kind är blocked, obstacle (klättras), area (svår terräng), crossing (en väg igenom) eller open.
notes-tables = En rad gäller från sin total upp till nästa rads.
notes-numbers = Reglernas övriga tal.
notes-house_rules = En värd kan också slå på och av dem när en räd öppnas.
notes-brisk = Används bara med raska regler. dawn är vad en T6 behöver efter runda dawn_after och varje följande.
notes-exits = Kanterna där plundrarna kommer in och går ut. must_leave: bara bortburet byte räknas.
notes-events = Var och en aviseras en runda i förväg och skrivs som [events.KEY].
notes-clan = Klanens lätta, medelsvåra och svåra mål, i procent av det bästa den kan bära.
notes-cravings = Poängen för varje begär. Ett som är värt 0 delas aldrig ut.
notes-words = Ord i rapporterna.

fault-too_big = Filen är över { $most } KB. Ett scenario behöver mycket mindre: kontrollera att det är rätt fil.
fault-not_plain = Det är ingen ren textfil. Spara scenariot som ren text, med ett namn som `farm.toml`.
fault-too_deep = Filen har parenteser i parenteser, hundratals nivåer djupt. Inget scenario behöver fler än två: ta bort resten.
fault-long_number = Filen har ett tal med tusentals siffror. Korta det.
fault-long_key = Rad { $line } har en nyckel med för många punkter. De längsta ser ut som `loot.pig.carried`.
fault-syntax = Rad { $line }, `{ $text }`, är inte TOML: { $cause }. Skriv `key = value`, med text inom "citattecken" och listor inom [hakparenteser].
fault-twice = Rad { $line }, `{ $text }`, anger en nyckel eller rubrik för andra gången. Behåll en och flytta dit det som hör till den.
fault-curly = Rad { $line }, `{ $text }`, har citattecken som inte går jämnt upp. Skriv text "så här".
fault-comma = Rad { $line }, `{ $text }`, har ett komma i ett tal. Använd punkt, som i `2.5`.
fault-brackets = Rad { $line }, `{ $text }`, eller någon före den, är ofullständig: { $cause }. Leta efter ett komma, en parentes eller ett citattecken som saknas.
fault-pieces = Listorna `at` har { $count } pjäser, och gränsen är { $most }. Ta bort några.
fault-corners = `terrain` har { $count } hörn, och gränsen är { $most }. Använd färre eller enklare former: en rect räknas som 4 och en circle som 8.
fault-misspelt_key = `{ $key }` är okänt. Menade du `{ $near }`?
fault-unknown_key = `{ $key }` är okänt. Ta bort det, eller använd något av: { $known }.
fault-misspelt_choice = `{ $key }` kan inte vara `{ $word }`. Menade du `{ $near }`?
fault-unknown_choice = `{ $key }` kan inte vara `{ $word }`. Välj något av: { $known }.
fault-extends_in_lines = `{ $key }` inleder en hel fil, och det här klistrades in som rader som ändrar utkastet. Välj **En hel fil**, eller ta bort den raden.
fault-nothing_inherited = `{ $key }` är satt till false, men det finns inget sådant att ta bort. Ta bort raden, eller lägg till `extends` överst.
fault-missing = `{ $key }` saknas. Lägg till en rad `{ $word } = …` där.
fault-bad_key = `{ $key }` kan inte vara en nyckel. Använd upp till 32 bokstäver, siffror och understreck.
fault-not_table = `{ $key }` är `{ $value }`, men har egna nycklar. Skriv det som en [rubrik] med nycklarna under.
fault-not_list = `{ $key }` är `{ $value }`, men måste vara en lista. Sätt det inom [hakparenteser].
fault-not_text = `{ $key }` är `{ $value }`, men måste vara text inom "citattecken".
fault-not_switch = `{ $key }` är `{ $value }`, men måste vara `true` eller `false`, utan citattecken.
fault-whole = `{ $key }` är `{ $value }`, men måste vara ett heltal från { TYPED($low) } till { TYPED($high) }.
fault-whole_or = `{ $key }` är `{ $value }`, men måste vara ett heltal från { TYPED($low) } till { TYPED($high) }, eller `{ $other }`.
fault-number = `{ $key }` är `{ $value }`, men måste vara ett tal från { TYPED($low) } till { TYPED($high) }.
fault-count = `{ $key }` har { $count } { $count ->
        [one] post
       *[other] poster
    }. Ge det från { $low } till { $high }.
fault-six = `{ $key }` måste vara en lista med sex ord, ett för varje sida på tärningen.
fault-layout = `{ $key }` måste skrivas `{ $layout }`, med punkt och inte komma i decimaltal.
fault-length = `{ $key }` måste ha från 1 till { $high } tecken.
fault-unseen = `{ $key }` har en radbrytning eller ett osynligt tecken (U+{ $code }). Ta bort det.
fault-name = `{ $key }` är `{ $value }`. Använd upp till 32 små bokstäver, siffror, - och _, och skriv hela namnet i `title`.
fault-label = `{ $key }` är `{ $value }`, men måste vara en eller två stora bokstäver, A till Z.
fault-untypable = `{ $key }` har `{ $word }`. Skriv det med bokstäver, och vid behov siffror, mellanslag, bindestreck och apostrofer.
fault-order_word = `{ $key }` har namnet `{ $word }`, som spelarna behöver i sina order. Välj ett annat.
fault-same_name = `{ $key }` heter `{ $word }`, och det gör `{ $other }` också. Byt namn på ett av dem, så att en order kan skilja dem åt.
fault-same_label = `{ $key }` är `{ $word }`, som `{ $other }` också har. Ge varje sort en egen bokstav.
fault-kept_key = `{ $key }`: byte kan inte ha nyckeln `{ $word }`. Välj en annan, som `loot.statue`.
fault-same_total = `{ $key }` har två rader med `total = { TYPED($total) }`. Behåll en.
fault-no_actions = Inget slag skulle ge en handling. Höj `numbers.blunder` eller `troll.command`, eller sänk `numbers.actions`.
fault-no_loot = Det finns inget byte på bordet. Lägg till lite, som `at = [[12, 12]]` under `[loot.pig]`, eller börja med `extends = "village"`.
fault-heavy = `{ $key }` är tungt och kan bara bäras. Sätt `drunk` och `bashed` till false.
fault-idle_event = `{ $key }` gör ingenting. Ge händelsen `add` och `at`, `wake`, `stir`, `fog`, `wander` eller `ends`.
fault-nobody_sleeps = `{ $key }` behöver ett larm, men ingen sover. Lägg till `asleep = true` under `[gnome]`.
fault-no_shape = `{ $key }` har ingen form. Ge det en `rect`, en `circle`, en `polygon` eller en `line`.
fault-two_shapes = `{ $key }` har mer än en form: { $shapes }. Behåll en och ge resten egna rubriker.
fault-stray_width = `{ $key }` gäller bara en `line`. Ta bort det.
fault-no_size = `{ $key }` har ingen storlek. Gör det minst { $least }″ åt varje håll, eller använd en `line`.
fault-few_points = `{ $key }` behöver minst { $least } olika punkter. Lägg till fler.
fault-crosses = `{ $key }` korsar sig självt vid `{ $at }`. Räkna upp hörnen i ordning, ett varv runt ytterkanten.
fault-terrain_off = `{ $key }` ligger helt utanför bordet. Flytta det, eller ta bort det genom att sätta det till `false`.
fault-layers = `terrain` skulle täcka bordet mer än { $most } gånger om. Ta bort det som ligger dolt under resten.
fault-outline = Konturerna i `terrain` blir { $count }″, och gränsen är { $most }″. Använd färre eller kortare linjer.
fault-tangled = Formerna i `terrain` korsar varandra så ofta att det skulle ta för lång tid att hitta vägar. Använd färre, eller håll isär dem.
fault-off_table = `{ $key }`: basen för { $label } på `{ $at }` är utanför bordet. Flytta den, till exempel till `{ $to }`.
fault-off_table_far = `{ $key }`: basen för { $label } på `{ $at }` är utanför bordet. Flytta den till öppen mark.
fault-in_wall = `{ $key }`: basen för { $label } på `{ $at }` står i `{ $other }`. Flytta den, till exempel till `{ $to }`.
fault-in_wall_far = `{ $key }`: basen för { $label } på `{ $at }` står i `{ $other }`. Flytta den till öppen mark, eller gör terrängen mindre.
fault-overlap = `{ $key }`: { $label } på `{ $at }` överlappar { $other }. Flytta pjäsen, till exempel till `{ $to }`.
fault-overlap_far = `{ $key }`: { $label } på `{ $at }` överlappar { $other }. Flytta pjäsen till öppen mark.
fault-no_entry = Det går inte att komma in över { FORM($edge, "side") } kanten. Lämna en lucka där, i `terrain` och `gnome.at`, som är bredare än en plundrares bas på { TYPED($base) }″.
fault-shut_in = `{ $key }`: { $label } på `{ $at }` går inte att nå från någon kant. Flytta pjäsen, eller lämna en väg dit som är bredare än en plundrares bas på { TYPED($base) }″.
fault-cut_off = `{ $key }`: { $label } går inte att nå från `{ $at }` på { FORM($edge, "side") } kanten. Lägg till en `crossing`, som en bro eller en port, eller spärra av den delen av kanten.
