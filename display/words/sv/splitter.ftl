unknown_sheet = Inget blad heter `{ $typed }`. Välj `A` eller `B`.
unknown_sheet_or_file = `{ $typed }` är varken ett tryckt blad eller en fil. Ange `A`, `B` eller filen med ett eget blad.
unreadable_space = Jag kan inte läsa `{ $typed }` som en ruta. Ange kolumn och rad, till exempel `C3`.
no_space = Bladet har ingen ruta på { $space }. Kolumnerna har bokstäver från vänster och raderna nummer uppifrån.
filled = I { $space } står redan en { $number }:a. Välj en tom ruta.
seat_count = Splitter är för 1 till { $limit } spelare, inte { $found }.
over = Spelet är slut. Starta ett nytt med `/splitter new`.
begun = Spelet har redan börjat. `/splitter sheet` visar ditt slag.
not_begun = Inga tärningar har slagits än. Börja med `/splitter start`.
not_playing = Du är inte med i det här spelet. Med `/splitter standings` kan du följa det.
sheet_full = Ditt blad är fullt. Resultatet kommer när de andra är klara.
stale = Det gällde slag { $turn }, och du är på slag { $now }, så inget ändrades. `/splitter sheet` visar var du är.
answered = Du har redan placerat slag { $now }. Ångra det för att flytta det, eller vänta på de andra.
final_own = I egen takt ligger ett drag fast så snart det är gjort, så det går inte att ångra.
final_together = Alla har svarat på det slaget, så det ligger fast. Spelet är på slag { $now }.
nothing_to_undo = Du har inte placerat slag { $now } än, så det finns inget att ångra.
nothing_to_take_back = Det är inte ditt senaste drag, så inget ändrades. `/splitter sheet` visar var du är.
not_rolled = Det finns ingen { $number }:a att placera. Tärningarna visar { $first } och { $second }.
too_long = Det är för långt för att vara ett blad (över { GROUPED($limit) } tecken). Ange bara raderna.
row_count = Bladet har { $wanted } rader, men jag hittade { $found }. Skriv varje rad för sig, eller sätt `/` mellan raderna.
outside = Rad { $row }, kolumn { $column } är ingen ruta, men där står `{ $typed }`. Radens form är `{ $shape }`, med en punkt för varje lucka.
missing = Rad { $row }, kolumn { $column } behöver en siffra. Radens form är `{ $shape }`, med en punkt för varje lucka.
not_a_face = På rad { $row }, kolumn { $column } står `{ $typed }`. Skriv en siffra från 1 till 6.
too_wide = Rad { $row } går förbi kolumn H. En rad har högst 8 platser, punkterna inräknade.
custom_rows = Ett eget blad har 1 till { $limit } rader, men jag hittade { $found }. Skriv rader som `.o*oo*o.`, var och en för sig eller med `/` emellan.
ragged = Rad { $row } har { $found } { $found ->
        [one] plats
       *[other] platser
    }, men rad 1 har { $wanted }. Fyll ut den med punkter.
not_a_mark = På rad { $row }, kolumn { $column } står `{ $typed }`. Använd `o` för en ruta, `*` för en stjärna, `H` för ett hjärta och `.` för en lucka.
odd_width = Spegellinjen kräver ett jämnt antal kolumner, inte { $found }. Lägg till eller ta bort en.
not_mirrored = Formen är inte symmetrisk: det finns en ruta på { $space } men ingen på { $opposite }. Lägg till den ena eller ta bort den andra.
empty_row = Rad { $row } har inga rutor. Ta bort den.
heart_count = Ett blad har tre hjärtan eller inga, inte { $found }.

rules =
    ## Splitter
    Ett slå-och-skriv-spel av Stefan Nikolic (NSV, 2021).
    {""}**Varje drag** slås två tärningar för alla. Välj en tom ruta: ena tärningen skrivs där, och den andra i rutans spegelbild på andra sidan mittlinjen. Du väljer vilken som hamnar var.
    {""}**Bilda grupper.** Lika siffror som ligger sida vid sida bildar en grupp, även över mitten. Hörn räknas inte.
    {""}**Storleken måste stämma med siffran.** En ensam etta ger 1, två tvåor ger 2, och så vidare upp till sex sexor för 6. En för få eller en för många ger ingenting.
    {""}**★ Stjärnor** dubblar den poänggivande grupp som täcker dem.
    {""}**♥ Hjärtan** (blad B) ger 5 om alla tre har samma siffra, i grupp eller inte.
    Spelet slutar när bladen är fulla, efter 22 slag på A eller B. Högst summa vinner, och vid lika delas platsen.
    -# På bilden ger fyllda grupper poäng, de med kontur kan fortfarande göra det, och de randiga är förstörda. Ringar visar senaste draget. På knapparna är ♡ ett hjärta på andra halvan.

status-scoring = Ger poäng
status-possible = Möjlig
status-spoiled = Förstörd

sheet-printed = Blad { $name }
sheet-custom = Eget blad
sheet-player = Spelare { $number }
sheet-turn = { $sheet } · slag { $turn } av { $turns }
sheet-placed = { $sheet } · { $turn } av { $turns } placerade
sheet-points = poäng
sheet-last = Senaste drag
sheet-heading = { $title }. { $progress }. Poäng: { $total }.
sheet-to_place = Att placera: { $first } och { $second }.
sheet-last_move = Senaste drag: { $move }.
sheet-move = { $first } i { $space } och { $second } i { $opposite }
sheet-row = Rad { $row }: { $spaces }.
sheet-empty = tom
sheet-star = stjärna
sheet-heart = hjärta
sheet-group = { $number } på { $spaces }
sheet-groups = { $status }: { $groups }.
sheet-mirror = Kolumn A speglar H, B speglar G, C speglar F och D speglar E.
sheet-all = Splitter-blad sida vid sida. { $totals }.
sheet-total = { $title }: { $total }

score-number = { $number }:or: { $points }
score-stars = stjärnor: { $points }
score-hearts = hjärtan: { $points }
score-nothing = inga poänggivande grupper
score-breakdown = **{ $total }** ({ $parts })
score-standing = { $place }\. { $name }: { $breakdown }

advice-hint = Pröva { $move }. Med starkt spel därefter kan du räkna med ungefär { FIXED($expected, 0) } poäng.
advice-best_found = Bästa kända resultat med de här tärningarna: **{ $total }**.
advice-optimal = Bästa möjliga med de här tärningarna: **{ $total }**. Inget blad kan slå det.
advice-mistake = Dyraste draget: slag { $turn }, { $played }. Att skriva { $better } hade varit värt ungefär { FIXED($cost, 1) } poäng mer.
advice-no_mistake = Datorn hittade inget drag som kostade särskilt mycket.

share-heading = **Dagens Splitter** { $day } · { $sheet }
share-result = { $bar } **{ $total }**
share-streak = 🔥 { $days } dagar i rad

simulate-result = { $sheet }, nivå { $level }, spel: { GROUPED($games) }. Medel { FIXED($mean, 2) } ± { FIXED($error, 2) }, från { $low } till { $high }.

table-title = Splitter: { $sheet }
table-together = Spelas **tillsammans**: alla svarar på varje slag innan nästa kommer.
table-own = Spelas i **egen takt**: alla får samma slag och spelar dem i ett sträck.
table-roll =
    ## Splitter: slag { $turn } av { $turns }
    { $first } och { $second }
table-own_heading = ## Splitter: { $sheet }, i egen takt
table-progress = { $name } { $done }/{ $turns }
table-seal = -# Tärningssigill `{ $commitment }`
table-place = **Slag { $turn } av { $turns }.** Tryck där { $first } ska stå. { $second } hamnar mitt emot, som de små siffrorna visar.
table-pick = **Slag { $turn } av { $turns }:** { $first } och { $second }. Tryck på en ruta. Sedan väljer du vilken som ska dit, och den andra hamnar mitt emot.
table-hearts = De tre ♥-rutorna ger 5 poäng om alla har samma siffra.
table-aim = Lika siffror intill varandra ger poäng om de är exakt lika många som siffran visar, till exempel tre treor. En ★ dubblar sin grupp.
table-confirm = **Åt vilket håll?** Inget är skrivet än.
table-confirm_double = **Skriva in det?** Inget är skrivet än.
table-would = { $move }: **{ $total }** poäng
table-way = { $first } | { $second }
table-closes = -# Spela klart senast <t:{ $at }:t>, <t:{ $at }:R>.
table-confirm_on = Varje tryck i rutnätet visar draget och dess poäng innan det skrivs.
table-confirm_off = Ett tryck i rutnätet skrivs direkt.
table-ask_hint = **Ta ett tips?** Då kommer spelet inte med på topplistorna.
table-ask_undo = **Sudda ut ditt senaste drag?** Samma slag kommer igen, och spelet kommer inte med på topplistorna.
table-place_double = **Slag { $turn } av { $turns }.** Tryck på en ruta. Både den och dess spegelbild får { $first }.
table-last = **Sista slaget.** Åt vilket håll ska { $first } och { $second } stå?
table-placed = Placerat. Du kan ångra det tills alla har svarat.
table-full = Ditt blad är fullt. Resultatet kommer när de andra är klara.
table-result = Resultat
table-review = Med facit i hand
table-mistake = **{ $name }**: { $text }
table-hinted = -# Spelat med tips, så det kommer inte med på topplistorna.
table-best_title = Bästa kända
table-form = Räkna ett pappersblad
table-box = Raderna, med en punkt för varje lucka
table-secret = Det bladet skulle avslöja slagen, så det är dolt tills alla är klara.
table-not_your_sheet = Den knappen hör till en annan spelares blad. `/splitter sheet` öppnar ditt.
table-no_hints = Tips finns bara i spel utan andra människor, och aldrig i dagsutmaningen. Pröva `/splitter solo`.
table-no_roll = Du har inget slag att placera just nu. `/splitter sheet` visar var du är.
table-no_yesterday = Du spelade inte gårdagens utmaning. `/splitter daily` öppnar dagens.

button-sheet = Öppna mitt blad
button-swap = Byt tärning
button-undo = Ångra
button-refresh = Uppdatera
button-hint = Tips
button-text = Som text
button-review = Bästa kända
button-right = E–H
button-left = A–D
button-more = Mer…
button-more_solo = Ångra, tips…
button-dots = •••
button-back = Tillbaka
button-way = { $first } i { $space } → { $total }
button-confirm_on = Bekräfta varje drag
button-confirm_off = Sluta bekräfta
button-really_hint = Ta tipset
button-really_undo = Ångra det

game-title = Splitter
game-short = Splitter
game-tags = splitter
game-about = **Splitter**: en snabb kluring med två tärningar och samma slag för alla.
game-learn = Reglerna för Splitter ryms på en sida.

game-seasons-splitter = Splitter
game-terms-sheets =
    Blad
    Omgångarna använder dem i tur och ordning. Väljs inget blir det båda.
game-sheets-A = Blad A
game-sheets-B = Blad B

game-daily-name = Splitter
game-daily-about = **Splitter:** skriv två tärningar i taget och bygg grupper.
game-daily-play = Spela Splitter
game-daily-past = Allas blad
game-daily-choose = Se en spelares blad
