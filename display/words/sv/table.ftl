no_game = Det finns inget spel här. Öppna ett med `/raid new` eller `/splitter new`.
no_game_of_kind = Det finns inget sådant spel i den här kanalen. Öppna ett med `/{ $kind } new`, eller hitta dina med `/games`.
no_such_game = Det spelet finns inte på den här servern, eller har raderats. `/games` visar dina.
not_yours = Det är någon annans eget spel. Starta ditt med `/raid solo` eller `/splitter solo`.
newer = Det spelet sparades av en nyare Trollbridge. Be den som driver boten att uppgradera.
channel_taken = Kanalen har redan ett spel, och bara ett får plats åt gången. Gå med i det, spela i en tråd eller en annan kanal, eller be värden avsluta det.
not_started = Spelet har inte börjat än. Värden startar det med knappen **Starta**.
started = Spelet har redan börjat. `/games` visar vems tur det är.
closed = Den lobbyn stängdes innan spelet började. Öppna en ny med `/raid new` eller `/splitter new`.
over = Det spelet är slut. Öppna ett nytt med `/{ $kind } new`.
not_over = Det spelet pågår fortfarande. En returmatch kan börja när det är slut.
stale = Det gällde ett tidigare drag, så inget ändrades. Använd knapparna på det senaste inlägget.
just_resolved = Draget spelades just av sig självt, så inget tvingades fram.
stranger = Du har ingen plats i det här spelet. Ta en med `/{ $kind } join`.
onlooker = Du har ingen plats i det här spelet. Öppna ett eget med `/{ $kind } new` i en annan kanal, eller `/{ $kind } solo`.
not_seated = Du har ingen plats i det här spelet, så det finns inget att lämna.
seated = Du är redan med som **{ $name }**. Du lämnar platsen med `/{ $kind } quit`.
not_host = Bara värden eller en medlem som får hantera kanalen kan göra det. En spelare kan fråga bordet med `/game vote`. Står spelet stilla i två veckor får en annan spelare ta över med `/game host`.
no_host = Det här bordet har ingen värd. Spelarna bestämmer tillsammans, med `/game vote`, eller så gör en medlem som får hantera kanalen det.
unseated = Du har inte längre någon plats i det här spelet. `/{ $kind } new` öppnar ett nytt, i en annan kanal.
left_already = Du har lämnat spelet, och de andra spelar fortfarande om resultatet. Bara de kan avbryta det.
not_invited = Det här bordet är inte öppet för dig. Be spelarna om en inbjudan, eller öppna ett annat.
was_shown_out = Värden har tagit bort dig från lobbyn. Bara en inbjudan från värden släpper in dig igen.
cannot_sit = { $name } kan inte ta plats vid det här bordet. Välj någon annan.
cannot_see = { $name } kan inte se spelets kanal. Välj någon som kan, eller be en admin ordna åtkomst.
move_unseen = { $name } skulle inte se spelet här. Använd `/game move` i en kanal som alla spelare ser.
away_rival = I ett rankat spel kan du bara markera en rival som borta med `hold`, och i högst { $days } dagar, tills hen har missat ett drag. Själv kan hen göra mer, med `/notify away`.
nobody = Ingen har gått med än. Ta en plats med `/{ $kind } join` och starta sedan.
full = Alla platser ({ $seats }) är tagna. Öppna ett nytt bord i en ny tråd.
own_full = Det här bordet rymmer högst { $most } datorspelare. Be om färre, eller välj ett annat scenario.
too_late = Spelet har börjat, och ingen kan gå med nu. Be en spelare lämna över sin plats med `/game handover`, eller öppna ett annat bord.
own_game = Det gäller spel som delas i en kanal. Det här är bara ditt.
name_long = Namnet har { $length } tecken, och det finns plats för { $limit }. Pröva ett kortare, till exempel Grum.
name_odd = Ett namn får ha bokstäver, siffror, mellanslag, bindestreck och apostrofer, så att andra kan skriva det. Pröva till exempel Gamla Mossrygg.
name_taken = Någon här heter redan { $name }. Välj ett annat namn.
no_such_computer = Ingen datorspelare heter { $style } i det här spelet. Välj någon av: { $styles }.
no_such_seat = Ingen här heter { $text }. Välj någon av: { $names }.
seats_changed = Platserna ändrades just, så inget gjordes. Titta på bordet och försök igen.
already_computer = Datorn spelar redan den platsen. `/game handover` kan ge den till en människa.
has_seat = { $name } har redan en plats i spelet. Välj någon annan.
not_a_member = Den personen är inte medlem på servern. Välj någon ur listan.
not_a_person = En bot kan inte ta en plats. Välj en människa, eller använd `/game computer`.
host_must_play = { $name } har ingen plats i spelet. Välj en av spelarna.
no_returns = Du är ute ur den här räden. Du kan bara komma tillbaka med `/raid join` om det har tillåtits med `/game returns`.
not_paused = Spelet är inte pausat, så det finns inget att återuppta.
no_deadline = Det här draget har ingen tidsgräns att förlänga. Sätt en med `/game deadline`.
daily_closed = Den dagsutmaningen har stängt. `/{ $kind } daily` öppnar dagens.
daily_over = Du har spelat klart den dagsutmaningen. `/{ $kind } daily` visar dagens.
daily_erased = Du har haft ditt enda försök i dag, även om resultatet raderades. I morgon kommer nya slag.
daily_sealed = Andra kan fortfarande spela med samma tärningar, så det här är hemligt till <t:{ $until }:f>.
sealed = Ett spel kan exporteras när det är slut. Innan dess skulle filen avslöja tärningarna.
bad_span = Jag kan inte läsa `{ $text }` som en tid. Pröva `10m`, `24h` eller `2 dagar`. En tidsgräns kan också vara `varje dag 20:00 Europe/Stockholm`, en bank som `72h + 12h upp till 120h`, eller `ingen`.
bad_bank = I `{ $text }` är bankens tak lägre än det som sätts in. Pröva `72h + 12h upp till 120h`.
bad_night = Jag kan inte läsa `{ $text }` som en natt på högst 14 timmar. Pröva `23-7`, `23-7 Europe/Stockholm` eller `ingen`.
night_needs_span = Klockan kan bara stanna på natten om draget har en längd, som `12h`, eller en tidsbank. Ange det i `time`.
no_timing = Takten är nu: { $timing }. Ange `time` eller `night` för att ändra den.
span_range = `{ $text }` är utanför gränserna. Välj från 1 minut till 30 dagar.
bad_zone = Jag känner inte till tidszonen `{ $text }`. Menade du `{ $nearest }`?
bad_quiet = Jag kan inte läsa `{ $text }` som tysta timmar. Pröva `22-7`, `22:00-7:30` eller `ingen`.
bad_away = Jag kan inte läsa `{ $text }` som kommande dagar borta. Pröva `i morgon`, `3 dagar`, `nästa vecka`, `20 jan till 27 jan`, `lör sön` eller `ingen`.
away_figures = I `{ $text }` kan både dagen och månaden stå först. Skriv månadens namn, som i `2 mars till 4 mars`.
away_open = Till när? Lägg till sista dagen eller en längd efter `{ $text }`, till exempel `i 2 veckor`.
away_always = Det är veckans alla dagar, så du skulle aldrig komma tillbaka. Ange datum i stället, eller använd `/game leave`.
away_long = `{ $text }` är mer än ett år. Ange en kortare tid, eller använd `/game leave`.
away_from_now = En värd kan bara markera en spelare som borta från och med i dag. Pröva `3 dagar` eller `till 3 februari`.
away_marked_long = En värd kan markera en spelare som borta i högst 60 dagar. För längre tid finns `/game handover` och `/game remove`.
bad_cover = Jag vet inte vad `{ $text }` betyder för dina dagar borta. Välj `hold`, `usual` eller en ersättare: { $styles }.
not_away = Du är inte borta i dag och har ingen plats i något spel på servern, så inget ändrades. `/notify` visar dina dagar borta.
all_away = Alla spelare är borta, så spelet kan inte fortsätta än. Det vaknar av sig självt när någon kommer tillbaka, eller använder `/game back`.
was_removed = Du togs bort från det här spelet. Bara `/game handover` kan ge dig platsen tillbaka.
seat_taken = Du har haft en plats i spelet, och nu spelar { $name } den. Be att få tillbaka den med `/game handover`.
had_seat = { $name } har redan spelat plats { $seat } i det här spelet och kan bara få den.
seat_finished = Den platsen har inget kvar att spela, så den stannar hos den som spelade den.
unclear = Vilket spel menar du? Inget har gjorts än.
unclear_one = Spelet du senast hade öppet spelas inte längre här. Menar du det här? Inget har gjorts än.
elsewhere = Det spelet spelas i <#{ $channel }>. Använd kommandot där.
host_role = På den här servern får bara <@&{ $role }> öppna spel. Fråga någon av dem, eller en admin.
wrong_channel = Spel är inte tillåtna i den här kanalen. Pröva <#{ $channel }>.
user_games = Det skulle bli fler än { $limit } öppna spel för en spelare på servern. Spela klart eller lämna ett först: `/games` visar dem.
server_games = Servern har { $limit } öppna spel, och fler får den inte ha. Spela klart eller avsluta ett först.
permissions = Jag kan inte sköta ett spel här utan de här behörigheterna: { $missing }. Be en admin ge mig dem, eller använd en annan kanal.
no_thread = Jag kan inte öppna en tråd här. Be en admin ge mig Skapa offentliga trådar och Skicka meddelanden i trådar, eller skapa en tråd själv och öppna spelet i den.
no_bot_user = Servern har mina kommandon men inte själva boten, så jag kan inte lägga upp ett spel här. Be en admin lägga till mig med den här länken: <{ $link }>
private_thread = Jag kan inte skriva i en privat tråd förrän jag har tagits in i den. Nämn mig här först och försök sedan igen.
threadless = Den här sortens kanal har inga trådar. Öppna spelet i en textkanal eller ett forum.
many_threads = Servern har så många öppna trådar som Discord tillåter. Stäng en, eller använd en annan kanal.
many_news_threads = Servern har så många öppna trådar i meddelandekanaler som Discord tillåter. Stäng en, eller använd en vanlig kanal.
no_post = Jag kan inte göra ett inlägg i <#{ $channel }>. Be en admin ge mig Visa kanal och Skicka meddelanden där.
forum_tag = Inlägg i <#{ $channel }> måste ha en tagg, och jag får inte använda någon av dem. Be en admin lägga till en tagg som alla får använda, eller sluta kräva en.
thread_filtered = Serverns AutoMod stoppade den nya trådens namn. Försök igen för att få ett annat namn, eller be en admin undanta min roll från regeln.
channels_gone = Kanalerna där spel var tillåtna har raderats. En admin kan tillåta andra, eller tömma listan, med `/settings`.
host_role_gone = Rollen som får öppna spel har raderats, så nu får bara medlemmar som kan hantera en kanal göra det. En admin kan rensa det med `/settings`.
thread_rate = Discord tillåter inga fler nya trådar här just nu. Försök igen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
not_admin = Bara medlemmar som får hantera servern kan göra det. Fråga någon av dem.
which_game = Säg vilket spel som ska hit: välj det i `game`. Bara dess värd, eller en medlem som får hantera kanaler, kan flytta det.
cannot_undo = Det finns inget tidigare drag att gå tillbaka till.

held-paused = Spelet är pausat, så inget ändrades. Med `/game resume` återupptar du det, eller ber bordet om lov.
held-idle = Spelet är pausat eftersom alla är borta. `/game back` väcker det.
held-parked = Spelet är parkerat eftersom jag inte kan skriva i dess kanal. En admin kan rätta mina behörigheter, eller så kan `/game move` flytta det till en annan kanal.
held-broken = Spelet stötte på ett fel och har lagts åt sidan som det stod (fel `{ $error_id }`). Säg till den som driver boten. `/game resume` försöker igen.

name-shared = { $title } (delat spel { $id })
name-solo = { $title } (solo)
name-tutorial = { $title } (lektion)
name-daily = { $title } (dagsutmaning)
name-footer = -# { $game }

people-someone = En spelare
people-with_piece = { $name } (**{ $piece }**)
people-away = { $name } (borta till <t:{ $back }:f>)
people-banked = { $name } (senast <t:{ $due }:R>)
people-computer = { $style } dator
people-erased = en tidigare spelare
people-absent = { $name } (frånvarande)

timing-none = ingen tidsgräns
timing-span = { $span } per drag
timing-bank = en tidsbank på { $span }, plus { $gain } per drag, upp till { $most }
timing-night = { $pace }, med klockan stoppad från { $dusk } till { $dawn } { $zone }
timing-daily = dragen slutar kl. { $time } { $zone } varje dag
timing-day = { $n } dygn
timing-hour = { $n } { $n ->
        [one] timme
       *[other] timmar
    }
timing-minute = { $n } { $n ->
        [one] minut
       *[other] minuter
    }

board-lobby =
    ## { $title }
    { $about }
    {""}**Spelare ({ $count } av { $seats })**
    { $players }
    { $host } · { $timing }
    -# Tärningssigill `{ $commitment }`
board-host = Värd: { $host }
board-no_host = Ingen värd
board-private = bara för inbjudna
board-round_closes = -# Säsongens omgång slutar tidigare, <t:{ $at }:R>, och då slutar det här spelet med rådande ställning.
board-empty = Ingen än.
board-waiting = ⏳ Väntar på { $names }
board-until = till <t:{ $deadline }:f> (<t:{ $deadline }:R>)
board-paused = ⏸️ Pausat.
board-idle = ⏸️ Ingen spelar, så klockan står stilla. Ett drag, eller `/game back`, startar den igen.
board-idle_until = ⏸️ Alla är borta, så klockan står stilla till <t:{ $back }:f>. `/game back` startar den tidigare.
board-parked = ⏸️ Parkerat.
board-broken = ⚠️ Lagt åt sidan efter ett fel.
board-closed = Lobbyn stängdes innan spelet började.
board-over = 🏁 Spelet är slut.
board-retired = -# Klart. Spelet fortsätter nedan.
board-seal = Tärningssigill { $commitment }
board-proof =
    -# Frö `{ $seed }`
    -# Loggens kontrollsumma `{ $digest }`
    -# `/export game:{ $id }` ger filen som bevisar tärningsslagen.
board-unranked = -# Orankat: { $reasons }.
board-unsent = En rapport kunde inte läggas upp här (fel `{ $error_id }`). Spelet fortsätter: `/game catchup` visar läget.

unranked-ended = avslutat i förtid
unranked-forced = ett drag spelades utan alla order
unranked-returned = en fallen spelare kom tillbaka
unranked-umpired = spelledaren grep in
unranked-chair = det hade en spelledare
unranked-removed = värden tog en plats från dess spelare
unranked-hinted = spelat med tips
unranked-undone = ett drag ångrades
unranked-voted = efter bordets omröstning
unranked-custom = spelat på ett eget bord
unranked-tutorial = en lektion

notice-desk_opened = Värden har öppnat spelledarbordet, så spelet är nu orankat.
notice-village_given = Byn har nu en spelare, som ger försvararna order i hemlighet. Varje runda väntar på hen.
notice-village_back = Byn har ingen spelare längre, så försvararna följer sina slag.
notice-left = { $leaver } har lämnat spelet. Datorn spelar vidare på platsen, som { $names }.
notice-removed = { $leaver } har tagits bort av värden. Datorn spelar vidare på platsen, som { $names }.
notice-removed_voted = Bordet har röstat för att ersätta { $leaver }. Vem som helst kan ta platsen, som { $names }, och till dess spelar datorn den.
notice-left_finished = { $leaver } har lämnat spelet, men var redan klar och behåller sitt resultat.
notice-taken = { $players } har tagit den lediga platsen.
notice-vote =
    🗳️ { $proposer } frågar: **{ $motion }**
    -# Det går igenom om alla som inte är frånvarande säger ja. Det förfaller <t:{ $until }:R>.
notice-vote_resume =
    🗳️ { $proposer } frågar: **{ $motion }**
    -# Det går igenom om hälften av dem som inte är frånvarande säger ja. Det förfaller <t:{ $until }:R>.
notice-vote_failed = 🗳️ Bordet har sagt nej.
notice-vote_lapsed = 🗳️ Omröstningen har förfallit, och inget ändras.
notice-paused_voted = ⏸️ Bordet har pausat spelet. `/game resume` ber om att fortsätta.
notice-timing_voted = Bordet har ändrat takten: { $timing }.
notice-extended_voted = Bordet har flyttat tidsgränsen till <t:{ $deadline }:f>.
notice-unranked = Bordet har enats om att spela vidare orankat.
notice-called_off = Bordet har avbrutit spelet.
notice-called_off_ranked = Bordet har avbrutit spelet. Ledaren fick inte säga sitt, så det rankas efter rådande ställning.
notice-replaced = { $leaver } har bytts ut av värden. Nu spelar { $players } den platsen.
notice-returned = { $players } är tillbaka på sin plats.
notice-came_last = -# { $leaver } lämnade spelet och kommer därför sist.
notice-result_kept = -# { $leaver } spelade { $names } större delen av tiden och behåller det resultatet.
notice-mostly_stood_in = -# En ersättare spelade de flesta dragen åt { $players }. Det räknas som ett spel, men aldrig som en vinst.
notice-away = { $players } är borta till <t:{ $back }:f>. { $cover }
notice-marked = Värden säger att { $players } är borta till <t:{ $back }:f>. { $cover }
notice-holding = Bordet väntar på { $players }, till <t:{ $deadline }:f>.
notice-idle = ⏸️ Alla var borta, så klockan stoppades.
notice-resumed = ▶️ Spelet fortsätter.
notice-abandoned = Ingen har kommit tillbaka på fyra veckor, så spelet slutar med rådande ställning.
notice-round_closed = Tiden för säsongens omgång är ute, så spelet slutar med rådande ställning.
notice-remembers_rich = Ryktet om förra rädens rika byte har spritt sig, och vakterna är fler.
notice-remembers_poor = Förra räden gav så lite byte att byn har blivit slarvig, och det finns mer att ta.
notice-moved_away = { $game } har flyttat till <#{ $channel }>.
notice-taken_back = Spelledaren har tagit tillbaka ett drag. Alla order är strukna, så alla tillfrågas igen.
notice-taken_back_rulings = Spelledaren har tagit tillbaka ett drag, och med det de domslut som fällts sedan dess ({ $count }). Alla order är strukna, så alla tillfrågas igen.
notice-host = { $players } är nu värd.
notice-woke = ▶️ Någon är tillbaka, så spelet fortsätter.
notice-absent = { $players } har missat två drag, så nu agerar en ersättare utan att vänta. Platsen tas tillbaka med ett drag eller med `/game back`.
notice-paused = ⏸️ Värden har pausat spelet.
notice-timing = Värden har ändrat takten: { $timing }.
notice-extended = Värden har flyttat tidsgränsen till <t:{ $deadline }:f>.
notice-forced = Värden har spelat draget. Ersättare agerar för dem som saknades.
notice-returns = Fallna spelare får nu komma tillbaka med `/raid join`. Det gör spelet orankat.
notice-no_returns = Fallna spelare får inte längre komma tillbaka.
notice-broken = ⚠️ Spelet stötte på ett fel och har lagts åt sidan som det stod (fel `{ $error_id }`). Säg till den som driver boten. `/game resume` försöker igen.

ask-unrank = Det gör spelet **orankat** för gott. Vill du fortsätta?
ask-end = Spelet är rankat. Om du avslutar det räknas rådande ställning och **du kommer sist,** som om du hade hoppat av. Bordet kan avbryta det utan att det kostar något.
ask-hand_over = Det här är ett säsongsspel. Om du inte har spelat större delen av det får du **0 poäng** för omgången när du lämnar över. Vill du fortsätta?

vote-about =
    {""}**Fråga bordet**
    En omröstning går igenom när alla som inte är frånvarande säger ja. Ett enda nej fäller den. Ett avbrutet spel blir orankat, om inte ledaren är frånvarande.
vote-now = 🗳️ **{ $motion }** Omröstningen förfaller <t:{ $until }:R>.
vote-alone = Ingen annan har rösträtt, så det här avslutar spelet direkt. Det räknas inte för någon, om inte ledaren redan har spelat klart.
vote-asked = Bordet har fått frågan.
vote-carried = Omröstningen är över. Bordet får veta hur det gick.
vote-counted = Din röst är räknad.
vote-stopped = Du har sagt nej, och därmed är omröstningen över.
vote-open = Bordet röstar om något annat till <t:{ $until }:f>. `/game vote` visar vad.
vote-over = Den omröstningen är över. `/game vote` kan starta en ny.
vote-too_soon = Du har just frågat bordet. Du kan fråga igen <t:{ $at }:R>.
vote-not_missing = Bara en spelare som har missat två drag i rad kan ersättas.
vote-leader_absent = Spelets ledare är frånvarande, så det kan inte göras orankat. Vänta, eller avbryt det med `/game vote`.
vote-too_quick = Medan en spelare är frånvarande kan ett drag inte göras kortare än ett dygn. Välj `24h` eller mer.

vote-needed-unrank = Det skulle göra spelet orankat medan du själv spelar, så bordet måste gå med på det först.
vote-needed-pace = Du spelar själv i det här rankade spelet, så bordet måste gå med på den takten.
vote-needed-pause = Bordet har avbrutit en av dina pauser, så det måste gå med på en ny.
vote-needed-extend = Du har låtit det här rankade spelet vänta i sammanlagt två veckor, så bordet måste gå med på mer.

vote-motion-pause = Pausa spelet?
vote-motion-resume = Fortsätta spelet?
vote-motion-extend = Ge det här draget { $span } till?
vote-motion-pace = Ändra takten till { $timing }?
vote-motion-replace = Ersätta { $name }?
vote-motion-call_off = Avbryta spelet?
vote-motion-unrank = Spela vidare orankat?

vote-button-alone = Avsluta nu
vote-button-pause = Be bordet pausa
vote-button-resume = Be bordet fortsätta
vote-button-extend = Be bordet om mer tid
vote-button-pace = Be bordet om en annan takt
vote-button-replace = Be bordet ersätta spelaren
vote-button-call_off = Be bordet avbryta
vote-button-unrank = Be bordet spela orankat

cover-hold = Bordet väntar, så länge spelaren har väntedagar kvar.
cover-usual = En ersättare gör draget om en tidsgräns passeras.
cover-picked = Spelarens ersättare gör de drag som annars skulle missas.
cover-wait = Utan tidsgräns väntar bordet.

asleep-paused = 💤 Spelet är fortfarande pausat. Alla spelare kan använda `/game resume`, som frågar bordet om det behövs.
asleep-no_deadline = 💤 Ingen har gjort ett drag på en vecka eller mer, och det finns ingen tidsgräns. Med `/game vote` kan bordet sätta en takt, eller ersätta den som saknas.
asleep-idle = 💤 Spelet väntar fortfarande på att spelarna ska komma tillbaka.
asleep-forsaken = 💤 Ingen spelar det här spelet. Efter fyra sådana veckor slutar det med rådande ställning, om inte någon gör ett drag eller använder `/game back`.
asleep-parked = 💤 Spelet parkerades eftersom jag inte kunde skriva här. Återuppta det med `/game resume`.
asleep-broken = 💤 Spelet är fortfarande lagt åt sidan efter ett fel. `/game resume` försöker igen.

call-absent = { $names }: du har missat två drag, så nu agerar en ersättare utan att vänta. Gör ett drag eller använd `/game back` för att ta tillbaka platsen.
call-vote = 🗳️ { $names }: bordet röstar. `/game vote` visar om vad.
call-host = { $names }: nu är du värd.
call-marked = { $names }: värden har sagt till bordet att du är borta. Gör ett drag eller använd `/game back` om det inte stämmer.
call-asleep = 💤 { $names }: spelet har stått stilla i en vecka eller mer. Det senaste inlägget säger hur det väcks.
call-handed_turn = { $names }: du har fått en plats i det här spelet, och det är ditt drag{ $until }. Du kan lämna platsen med `/game leave`.
call-still_parked = Ditt spel { $title } är fortfarande parkerat, eftersom jag inte kan skriva i <#{ $channel }>. `/game move` kan flytta det till en annan kanal.
call-turn = { $names }: dags att göra ett drag{ $until }.
call-reminder = ⏰ { $names }: bordet väntar på dig{ $until }. Sedan gör en ersättare draget.
call-idle = ⏸️ { $names }: ingen spelar, så klockan står stilla. Ett drag, eller `/game back`, startar den igen.
call-resumed = ▶️ { $names }: spelet fortsätter{ $until }.
call-moved = { $names }: spelet har flyttat till den här kanalen.
call-handed = { $names }: du har fått en plats i det här spelet. Du kan lämna den med `/game leave`.
call-over = 🏁 { $names }: spelet är slut.
call-fallen = ☠️ { $names }: det var slutet för { $pieces }. Intjänade poäng står kvar, och du får veta hur spelet slutar.
call-direct =
    { $text }
    { $title } i <#{ $channel }>
call-parked = Jag kan inte längre skriva i <#{ $channel }>, så ditt spel { $title } är parkerat utan att något gått förlorat. Rätta mina behörigheter, så fortsätter det inom en timme, eller direkt med `/game resume`. Eller använd `/game move` i en annan kanal.

done-opened = Ditt bord är öppet i <#{ $channel }>, med dig som första spelare. Tryck på **Starta** när alla är med. Vill du bara vara värd lämnar du din plats med `/{ $kind } quit`.
done-joined = Du är med som **{ $name }**.
done-left = Du har lämnat { $game }.
done-started = Spelet har börjat!
done-ask_end = Avsluta { $game } för alla? Det går inte att ångra, och resultatet blir orankat.
done-ask_end_own = Avsluta ditt spel { $game }? Det går inte att ångra, och resultatet blir orankat.
done-ask_end_daily = Ge upp { $game }? **Du får inget andra försök,** och det räknas inte för placering eller svit.
done-ask_leave = Lämna { $game }? Datorn tar din plats och du kommer sist, om du inte kommer tillbaka med `/{ $kind } join`. `/game handover` ger den till en människa i stället.
done-ask_leave_last = Lämna { $game }? Du är den sista spelaren, så **det slutar för gott,** orankat.
done-ask_leave_finished = Lämna { $game }? Du har inget kvar att spela, så du behåller ditt resultat.
done-ask_leave_season = I säsongen får du **0 poäng** för den här omgången och står över tills du går med igen.
done-again = Spelet har gått vidare, så inget gjordes. Ge kommandot igen.
done-ask_undo = Ta tillbaka det senaste draget? Alla order stryks, även stående, och alla tillfrågas igen. Det blir nya tärningar, och spelet blir orankat.
done-undo_rulings = De här senare domsluten tas också tillbaka:
done-ended = { $game } har avslutats.
done-kept = Spelet fortsätter.
done-timing = Klart: { $timing }.
done-paused = Spelet är pausat. `/game resume` startar det igen.
done-resumed = Spelet fortsätter.
done-extended = Tidsgränsen är nu <t:{ $deadline }:f>.
done-resolved = Draget har spelats.
done-removed = { $name } har tagits bort.
done-handed = Platsen tillhör nu { $name }.
done-host = { $name } är nu värd.
done-moved = Spelet spelas nu i den här kanalen.
done-computer = **{ $name }** tar plats.
done-taken_up = -# Det här är solospelet du redan hade. Knappen **Avsluta** gör plats för ett nytt.
done-home = Välkommen tillbaka. Du är inte längre markerad som borta.
done-back_in = - { $game } i <#{ $channel }>
done-marked = { $name } är markerad som borta till <t:{ $back }:f>.
done-unmarked = { $name } är inte längre markerad som borta.
done-now_unranked = Spelaren var fortfarande med, så spelet är nu orankat.
done-keep_waiting = Spelet väntar, och du är kvar som värd. Jag frågar igen om en vecka.
done-taken_over = Nu är du värd. `/game` har det du behöver för att föra spelet vidare.
done-meant = Dina kommandon här gäller nu { $game }. Ge det senaste igen.
done-back = Välkommen tillbaka. Bordet väntar på dig igen i:
done-returns = Fallna spelare får komma tillbaka.
done-no_returns = Fallna spelare får inte komma tillbaka.
done-export = { $game }. Kontrollera filen med `trollbridge verify { $filename } --digest { $digest }`

button-end_own = Avsluta
button-board = Gå till spelet
button-back = Jag är tillbaka
button-resume = Fortsätt
button-keep_waiting = Vänta vidare
button-take_over = Ta över som värd
button-change = Ändra
button-again = Försök igen
button-join = Gå med
button-leave = Lämna
button-start = Starta
button-more = Mer…
button-computer = Lägg till en datorspelare
button-another = Öppna ett nytt bord
button-end = Avsluta spelet
button-really_leave = Lämna spelet
button-keep = Spela vidare
button-go_ahead = Fortsätt ändå
button-yes = Ja
button-no = Nej
button-take_seat = Ta platsen
button-rematch = Returmatch
button-open = Öppna spelet
button-open_numbered = Öppna { $number }
button-catch_up = Sedan mitt förra drag

games-no_server = här
games-round = runda { $round }
games-score = { $n } poäng
games-paused = ⏸️ pausat
games-idle = ⏸️ alla är borta
games-parked = ⏸️ parkerat
games-broken = ⚠️ lagt åt sidan
games-none = Du har inga öppna spel på den här servern. `/play` hittar ett åt dig.
games-title = **Dina spel**
games-line = { $number }. { $mark } { $mode ->
        [solo] { $title } (solo)
        [tutorial] { $title } (lektion)
        [daily] { $title } (dagsutmaning)
       *[shared] { $title }
    } · { $link }{ $state }
games-awaits = **ditt drag**
games-lobby = i lobbyn
games-choice = { $id }: { $kind } i #{ $channel }
games-lost_channel = en förlorad kanal

stats-title = **{ $name } på den här servern**
stats-line = { $title }: spelat { $games }, vunnit { $wins }, bäst { $best }, snitt { FIXED($mean, 1) }
stats-line_solo = { $title }: spelat { $games }, vunnit { $wins } av { $contests } mot människor, bäst { $best }, snitt { FIXED($mean, 1) }
stats-stood_in = { $count } mest med ersättare
stats-none = { $title }: inga rankade spel än
stats-board =
    {""}**{ $title }: topplista**
    -# Bara rankade spel. En vinst räknas bara mot andra människor, och delas vid lika.
stats-place = { $place }. **{ $name }** · vunnit { $wins } av { $contests } · bäst { $best } · snitt { FIXED($mean, 1) }
stats-empty = Inga rankade spel har spelats klart här än.
stats-daily = **Dagens { $title }**
stats-daily_place = { $place }\. **{ $name }** · { $score } · svit { $streak }
stats-daily_of = **Dagsutmaningen { $date }**
stats-daily_of_empty = Ingen har spelat klart den.
stats-daily_empty = Ingen är klar med dagens än. Bli först med `/{ $kind } daily`.

preferences-summary =
    {""}**Så når jag dig**, på alla servrar
    Drag och påminnelser: { $notify }
    Tidszon: { $zone }
    Tysta timmar: { $quiet }
    Dagar borta: { $away }
    Språk: { $language }
preferences-no_language = samma som i din Discord, på servrar som har valt språk och i direktmeddelanden
preferences-ping = en ping i kanalen
preferences-dm = ett direktmeddelande
preferences-none = inga
preferences-dates = { $first } till { $last }
preferences-weekly = { $weekday }ar

preferences-ways-ping = En ping i kanalen
preferences-ways-dm = Ett direktmeddelande
preferences-ways-none = Ingenting

preferences-covers-hold = Låt bordet vänta på mig
preferences-covers-usual = Den vanliga ersättaren, vid varje tidsgräns
preferences-covers-cautious = En försiktig ersättare, utan att vänta
preferences-covers-greedy = En girig ersättare, utan att vänta
preferences-covers-bully = En bråkig ersättare, utan att vänta
preferences-covers-drunkard = En törstig ersättare, utan att vänta
preferences-covers-best = Den vassaste ersättaren, utan att vänta

preferences-cover-usual = Medan du är borta gör en ersättare draget bara om en tidsgräns passeras. Tryck på **Ändra** för att låta bordet vänta i stället, eller för att välja ersättare.
preferences-cover-hold = Medan du är borta väntar bordet på dig, i upp till { $days } dagar per spel. Därefter gör en ersättare draget vid varje tidsgräns.
preferences-cover-picked = Medan du är borta gör en { $style } ersättare ditt drag så snart de andra har gjort sina, om du inte är tillbaka före tidsgränsen.

form-title = Så når jag dig
form-now = Nu: { $now }
form-by = Drag och påminnelser
form-zone =
    Tidszon
    En stad, till exempel Stockholm. Tomma fält ändrar inget.
form-quiet =
    Tysta timmar
    Till exempel 22-7, eller ingen. Pingar väntar tills de är över.
form-away =
    Dagar borta
    Till exempel i morgon, nästa vecka, 20 jan till 27 jan, lör sön, eller ingen.
form-cover =
    Medan du är borta
    Ingen ersättare gör ditt drag i förtid om du är tillbaka före tidsgränsen.
