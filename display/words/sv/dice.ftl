zero = Det kan bli division med noll. Ändra det som står efter `/`, så att det aldrig blir 0.
negative_count = Det kan bli färre än noll tärningar. Ändra antalet, så att det aldrig går under 0.
unrecorded = Slaget gäller, men kunde inte sparas: `/rolls` visar det inte, och knappen kanske inte fungerar.
help =
    {""}**Tärningar i korthet**
    `2T6+3` `d%` `4dF` `d66` `(1d8+2)*2` summor och andra tärningar
    `4d6kh3` `2d20kl1` `4d6dl1` `d20+5 adv` behåll och stryk
    `2d6ro1` `2d6rr1` slå om en gång, eller tills det tar stopp
    `3d6!` `3d6!!` `3d6!o` `3d6!p` explodera, lägg ihop, en gång, penetrera
    `8d6min2` `8d6max5` `8d6s` lägst, högst, sorterat
    `ceil(3d6/2)` `(1d4)d6` avrunda uppåt, eller slå fram antalet
    `10d6 4+` `10d10>=8f1` räkna lyckade
    `3d6<=12` `d20+5 mot 15` testa en summa, eller visa den med ett utfall
    `d100<=45 adv` `d20 vs 12 roll under` lågt är bra
    `6d6*1.5` `d4-2 minimum 1` `3d6u` en faktor, ett golv, ingen sida två gånger
    `d20+5 med fördel` `4d6 stryk lägsta` med ord
    `6x 4d6kh3` `d20+5; 2d6+3` upprepa, eller slå flera
    `1d8[eld]` `d20 # smyga` etiketter och kommentarer
    I ett resultat: ~~1~~ struken, ~~1~~↻ omslagen, 6! exploderade, 1→2 höjd eller sänkt, **5**✓ lyckad, 1✗ drar av.
    `/roll to:` skickar ett slag bara till spelledaren.
    `/dice paste` sparar en tabell, en tärning eller en kortlek. Pröva `/roll scatter` och `/roll command+1`.
    Pröva också `/odds`, `/volley`, `/rolloff`, `/rolls` och `/dice save`.

limit-dice = Det blir för många tärningar. Gränsen är { GROUPED($limit) } totalt, inräknat upprepningar, omslag, explosioner och varje steg i en salva. Slå färre åt gången.
limit-sides = En tärning kan ha från 1 till { GROUPED($limit) } sidor. Pröva `d6`.
limit-repeats = Ett slag kan göras från 1 till { $limit } gånger, som i `6x 4d6kh3`.
limit-depth = Det är över gränsen på { $limit } nivåer av parenteser. Ta bort några.
limit-length = Det är över gränsen på { $limit } tecken, med sparade slag utskrivna. Korta det.
limit-results = Det är över gränsen på { $limit } resultat i ett meddelande. Dela upp det i två.
limit-product = Produkten kan bli större än gränsen på { GROUPED($limit) }. Använd mindre tal.
limit-names = Det är över gränsen på { $limit } sparade slag i ett uttryck. Använd färre.

syntax-advantage =
    `{ $word }` behöver en enda tärning att slå två gånger. Pröva `{ $offer }`.
    { where }
syntax-drop =
    Antingen saknas ett plus, som i `{ $offer }`, eller så stryks { $number } av bara { $size } tärningar.
    { where }
syntax-drop_all =
    Det stryker { $number } av bara { $size } tärningar. Stryk färre, eller slå fler.
    { where }
syntax-endless =
    Slaget kan aldrig ta slut: varje sida slås om. Lämna en sida som stoppar det, som i `d6rr<3` eller `d6!`.
    { where }
syntax-signed_word =
    `{ $word }` tar inget tecken. Skriv `{ $offer }`, eller använd `dis` för nackdel.
    { where }
syntax-unique =
    Tärningar som alla ska vara olika behöver lika många sidor som tärningar och kan inte slås om eller explodera. Pröva `3d6u`.
    { where }
syntax-inner_comment =
    `{ $word }` är inget tärningsuttryck. Stäng parentesen före en kommentar, eller gör det till en `[etikett]`.
    { where }
syntax-keep_one =
    Det finns bara en summa i parentesen att behålla eller stryka. Skriv `4d6kh3` för tärningar, eller `(d6,d8)kh1` för en lista.
    { where }
syntax-large_number =
    Talet är över gränsen på { GROUPED($limit) }. Använd ett mindre.
    { where }
syntax-lone_failure =
    `f` drar av från lyckade, men inga räknas. Sätt ett målvärde före, som `>={ $top }`.
    { where }
syntax-missing_plus =
    Ett tecken saknas före `{ $word }`. Pröva `{ $offer }`, sätt `;` mellan två slag, eller börja en kommentar med `#`.
    { where }
syntax-name =
    `{ $word }` är varken tärningar eller ett sparat slag. Börja med tärningarna, som i `d20+5 # anfall`, eller se `/dice list`.
    { where }
syntax-needs_number =
    `{ $word }` behöver ett tal efter sig, som i `{ $word }1`. Sätt `#` först för att börja en kommentar.
    { where }
syntax-no_sides =
    Hur många sidor? Skriv dem efter bokstaven, som i `{ $dice }6`.
    { where }
syntax-operand =
    Här saknas en tärning eller ett tal. Lägg till det, som i `2d6+3`, eller ta bort tecknet före.
    { where }
syntax-t =
    Det här `t` kan betyda tärningar eller ett målvärde. Skriv `{ $count }d{ $number }` för tärningar, eller `{ $count } t{ $number }` för ett målvärde.
    { where }
syntax-times =
    Skriv `{ $offer }` för att multiplicera. Vill du upprepa ett slag börjar du med antalet gånger, som i `6x 4d6`.
    { where }
syntax-twice =
    `{ $word }` upprepar eller motsäger det som står före. Behåll ett av dem.
    { where }
syntax-unclosed =
    Parentesen stängs aldrig. Lägg till `{ $closer }`.
    { where }
syntax-unknown =
    `{ $word }` kan inte stå här. Se `/dice help`, eller sätt `#` före en kommentar.
    { where }
syntax-unopened =
    Parentesen öppnades aldrig. Ta bort den, eller lägg till den som saknas.
    { where }
syntax-decimal =
    Ett decimaltal kan bara stå efter `*`, som i `6d6*1.5`. Avrunda det här, eller sätt mellanslag efter ett komma mellan två slag.
    { where }
syntax-name_first =
    `{ $word }` är varken tärningar eller ett sparat slag. Börja med tärningarna: `{ $offer }`.
    { where }
syntax-name_function =
    `{ $word }` är okänt här: bara `floor` och `ceil` finns. För det bästa av flera skriver du `(d6,d8)kh1`.
    { where }
syntax-name_in_sum =
    `{ $word }` är varken ett tal eller ett sparat slag. Skriv värdet, spara det med `/dice save`, eller sätt `#` före en kommentar.
    { where }
syntax-name_near =
    `{ $word }` är varken tärningar eller ett sparat slag. Menade du `{ $offer }`?
    { where }
syntax-nested =
    Ett slag i löpande text kan inte innehålla ett annat. Använd runda parenteser för det inre, eller skriv dess värde.
    { where }
syntax-none_left =
    `{ $word }` stryker alla tärningar som behölls. Pröva `{ $offer }`.
    { where }
syntax-rounding =
    `{ $word }` avrundar en division, som måste stå sist, som i `{ $word }((d6+d8)/2)`.
    { where }

reading-at_least = { $number } eller mer
reading-at_most = { $number } eller lägre
reading-unique = ingen sida två gånger
reading-double = { $faces } räknas dubbelt
reading-difficulty_under = kräver { $number } eller lägre
reading-keep = behåller { $number ->
        [one] den
       *[other] de { $number }
    } { $end ->
        [best] bästa
        [worst] sämsta
        [highest] högsta
       *[lowest] lägsta
    }
reading-drop = stryker { $number ->
        [one] den
       *[other] de { $number }
    } { $end ->
        [best] bästa
        [worst] sämsta
        [highest] högsta
       *[lowest] lägsta
    }
reading-once = slår om { $faces } en gång
reading-until = slår om { $faces } tills det tar stopp
reading-explode = exploderar på { $faces } { $once ->
        [yes] en gång
       *[no] varje gång
    }
reading-compound = lägger ihop på { $faces } { $once ->
        [yes] en gång
       *[no] varje gång
    }
reading-floor = ingen tärning under { $number }
reading-ceiling = ingen tärning över { $number }
reading-count = räknar { $faces }
reading-failure = drar av ett för varje { $faces }
reading-check = testar om summan är { $faces }
reading-lone = räknar { $faces } som lyckat
reading-versus = jämför två summor
reading-divide = avrundar nedåt
reading-german = W som en tärning, som på tyska
reading-d66 = d66 som tiotal och ental
reading-comment_dice = tärningar i kommentaren slås inte
reading-penetrate = varje extra tärning ett lägre
reading-divide_up = avrundar uppåt
reading-sorted_up = lägsta först
reading-sorted_down = högsta först
reading-difficulty = kräver { $number } eller mer

note-line = ⚠️ { $note }
note-meant = Menade du { $others }?
note-more = Det finns { $count } liknande oklarheter till. Sätt `#` före en kommentar.
note-added = `{ $word }` lades till summan.
note-apart = `{ $word }` slogs för sig och lades inte till.
note-bang = `{ $word }` fick tärningarna att explodera och ändrade summan. Börja en kommentar med `#`.
note-bonus = `{ $word }` har inga tärningar.
note-braces = Summan av `{ $word }` testades. Roll20 skulle räkna varje slag inom klamrarna.
note-critical = `{ $word }` räknade lyckade, som i Foundry. I Roll20 markerar det bara en kritisk träff.
note-drop = `{ $word }` strök tärningar och lade inte till några.
note-each_die = `{ $word }` jämfördes med summan, inte med varje tärning.
note-foregone = Alla tärningar klarar `{ $word }`, eller så gör ingen det. Sätt tärningarna inom parentes för att testa summan.
note-keep_order = `{ $word }` behöll först och strök sedan bland de behållna.
note-lone_keep = `{ $word }` har bara en tärning att välja bland.
note-no_face = `{ $word }` ändrade inget, eftersom tärningen saknar den sidan.
note-no_target = `{ $word }` har inget tal att slå under och ändrade inget. Skriv som i `d100<=45`.
note-none_left = `{ $word }` strök alla tärningar.
note-one_face = `{ $word }` lästes som bara den sidan.
note-one_sum = Alla { $word } tärningar lades ihop till en summa.
note-outside = `{ $word }` står utanför de dubbla hakparenteserna, så det ändrade ingen summa.
note-per_die = `{ $word }` ändrade summan en gång. Rollem skulle ändra varje tärning.
note-roll_under = `{ $word }` lästes som att det krävs så mycket eller mer.
note-signed = `{ $word }` lästes som en tärning med plus- eller minustecken. Dice Maiden skulle slå två och behålla en.
note-sum_target = `{ $word }` räknades ut först, som 1 eller 0.
note-times = `{ $word }` fick den sidan att explodera och multiplicerade inget.
note-unread = `{ $word }` tolkades som en kommentar och ändrade inget.
note-unrolled = `{ $word }` tolkades som en kommentar och slogs inte.

sealed-made = 🔒 **{ $name }** gjorde ett slag som bara **{ $reader }** får se.
sealed-summary = ett slag som bara { $reader } får se
sealed-open = Se slaget
sealed-opened =
    -# Ett slag åt dig, gjort <t:{ $at }:R>
    { $text }
sealed-not_yours = Bara den som slaget gjordes för kan se det.
sealed-gone = Det slaget finns inte kvar: bara en spelares { $limit } senaste sparas, i 30 dagar. Be om ett nytt.
sealed-not_a_person = En bot kan inte läsa ett slag. Välj en människa i `to`.

result-rolls = **{ $name }** slår
result-natural_20 = ✨ naturlig 20
result-natural_1 = 💀 naturlig etta
result-under_20 = 💀 naturlig 20
result-under_1 = ✨ naturlig etta
result-passed = ✅ lyckat
result-failed = ❌ misslyckat
result-more = … { $count } till
result-again = Slå igen
result-reveal = Visa för alla
result-revealed =
    -# Ett hemligt slag, gjort <t:{ $at }:R>
    { $text }
result-private_gone = Det slaget har redan visats, eller finns inte kvar: bara dina { $limit } senaste sparas, i ett dygn. Slå igen.
result-text_gone = Det långa slaget är inte sparat längre. Skriv det igen med `/roll`.
result-sum = Summa: { $total }
result-passes = Lyckade: { $passed } av { $repeats }
result-other = Slå { $text }

history-title = **Senaste öppna slagen här**, nyast först
history-line = <t:{ $at }:R> **{ $name }** { $summary }
history-none = Ingen har slagit här på sistone. Pröva `/roll`.
history-roll = `{ $text }` = **{ $totals }**
history-drew = drog ur `{ $deck }`: { $cards }
history-drew_hidden = drog { $count } ur `{ $deck }` i hemlighet
history-shuffled = blandade `{ $deck }`
history-revealed = { $summary } (i hemlighet)

odds-too_many = Odds gäller ett slag, eller två att jämföra. Stryk de andra.
odds-title = **Odds för** `{ $text }`
odds-each = för vart och ett av de { $repeats } resultaten
odds-summary = Medel **{ $mean }**, median { $median }, spann { $range }
odds-range = { $low } till { $high }
odds-seen = { $low } till { $high } bland stickproven
odds-cut_range = { $low } till { $high } innan svansen klipps
odds-success = Chans att lyckas: **{ $chance }**
odds-target = Chans till { $target } eller mer: **{ $chance }**
odds-sampled = -# Exakta odds skulle ta för lång tid, så de här bygger på { GROUPED($samples) } provslag. Med 95 % säkerhet ligger medelvärdet inom ±{ $mean_error } och varje chans inom ±{ FIXED($chance_error, 1) } procentenheter.
odds-cut = -# Svansen klipptes vid { $cut } { $cut ->
        [one] explosion
       *[other] explosioner
    }. Längre serier, under 1 på { GROUPED($rarity, 0) } för varje tärning eller behållen pott, räknas som att de stannar där.
odds-contest = Det första är högst i **{ $first }** av fallen och det andra i **{ $second }**. De blir lika i **{ $tie }**.
odds-tiny = under 0,01 %
odds-nearly = över 99,99 %
odds-unseen = syntes inte i stickproven
odds-always_seen = syntes i varje stickprov
odds-chart_each = Chans för varje summa
odds-chart_binned = Chans för varje grupp om { GROUPED($width) } summor
odds-chart_sampled = { $title } (stickprov)
odds-chart_legend = { $text }   medel { $mean }
odds-chart_target = { $target }+
odds-chart_alt = Ett stapeldiagram. { $text }

volley-one_roll = Anfallen är ett tal eller ett slag, som `12` eller `2d6+3`.
volley-target = En T{ $sides } kan inte kräva { $target }. Välj ett tal från 1 till { $sides }.
volley-attacks = Det blir { $attacks } anfall. Välj ett tal eller ett slag som aldrig går under 0.
volley-lone_reroll = Det finns ett omslag för `{ $step }` men inget tal att nå. Ange `{ $step }` också.
volley-title = **{ $name }** avlossar en salva
volley-attacks_line = Anfall: { $line }
volley-hit = Träff på { volley-need }: { $dice } → **{ $through }** träffar (väntat { FIXED($expected, 1) })
volley-wound = Sår på { volley-need }: { $dice } → **{ $through }** sårar (väntat { FIXED($expected, 1) })
volley-save = Räddning på { volley-need }: { $dice } → **{ $through }** räddas inte (väntat { FIXED($expected, 1) })
volley-need = { $reroll ->
        [ones] { $target }+, med omslag av ettor
        [failures] { $target }+, med omslag av missar
       *[none] { $target }+
    }
volley-no_dice = inga tärningar
volley-total = Igenom, av { $attacks }: **{ $through }**
volley-summary = salva på { $attacks } mot { $targets } = **{ $through }**

rolloff-alone = Att slå om vem som börjar kräver två olika personer. Ange någon annan.
rolloff-title = **Vem börjar?** Den som slår högst med en T6
rolloff-tie = Lika, så nytt slag: { $faces }
rolloff-earlier = … lika { $count } { $count ->
        [one] gång
       *[other] gånger
    } till
rolloff-winner = **{ $name }** börjar.
rolloff-summary = slag mellan { $players } om vem som börjar: **{ $name }** först

saved-bad_name = Ett namn är ett ord på upp till { $limit } bokstäver, siffror och understreck. Det börjar med en bokstav och ser inte ut som tärningar. Pröva `yxa`.
saved-test = `{ $name }` är ett test, som inte kan ändras på det sättet. Slå det för sig, eller med ett tal, som i `{ $name }+2`.
saved-several = `{ $name }` innehåller flera slag, så det kan inte ingå i en summa. Slå det för sig.
saved-full = Det finns plats för { $limit } sparade slag. Gör plats med `/dice forget`.
saved-missing = Inget är sparat där som `{ $name }`. Se `/dice list`.
saved-not_manager = Bara de som har Hantera server kan ändra serverns slag. Utelämna `server` för att ändra dina egna.
saved-no_server = Serverslag kräver en server som har lagt till boten. Utelämna `server` för att använda dina egna.
saved-done = Sparade `{ $name }` som `{ $text }`. Använd det med `/roll { $name }`.
saved-forgotten = Nu har jag glömt `{ $name }`.
saved-none = Inga slag är sparade. Pröva `/dice save name:yxa roll:d20+5`.
saved-mine = **Dina slag**
saved-server = **Serverns slag**
saved-doubtful = `{ $name }` är sparat som `{ $text }`, vilket kan läsas på två sätt. Slå det för sig för att se dem, eller spara det igen.
saved-replaced = Sparade `{ $name }` som `{ $text }`, i stället för `{ $old }`. Använd det med `/roll { $name }`.
saved-servers = `{ $name }` är serverns slag, inte ditt eget. Bara de som har Hantera server kan glömma det.
saved-confirm = `{ $name }` är serverns slag: `{ $text }`. Ska jag glömma det för alla?
saved-confirm_button = Glöm det
saved-yours = `{ $name }` är ditt eget slag, inte serverns. Utelämna `server` för att glömma det.

lists-form = Listan { $name }
lists-entries_box =
    Poster, en per rad
    En tabell: 2-4 Reträtt. En lek eller tärning: 3x Bakhåll. Eller klistra in från ett kalkylark.
lists-dice_box =
    Tärningar, för en tabell
    T.ex. 2d6, eller 2d6 roll under. Lämnas det tomt räknas de ut från intervallen.
lists-mend = Rätta listan
lists-saved_table = Sparade `{ $name }`, en tabell för `{ $dice }`. Pröva `/roll { $name }+1`, `/odds { $name }` eller `/dice draw`.
lists-saved_faces = Sparade `{ $name }`, med { $size } sidor eller kort. Pröva `/roll 3x { $name }`, `/odds { $name }` eller `/dice draw`.
lists-natural = naturlig { $range }
lists-rolls = **{ $name }** slår `{ $text }`
lists-under = -# Lågt är bra här, så ett plus dras från tärningarna och ett minus läggs till.
lists-mine = **Dina listor**
lists-server = **Serverns listor**
lists-built_in = **Inbyggda listor**
lists-confirm = `{ $name }` är serverns lista. Ska jag glömma den för alla?
lists-alone = `{ $name }` är en lista, som slås för sig: `{ $name }`, `3x { $name }`, eller för en tabell `{ $name }+1`. Sätt `#` före en kommentar.
lists-no_modifier = `{ $name }` har inga intervall som en modifikation kan flytta längs. Slå den som den är, eller klistra in den igen med ett tal före varje post.
lists-no_target = En listas odds gäller var och en av dess poster. Utelämna `target` och `versus`.
lists-missing = Ingen lista är sparad som `{ $name }`. Se `/dice list`, eller spara en med `/dice paste`.
lists-bad_name = `{ $name }` är redan ett slag. Välj ett annat namn på listan.
lists-is_a_roll = `{ $name }` är ett sparat slag. Välj ett annat namn, eller använd `/dice forget` först.
lists-is_a_list = `{ $name }` är en sparad lista. Välj ett annat namn, eller använd `/dice forget` först.
lists-full = Det finns plats för { $limit } listor. Gör plats med `/dice forget`.
lists-too_few = En lista behöver minst två poster, en per rad.
lists-which_dice = Intervallen säger inte vilka tärningar som ska slås. Fyll i tärningarna, till exempel `2d6`.
lists-bad_dice = En tabell slås med upp till 20 likadana tärningar, som `2d6`, `d66` eller `d6+1`, och inte med `{ $text }`.
lists-lines = Rad { $line } (`{ $text }`) överskrider gränsen på { $limit } poster. Dela listan i två.
lists-long_entry = Rad { $line } (`{ $text }`) är över gränsen på { $limit } tecken för en post. Korta den.
lists-cards = Rad { $line } (`{ $text }`) har inga exemplar, eller gör att listan överskrider gränsen på { GROUPED($limit) } totalt. Ändra antalet.
lists-gap = Det finns ingen post för { $total }, intill rad { $line } (`{ $text }`). Lägg till en eller vidga ett intervall. Om talen är antal skriver du som i `3x Bakhåll`.
lists-overlap = Rad { $line } (`{ $text }`) överlappar rad { $other }. Ge varje tal en post. Om talen är antal skriver du som i `3x Bakhåll`.
lists-backwards = Talen på rad { $line } (`{ $text }`) är inte ett stigande intervall. Skriv som i `2-4 Reträtt`.
lists-no_range = Rad { $line } (`{ $text }`) behöver ett tal eller intervall före sin post, som i `2-4 Reträtt`. För en kortlek utelämnar du tärningarna och börjar en rad med ett antal, som i `1x`.
lists-lone_range = Rad { $line } (`{ $text }`) är ett intervall utan post. Skriv båda på en rad, som i `2-4 Reträtt`, eller `1x { $text }` om det är ett kort.
lists-mixed = Rad { $line } (`{ $text }`) har ett intervall, i en lista med antal eller enkla poster. Ge alla rader ett intervall, eller ingen.
lists-date = Rad { $line } (`{ $text }`) börjar med ett datum, som ett kalkylark kan ha gjort av ett intervall. Skriv som i `2-4 Reträtt`.

decks-drew = **{ $name }** drar ur `{ $deck }`. Kvar: **{ $left }** av { $size }.
decks-drew_hidden = 🔒 **{ $name }** drar { $count } ur `{ $deck }` i hemlighet. Kvar: **{ $left }** av { $size }.
decks-not_yours = -# Kanalen drar ur en annan medlems `{ $deck }`, eller ur en tidigare, och inte ur din som den ser ut nu. En blandning tar med ägarens ändringar.
decks-yours = Din dragning ur `{ $deck }`. `/dice deck` hittar den igen.
decks-revealed = **{ $name }** visar en hemlig dragning ur `{ $deck }`, gjord <t:{ $at }:f>.
decks-state = Kvar i `{ $deck }` i den här kanalen: **{ $left }** av { $size }.
decks-hand = Din hemliga dragning { $number }, <t:{ $at }:R>: { $cards }
decks-reveal = Visa { $number }
decks-shuffle = Blanda tillbaka alla
decks-shuffled = **{ $name }** blandar `{ $deck }`. Alla { $size } är tillbaka.
decks-put_away = **{ $name }** lägger undan `{ $deck }`, eftersom listan har glömts.
decks-too_few = `{ $name }` har bara { $left } av { $size } kvar här. Dra färre, eller blanda med `/dice deck`.
decks-full = En kanal har plats för { $limit } kortlekar. Glöm en leks lista och blanda den med `/dice deck`, eller dra i en tråd.
decks-gone = Den dragningen har redan visats, eller finns inte kvar: bara dina { $limit } senaste sparas.

panel-no_chat = Den som driver boten har ställt in den så att den inte följer chatten, så en panel kan inte följa med. Sätt upp panelen med `follow:False` och fäst den.
panel-title = 🎲 **Tryck för att slå**
panel-usual = d4; d6; d8; d10; d12; d20; d100; 2d6
panel-size = En panel har från 1 till { $limit } slag, med `;` emellan: `d20; 2d6 # skada; yxa`.
panel-not_host = Bara de som har Hantera meddelanden här kan ändra panelen. Alla kan använda `/roll`.
panel-no_server = En panel kräver en server som har lagt till boten. Använd `/roll` här.
panel-cannot_post = Boten behöver Visa kanal och Skicka meddelanden här (i en tråd Skicka meddelanden i trådar) för att sätta upp en panel.
panel-posted = Panelen är uppe. `/dice unpanel` tar ner den.
panel-following = Panelen är uppe och följer chatten med minst { $seconds } sekunders mellanrum. `/dice unpanel` tar ner den.
panel-removed = Panelen är nertagen.
panel-none = Kanalen har ingen panel. Sätt upp en med `/dice panel`.
panel-gone = Den panelen har ersatts eller tagits ner. Använd den nyare, eller `/roll`.

where =
    ```
    { $line }
    { $caret }
    ```
