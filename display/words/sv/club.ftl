reserved = Det här bordet hör till en säsong, och platserna är utdelade. Med `/season standings` kan du gå med från nästa omgång.
matched = Det här bordet fylldes från kön, och platserna är utdelade. Tryck på **Hitta ett spel** i `/play` för att få ett annat.
which_lobby = Det finns flera lobbyer under den här kanalen. Tryck på den du vill gå med i.
thread_forgotten = Jag har inte kvar det spelets inställningar. Öppna det igen och tryck sedan på den här knappen.
name_long = Namnet har { $length } tecken, och det finns plats för { $limit }. Pröva ett kortare.
out_of_sight = De spelen spelas i en kanal som du inte ser, så jag har inte anmält dig. En admin kan släppa in dig.
hidden = Det spelet finns i en kanal som du inte ser. `/tables` visar dem du ser.

lobby =
    {""}**{ $name }**
    { $about }
forum_post = **{ $name }** spelas i det här inlägget.
joined_in = Du är med som **{ $name }**. Spelet finns i <#{ $channel }>.
following = Du följer **{ $name }**. Det visas i `/play`, och jag skickar dig resultatet.
not_following = Du följer inte längre **{ $name }**.
no_thread = Ett bord väntar på sin tråd, och jag försöker igen var femte minut. { $why }

direct-there =
    { $text }
    -# Svara i <#{ $channel }>.
direct-gone =
    { $text }
    -# Kanalen för det här har raderats. Använd `/play` på den servern.

paces-live = direkt
paces-daily = dagligen
paces-slow = långsamt

tags-season = säsong, saga, liga, turnering
tags-lobby = öppet, öppen, lobby, söker spelare
tags-running = pågår, pågående, spelas
tags-over = avslutat, avslutad, klart, slut

names-made = { $first } { $last }
names-thread = { $name } · { $title }
names-form = Döp spelet
names-box = Spelets namn
names-done = Spelet heter nu **{ $name }**.
names-not_thread = Spelet heter nu **{ $name }**. Discord ville inte byta namn på tråden just nu, så försök igen om tio minuter.
names-firsts = Leriga, Mossiga, Hungriga, Sömniga, Sneda, Gyllene, Griniga, Törstiga, Lyckliga, Frostiga, Stökiga, Sluga, Stulna, Vingliga, Nattliga, Rökiga, Djärva, Blöta, Glada, Rostiga, Viskande, Vilsna, Envisa, Lulliga
names-lasts = kultingen, tunnan, bron, rovan, kitteln, lyktan, flugsvampen, grävlingen, gröten, bumlingen, träskon, höstacken, korpen, grytan, kotten, geten, sleven, kvarnstenen, älgen, palten, vanten, ugglan, kälken, sillen

help-text =
    ## Trollbridge
    { $play } är allt du behöver: dina spel, nya spel och dina resultat.
    {""}**Tomtar och Troll**: ditt troll plundrar en tomteby. Lär dig på fem minuter med { $raid_tutorial }.
    {""}**Splitter**: skriv två tärningar i spegelvända rutor. Det kommer ett nytt blad varje dag.
    {""}**Tärningar**: { $roll }, och { $dice_help } för skrivsättet.
    -# Se även: { $tables } · { $raid_order } · { $game_deadline } · { $privacy }

door-alone = -# Här spelar du på egen hand. Spel med andra finns på servrarna som har lagt till mig.
door-nothing = **Inget väntar på dig.** Tryck på **Lär dig** för en lektion på fem minuter, eller på **Hitta ett spel**.
door-more = -# Och { $count } till i `/games`.
door-following = **Du följer**
door-lobbies = **Söker spelare**
door-starting = **Starta ett spel**
door-learn = **Lär dig**
door-server =
    { $settings }
    -# `/settings` ändrar dem.
door-public =
    ## Trollbridge
    Brädspel per post: ett drag eller två om dagen, när det passar dig. Bara du ser vad knapparna visar.
door-posted = Upplagt. Knapparna fungerar för gott, så du kanske vill fästa inlägget.

tables-title = **Bord på den här servern**
tables-none = Det finns inga att visa. Tryck på **Hitta ett spel**, eller starta ett från **Meny**.
tables-pick = Titta på ett spel, eller följ det

past-title = **Tidigare spel**
past-none = Det finns inga att visa.
past-pick = Se ett spels resultat och rapport

line-lobby =
    🪑 [**{ $name }**]({ $link }) · { $title }
    { $count } av { $seats } platser · { $timing } · { $players }
line-running =
    🎲 [**{ $name }**]({ $link }) · { $standing }
    { $players }
line-over =
    🏁 [**{ $name }**]({ $link }) · { $title }
    <t:{ $at }:d> · vanns av { $winners }
line-nobody = ingen

result-title = 🏁 **{ $name }**, ett parti { $title } i <#{ $channel }>, är slut.
result-closed = **{ $name }** i <#{ $channel }> är slut, utan resultat.
result-line = { $place }\. { $name } · { $score }
result-own = { $name }
result-quit = { $name } (lämnade spelet)
result-stand_in = en ersättare för { $name }

invite-ask = Vem ska jag bjuda in? De pingas i spelets kanal, med en knapp för att gå med.
invite-ask_private = Vem ska jag bjuda in? **Bara de kan gå med.** De pingas i spelets kanal.
invite-pick = Medlemmar eller roller
invite-new = { $names }: { $host } bjuder in dig till **{ $game }**.
invite-rematch = { $names }: { $host } vill ha en returmatch i **{ $game }**.
invite-sent = Inbjudan är på väg.
invite-beyond_me = { $role } får inte nämnas av alla, och jag saknar behörigheten Nämn alla, så ingen skulle pingas. Välj medlemmar, eller be en admin ändra någotdera.
invite-nobody = De är botar, eller har redan platser. Välj någon annan.
invite-closed_role = Jag kan inte pinga { $role } åt dig. Välj medlemmar, eller en roll som alla får nämna.
invite-too_many = Ett spel kan bjuda in högst { $most } medlemmar och roller. Andra hittar det med `/tables`.

avoid-about =
    {""}**Undvik någon**
    Jag sätter dig aldrig vid samma bord som de här personerna i kön eller i en säsong, och de kan inte gå med i en lobby där du är värd. Ingen får veta det. Om en säsong inte har något bord åt dig utan dem står du över den omgången.
avoid-pick = Personer att undvika
avoid-none = Du undviker ingen.
avoid-some = Personer du undviker: { $count }.

queue-ask =
    {""}**Hitta ett spel**
    Välj spel och takt. Jag frågar innan du får en plats och erbjuder datorspelare om ingen kommer.
    -# Tid per drag: 10 minuter (direkt), ett dygn (dagligen) eller tre dygn (långsamt).
queue-label = { $game }, { $pace }
queue-counted = { $label } ({ $count } väntar)
queue-waiting = 🔎 Du står i kö till { $title }, { $timing }. Ett bord kräver { $enough } spelare. Din köplats förfaller <t:{ $until }:R>.
queue-called = 🔔 Ett bord för { $title } står redo för dig. Erbjudandet går ut <t:{ $until }:R>.
queue-others = 🔎 Du har tackat ja till ett bord för { $title }. De andras svarstid går ut <t:{ $until }:R>.
queue-call = { $names }: { $count } spelare är redo för { $title }, { $timing }. Är du med? Erbjudandet går ut <t:{ $until }:R>.
queue-computers = { $names }: det har inte kommit tillräckligt många till { $title }, { $timing }. Ska datorspelare fylla bordet? Erbjudandet går ut <t:{ $until }:R>.
queue-confirmed = Du är med. Bordet öppnas i en tråd när de andra har svarat. Om för få gör det behåller du din plats i kön.
queue-all_in = Du är med, och bordet öppnas i en tråd.
queue-apart = Spelarna till det här bordet köade i olika kanaler, och ingen av dem är öppen för er alla. Tryck på **Hitta ett spel** i en kanal som alla ser, välj samma takt och tacka ja där.
queue-still_waiting = Du behåller din plats i kön, och jag frågar igen när det finns tillräckligt många.
queue-left = Du har lämnat kön.
queue-not_called = Det erbjudandet har gått ut, eller gick till andra. **Hitta ett spel** i `/play` visar hur det ligger till för dig.
queue-expired = { $names }: inget bord blev av i tid, så du står inte längre i kön.
queue-unanswered = { $names }: ett bord stod redo, men jag hörde inget från dig, så du står inte längre i kön.
queue-unopened = Ditt bord kunde inte öppnas, eftersom jag inte hittade någon kanal åt det. **Hitta ett spel** i `/play` ställer dig i kön igen.
queue-seated = 🎲 **{ $name }**, ett parti { $title }, har börjat i <#{ $channel }>.

rating-sure = { $rating }
rating-unsure = { $rating }?
rating-none = utan rating
rating-title = **Rating**
rating-change = { $name } · { $rating } ({ SIGNED($step) })
rating-key = -# En rating med ? är preliminär tills spelaren har spelat { $games } ratinggrundande spel.
rating-board = **{ $title }: topplista**
rating-place = { $place }. **{ $name }** · { $rating } · vunnit { $wins } av { $contests } · bäst { $best }
rating-own = 📈 { $title }: rating **{ $rating }** efter { $games } spel, som högst { $peak }
rating-provisional = 📈 { $title }: rating **{ $rating }?**, preliminär efter { $games } av { $settled } spel
rating-rebuilt = Rating och summor har räknats om från serverns resultat.

chart-games = spel med rating: { $games }
chart-legend = { $game } { $rating }
chart-line = { $game } från { $first } till { $last }
chart-alt = Ett diagram över rating: { $lines }.

record-moves = ⏱️ Gjorde { $share } % av sina drag själv i delade spel ({ $own } av { $all }).
record-left = ⏱️ Gjorde { $share } % av sina drag själv i delade spel ({ $own } av { $all }). Spel som lämnats i förtid: { $quits }.
record-awards = **Utmärkelser**
record-rivals = **Mot andra** (före–lika–efter)
record-rival = { $name } · { $ahead }–{ $level }–{ $behind }

award-first_win = 🥇 { $game }: första vinsten
award-wins = 🥇 { $game }: { $n } { $n ->
        [one] vinst
       *[other] vinster
    }
award-run = 🔥 { $game }: { $n } vinster i rad
award-giant = 🗡️ { $game }: slog någon med { $n } mer i rating
award-record = ⛰️ { $game }: serverns bästa resultat, { $n }
award-games = 🪵 { $game }: { $n } spelade partier
award-punctual = ⏰ { $game }: { $n } drag utan att missa ett enda

season-no_deadline = En säsong behöver en tidsgräns, så att den kan sköta sig själv. Ange `pace`, till exempel `24h`.
season-bad_signup = Jag kan inte läsa `{ $text }` som en anmälningstid. Pröva `2 dagar` eller `6h`.
season-already = Kanalen har redan en säsong. `/season standings` visar den, och en annan kanal kan ha en egen.
season-many = Servern har { $most } säsonger, och fler får den inte ha. Spela klart en, eller ställ in en.
season-begun = Säsongen har börjat, så villkoren ligger fast.
season-term = { $label }: { $chosen }
season-standing = { $place }\. { $name }{ "\u200E" } · { $total }
season-unseated = Du står över omgång { $round } av **{ $title }**, eftersom det inte gick att ge dig ett bord och samtidigt hålla isär dem som har bett om det.
season-plays-yes = Jag spelar också
season-plays-no = Jag arrangerar bara
season-over = Den säsongen är slut. `/season new` öppnar en ny.
season-last_round = Sista omgången har börjat, så det är för sent att gå med i säsongen.
season-full = Alla { $most } platser i säsongen är tagna. Du kan gå med om någon hoppar av.
season-not_founder = Bara den som öppnade säsongen eller en medlem som får hantera kanalen kan göra det.
season-playing = En omgång pågår. Nästa börjar av sig själv när borden är klara.
season-too_few = En säsong behöver { $fewest } spelare och har { $count } hittills. Andra kan gå med via **Säsong** i `/play`.
season-none = Servern har ingen säsong. I en säsong placerar jag de anmälda vid nya bord varje omgång, räknar poängen och kröner en mästare. Starta en med knappen, eller med `/season new`.
season-title = { $game }, säsong { $number }
season-saga_title = Saga { $number }
season-game = Säsong { $number }, omgång { $round }, bord { $table }
season-saga_game = Saga { $number }, räd { $round }, bord { $table }
season-terms =
    ## { $title }
    Omgångar: { $rounds } · { $timing }
season-signup =
    { $terms }
    Varje omgång sätter jag dig vid ett nytt bord, i en tråd. Den första börjar <t:{ $at }:R>, om minst { $fewest } har gått med.
season-signed_up =
    Första omgången börjar <t:{ $at }:R>, om minst { $fewest } har gått med.
    {""}**Hittills ({ $count }):** { $names }
season-round = **Omgång { $round }**
season-table = { $mark } <#{ $channel }> · { $names }
season-unopened = ⏳ { $names }
season-closes = Ett spel som inte är klart <t:{ $at }:R> avslutas med rådande ställning, om det inte har fått mer tid.
season-next = Nästa omgång börjar <t:{ $at }:R>.
season-after = **{ $title }**: ställningen efter omgång { $round } av { $rounds }.
season-sitting_out = Står över från och med nu: { $names }.
season-way_back = Den som vill vara med igen trycker på **Gå med i säsongen**.
season-champion = 👑 { $names } är mästare i **{ $title }**, med { $points } poäng{ $count ->
        [one] { "" }
       *[other] { " " }var
    }!
season-tie_broken =
    { $text }
    -# Lika många poäng: { $names }. Den strukna omgången avgör, och därefter poängen i själva spelen.
season-no_champion = **{ $title }** är slut, utan någon mästare.
season-erased_champion = **{ $title }** är slut. En tidigare spelare vann.
season-own = Du ligger på plats { $place }, med { $points } poäng.
season-in = ✅ Du är med i säsongen.
season-out = Du står över. Dina poäng står kvar, liksom den plats du har just nu.
season-points = Ett bord ger från 25 poäng för första plats ner till 1 för sista, och din sämsta omgång stryks.
season-points_once = Ett bord ger från 25 poäng för första plats ner till 1 för sista.
season-lost = ⏸️ Säsongens kanal har raderats, så den väntar. Den som öppnade den, eller en medlem som får hantera en kanal, kan flytta den hit eller ställa in den.
season-lost_direct = Kanalen för **{ $title }** på { $server } har raderats, så säsongen väntar. Använd `/season standings` i en annan kanal där, så kan grundaren eller en moderator flytta den.
season-hurried = Omgången börjar. Borden läggs upp i säsongens kanal.
season-ask_off = Ställa in säsongen? Det går inte att ångra, och ingen blir mästare. Spel som har börjat fortsätter.
season-done_off = Säsongen är inställd.

season-told-round = **{ $title }**: omgång { $round } av { $rounds } har börjat.
season-told-moved = **{ $title }** har flyttat till den här kanalen.
season-told-too_few = **{ $title }** behöver { $fewest } spelare, så anmälan är fortfarande öppen. Jag kollar igen <t:{ $at }:R>.
season-told-never_began = **{ $title }** fick inte ihop { $fewest } spelare och ställs in.
season-told-called_off = **{ $title }** har ställts in. Spel som har börjat fortsätter.

season-form-game = Spel
season-form-rounds =
    Omgångar
    Alla spelar ett parti i varje.
season-form-pace =
    Tid per drag
    Till exempel 24h. Lämnas det tomt gäller serverns vanliga.
season-form-play = Spelar du själv?
season-form-signup =
    Anmälningstid
    Till exempel 3 dagar. Lämnas det tomt blir det två dagar.

picture-after = efter omgång { $round } av { $rounds }
picture-final = slutställning
picture-total = totalt
picture-key = Varje spelares sämsta omgång är struken.
picture-player = En spelare
picture-row = { $place }. { $name }, { $total }
picture-alt = { $title }, { $when }: { $rows }

saga-not_in = Du har inget troll i den här sagan. Med **Säsong** i `/play` kan du gå med.
saga-no_more_raids = Sagans sista räd har börjat, så en ny förmåga skulle komma för sent. Inget drogs från skatten.
saga-has_it = Ditt troll har redan den förmågan. Inget drogs från skatten.
saga-has_most = Ett troll kan ha högst { $most } förmågor. Inget drogs från skatten.
saga-too_poor = En förmåga kostar { $price }, och din skatt är värd { $hoard }. Poängen från nästa räd läggs till.
saga-about = Ditt troll behåller sin skatt och sina ärr från räd till räd och kan köpa förmågor.
saga-next = Nästa räd börjar <t:{ $at }:R>. Till dess kan ditt troll köpa en förmåga för sin skatt.
saga-finale = Sista räden räknas dubbelt, eller tredubbelt om högst tre spelar den.
saga-hoard = 💰 Skatt: **{ $hoard }**. En förmåga kostar { $price }.
saga-knacks = ✨ Trollet har { $knacks }.
saga-scar = 🩹 Förra räden gav trollet { $scar }. Det går över efter en räd.
saga-shop = Köp en förmåga för { $price }
saga-ask = Köpa { $knack } för { $price }? Förmågan gäller från nästa räd till sagans slut och kan inte säljas.

troll-nameless = Ett namnlöst troll
troll-unnamed = Ge ditt troll ett namn, så behåller det namnet och sitt utseende i varje räd.
troll-box = Trollets namn, som också avgör utseendet
troll-raids = Räder
troll-wins = Vinster
troll-loot = Poäng
troll-best = Bästa fångst
troll-bare = Plats för säsongens pokaler
troll-trophies-1 = 🏆 Mästare i { $title }
troll-trophies-2 = 🥈 Tvåa i { $title }
troll-trophies-3 = 🥉 Trea i { $title }
troll-alt = Kortet för { $name }. Räder: { $raids }. Vinster: { $wins }. Poäng totalt: { $loot }. Bästa fångst: { $best }. Pokaler: { $cups }.

button-season = Säsong
button-new_season = Starta en säsong
button-season_join = Gå med i säsongen
button-season_leave = Lämna säsongen
button-hurry = Börja omgången nu
button-season_terms = Välj bord och regler
button-avoid = Undvik någon
button-private = Släpp bara in inbjudna
button-public = Släpp in alla
button-season_move = Flytta den hit
button-call_off = Ställ in säsongen
button-really_off = Ja, ställ in den
button-keep = Behåll den
button-troll = Mitt troll
button-card = Trollets kort
button-spend = Använd min skatt
button-name_troll = Döp mitt troll
button-buy = Köp
button-record = Mina resultat
button-leaders = Topplista
button-todays = Dagens utmaning
button-rivals = Alla motståndare
button-recount = Räkna om rating
button-play = Spela
button-menu = ◀ Meny
button-mine = Mina spel
button-find = Hitta ett spel
button-tables = Serverns bord
button-start = Starta ett spel
button-daily = Dagsutmaningar
button-solo_raid = Räd på egen hand
button-learn = Lär dig
button-settings = Inställningar
button-server = Den här servern
button-privacy = Mina data
button-post_door = Lägg upp menyn här
button-new_raid = En räd
button-editor = Bygg en egen by
button-new_splitter = Splitter med andra
button-solo_splitter = Splitter på egen hand
button-tutorial = Lär dig räden
button-splitter_rules = Regler för Splitter
button-join = Gå med i { $name }
button-accept = Ta en plats
button-invite = Bjud in
button-rename = Byt namn
button-thread = Öppna mitt spel i en tråd
button-past = Tidigare spel
button-newer = ◀ Nyare
button-older = Äldre ▶
button-follow = Följ
button-unfollow = Sluta följa
button-unseek = Lämna kön: { $game }
button-right_now = Starta en egen räd
button-ready = Jag är med
button-confirm = Jag är med: { $game }
button-not_now = Inte nu
button-wait_for_people = Vänta på människor
