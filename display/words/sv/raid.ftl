over = Räden är slut. Öppna en ny med `/raid new`.
begun = Räden har redan börjat.
not_begun = Räden har inte börjat än. Värden startar den med `/raid start`.
already_placed = Du står redan på bordet. Ge en order med `/raid order`.
off_edge = { CAP(FORM($edge, "side")) } kanten är { $span }″ lång. Välj en plats från 0 till { $span }, eller lämna det tomt.
no_room = Det finns inte plats att stå vid { $along }″. Närmaste lediga plats är { $nearest }″.
is_entering = { $name } står inte på bordet än. Använd `/raid place` först.
is_left = { $name } har lämnat bordet, och det finns ingen väg tillbaka. Du får veta när räden är slut.
is_fallen = { $name } har fallit och tar inga fler order. Du får veta när räden är slut.
others_entering = Order ges först när alla står på bordet. Du får veta när det är dags.
has_acted = { $name } har redan agerat den här rundan. Din nästa tur kommer när { THE($gnomes) } har haft sin.
not_your_turn = Nu står { $name } på tur. Du får veta när det är din tur.
fighting = { $name } är upptagen med att slåss och tar ingen order det här draget. Striden fortsätter av sig själv.
disordered = { $name } är omtumlad och tar ingen order det här draget. Vänta till nästa runda.
only_drop = { $name } är i strid och kan bara släppa saker för att slå hårdare. Pröva `släpp { $label }`, eller `vänta` för att slåss vidare.
steps = En order har från 1 till { $most } moment. Ge de första nu och resten senare.
self = { $name } kan inte vara sitt eget mål. Ange någon annan, eller en etikett från kartan.
rival_gone = { $name } står inte på bordet. `/raid status` visar vilka som gör det.
off_table = Den punkten ligger utanför bordet, som är { $width }″ gånger { $depth }″. Använd siffrorna på kartans linjaler.
no_piece = { $label } finns inte på bordet. `/raid status` visar vad som finns.
not_loot = { $label } hör till { THE($gnomes) } och är inget byte. Pröva `anfall { $label }`.
carried = { $name } bär { $label }. Pröva `stjäl { $label } från { $name }`.
carried_off = { $name } har burit { $label } ut från bordet. Välj något annat.
not_drink = Ingen kan dricka { THE($kind) }. Pröva `ta { $label }`.
not_bashed = Det ger ingenting att anfalla { THE($kind) }. Pröva `ta { $label }`.
already_carried = { $name } bär redan { $label }. Pröva `lämna bordet` för att ta hem bytet.
hands_full = { $name } har händerna fulla ({ $held }). Pröva `släpp { $spare }, sedan ta { $label }`.
not_carrying = { $name } bär inte { $label }. Pröva `ta { $label }`.
empty_handed = { $name } har inget att släppa. Ta något först.
drop_first = { $label } går inte att anfalla så länge någon bär på bytet. Pröva `släpp { $label }, sedan anfall { $label }`.
unhurt = { $name } har inget att vila upp sig från, eftersom det sista såret aldrig läker. Ge en annan order.
shaken = { $name } är omskakad och kan inte börja en strid. Pröva `vila` först.
nothing_to_give = { $name } har inget att ge bort. Ta något först.
both_hands = { $label } kräver både dina händer och en väns. Pröva `släpp allt, sedan ta { $label }`.
bearing = { $name } bär { $label } med en vän och kan bara gå, lämna bordet eller vänta. Pröva `släpp { $label }` först.
no_exit = Det finns ingen utväg { FORM($edge, "towards") }. Pröva `lämna bordet`, som tar den närmaste av de här kanterna: { $edges }.
no_guarding = Det går bara att stå på vakt i raska räder som startades med de nuvarande reglerna. Pröva `vänta`.
no_order = { $name } har ingen order att ta tillbaka. Ge en med `/raid order`.
no_standing = { $name } har ingen order kvar att fortsätta med. Ge en ny.
full = Alla platser ({ $seats }) är tagna. Öppna ett nytt bord i en ny tråd.
not_fallen = { $name } har inte fallit, så det finns ingen att ersätta.
name_confusing = I en order skulle { $name } betyda något annat. Välj ett annat namn, till exempel Grum.
no_topic = Ingen regel nämner `{ $text }`. Pröva något av: { $topics }.
no_round = Räden har bara hunnit till runda { $round }. Välj den eller en tidigare.
points = { $points } poäng
bad_place = Jag kan inte läsa `{ $text }` som en plats. Ange ett landmärke, `bredvid G1`, eller tum österut och norrut, som `24, 18`.

craving-kept_already = Du har redan valt ditt begär. Orderpanelen visar det.
craving-none = Den här räden har inga begär.

needs-give = Ge till vem? Ange en medspelares pjäs.
needs-help = Hjälpa vem? Ange en medspelares pjäs.
needs-go = Gå vart? Ange ett landmärke, en etikett eller en riktning, som `norrut 6`.
needs-climb = Bara staket och låga murar går att klättra över. Pröva `gå till` i stället.
needs-attack = Anfalla vem? Pröva `anfall närmaste { $gnome }`.
needs-grab = Bara byte går att ta. Ange en etikett från kartan.
needs-drink = Dricka vad? Ange en etikett från kartan.
needs-drop = Bara byte går att släppa. Pröva `släpp allt`.
needs-steal = Stjäla från vem? Ange en motspelares pjäs.
needs-rally = Vila behöver inget mål. Pröva `vila`.
needs-leave = Lämna över vilken kant? Pröva `lämna bordet` eller `lämna bordet norrut`.
needs-guard = Att stå på vakt behöver inget mål. Pröva `vakta`.
needs-wait = Att vänta behöver inget mål. Pröva `vänta`.

umpire-wounds = { CAP(A($troll)) } kan få från 0 till { $most } sår. Använd `/umpire remove` för att ta bort pjäsen från bordet.
umpire-no_room = Den basen skulle överlappa en mur, kanten eller en annan figur. Närmaste lediga plats är `{ TYPED($x) }, { TYPED($y) }`.
umpire-kind = Scenariot har ingen sådan sorts pjäs. Välj något av: { $kinds }.
umpire-note = En berättelse har från 1 till { $most } tecken. Korta den, eller dela upp den.
umpire-unknown = Ingen pjäs heter `{ $text }`. Använd en etikett från kartan, eller ett namn.
umpire-done = Klart. Bordet har fått veta, och spelet är nu orankat.
umpire-narrated = Klart. Bordet har fått veta.
umpire-undo = Ta tillbaka
umpire-crowded = Bordet har redan { $most } pjäser, och fler får det inte ha. Ta bort en först.

order-then = { $first }, sedan { $next }
order-go = gå till { $target }
order-go_heading = gå { FORM($direction, "towards") }
order-go_far = gå { $far } { FORM($direction, "towards") }
order-over = gå över { $target }
order-past = gå förbi { $target }
order-round = gå runt { $target }
order-climb = klättra över staketet vid { $target }
order-climb_any = klättra över närmaste staket
order-attack = anfall { $target }
order-grab = ta { $target }
order-drink = drick { $target }
order-drop = släpp { $target }
order-drop_any = släpp allt
order-steal = stjäl från { $target }
order-steal_prize = stjäl { $prize } från { $target }
order-give = ge något till { $target }
order-give_prize = ge { $prize } till { $target }
order-help = hjälp { $target }
order-rally_any = vila
order-leave = lämna bordet över { $target }
order-leave_any = lämna bordet
order-wait_any = vänta
order-guard_any = vakta
order-landmark = { THE($place) }
order-edge = { FORM($edge, "side") } kanten
order-heading = { $far } { FORM($direction, "towards") }
order-piece = { $kind } { $label }

story-title = Nu väntar runda { $round } av { $rounds }
story-entering = { CAP(THE($trolls)) } anländer
story-finished = Räden är slut
story-gnomes_turn = **{ CAP(THE($gnomes)) } agerar**
story-trolls_turn = **{ CAP(THE($trolls)) } agerar**
story-quiet = { CAP(THE($gnomes)) } rör sig inte.
story-stands_key = -# ⏩ betyder att ordern inte är klar: fortsätt, eller ge en ny order.
story-shortened = -# Ett fullspäckat drag: alla slag finns under **Varför?**.
story-entry = 🎲 { $name } kommer in från **{ $edge }**, som planerat `{ $roll }`.
story-entry_lost = 🎲 { $name } siktar på { $wanted }, går vilse `{ $roll }` och kommer in från **{ $edge }**.
story-seal = -# Tärningssigill, som efteråt bevisar att ingen tärning ändrats: `{ $commitment }`
story-placing = Välj var på din kant du vill stå: tryck på **Inta min plats**, eller använd `/raid place`.
story-roll_off = 🎲 { $throws }: { $name } är snabbast { $why }.
story-for_pieces = fram till { $pieces }
story-for_order = av dem som är i vägen för varandra
story-enemy_off = 🎲 { $throws }: { THE($gnomes) } väljer ut { $name }.
story-away = flyr
story-stand = står stilla
story-friend = söker sällskap
story-enemy = rycker fram
story-stuck = hittar ingen väg
story-gnome_moves = { $what }: { $who }
story-gnome_charge-1 = 📯 { $who } `{ $roll }` anfaller { $name }!
story-gnome_charge-2 = 📯 { $who } `{ $roll }` rusar mot { $name }!
story-gnome_charge-3 = 📯 { $who } `{ $roll }` kastar sig över { $name }!
story-stand_in = { $name } (ersättare)
story-commanded = { $name } `{ $roll }` har { $actions } { $actions ->
        [one] handling
       *[other] handlingar
    }{ $grudge ->
        [yes] , med agg
       *[no] { "" }
    }
story-did = { $subject }: { $deeds }.
story-initiative = { $name } agerar på eget initiativ
story-dawdles-1 = { $name } `{ $roll }` står och gapar
story-dawdles-2 = { $name } `{ $roll }` kliar sig i örat
story-dawdles-3 = { $name } `{ $roll }` stannar för att tänka, vilket tar hela draget
story-walks-1 = klampar { story-way }
story-walks-2 = lufsar { story-way }
story-walks-3 = kliver { story-way }
story-way = { $far }{ $climbs ->
        [0] { "" }
        [one] { " " }över ett staket
       *[other] { " " }över { $climbs } staket
    }{ $aim ->
        [heading] { " " }{ FORM($target, "towards") }
        [to] { " " }till { $target }
        [towards] { " " }mot { $target }
       *[none] { "" }
    }
story-slowed = bromsas av svår terräng
story-charges = anfaller { $target }
story-grabs-1 = tar **{ $target }**
story-grabs-2 = norpar **{ $target }**
story-grabs-3 = rycker åt sig **{ $target }**
story-drank = { $drinks } **{ $target }** ({ SIGNED($points) })
story-drops = släpper { $target }
story-rallies = hämtar andan och skakar av sig ett sår
story-leaves = **lämnar bordet** över { FORM($edge, "side") } kanten
story-leaves_with = **lämnar bordet** över { FORM($edge, "side") } kanten med { $target }
story-retargets = ser att { $lost } är borta och siktar på { $label }
story-skips = kan inte utföra ”{ $step }” ({ $why })
story-waits = { $name } väntar.
story-stands = { $line } ⏩
story-held = { $name } blir upphunnen av { $other } före första steget.
story-blunders = 💫 { $name } `{ $roll }` **{ $blunder }!**
story-fumbles = 💫 { $name } `{ $roll }` **{ $blunder }!** Tappar { $target }.
story-staggers = { $moved ->
        [yes] Vinglar { $far } { $go }
       *[no] Svajar på stället
    } `{ $roll }`{ $tumbles ->
        [yes] , över ett staket
       *[no] { "" }
    }{ $collides ->
        [yes] , rakt in i { $label }
       *[no] { "" }
    }.
story-bashes_loot = { $bashes } **{ $target }** `{ $dice }` ({ SIGNED($points) })
story-misses_loot = slår mot { $target } `{ $dice }` och missar
story-blow = ⚔️ { $who } → { $whom }: { story-hits }, { $result }.
story-hits = { $hits ->
        [0] { $dice }0 träffar
        [one] { $dice }1 träff, { $saves }{ $saved } { $saved ->
            [one] räddad
           *[other] räddade
        }
       *[other] { $dice }{ $hits } träffar, { $saves }{ $saved } { $saved ->
            [one] räddad
           *[other] räddade
        }
    }
story-felled = **{ $bashes } { $labels }** ({ SIGNED($points) })
story-wounds = **{ $n } sår**
story-no_harm = ingen skada skedd
story-nobody_left = men ingen är kvar inom räckhåll
story-no_more = men stenar kan som mest göra någon omskakad
story-dawn = 🎲 Gryningsslag `{ $roll }`: solen går upp på { $need } eller mer.
story-opening = { $name } har { $actions } { $actions ->
        [one] handling
       *[other] handlingar
    } att börja med
story-tipsy_wait = { $name } `{ $roll }` väntar, svajande.
story-stalls = { $name } { $why }.
story-stones = 🪨 { $who } kastar sten på { $whom }: { story-hits }, { $result }.
story-tests = { $who } `{ $roll }`: { $outcome }.
story-shaken = 😵 { $name } är **omskakad**.
story-falls = ☠️ { $name } **faller**.
story-falls_dropping = ☠️ { $name } **faller** och tappar { $target }.
story-steals = 🫳 { $name } sliter **{ $target }** från { $other }!
story-gives = ger **{ $target }** till { $other }
story-helps = { $fighting ->
        [yes] går in i striden vid sidan av { $other }
       *[no] ställer sig hos { $other }
    }
story-grips = tar tag i { $target } och väntar på en vän
story-lifts = lyfter **{ $target }** med { $other }
story-led = { $name } `{ $roll }` går dit { $other } leder.
story-alarm = 🔔 { $name } **får larmet att gå**.
story-event_roll = 🎲 Händelser `{ $roll }`.
story-foretold = 📣 Aviserat: { $titles }.
story-stranded = { $name } är för sent ute och förlorar { $target }.
story-craved = { $points ->
        [0] { $name } längtade förgäves efter att { $what }.
       *[other] { $name } längtade efter att { $what }, och lyckades ({ SIGNED($points) }).
    }
story-guards = 🛡️ { $name } står på vakt.
story-forfeits = { $name } förlorar mot { $other }, som står på vakt, och får betala för försöket (−{ $points }).
story-wandering = strövar
story-courage_holds = 🎲 Modslag `{ $roll }`: { THE($trolls) } håller huvudet kallt.
story-courage_fails = 🎲 Modslag `{ $roll }`: { THE($trolls) } tappar modet.
story-idle = ⚠️ Alla { $trolls } på bordet väntade. Om alla väntar igen tar räden slut.
story-taken_back = ⚖️ Spelledaren har tagit tillbaka det senaste draget. Det spelas om med nya tärningar.

story-boast-drink = { $name } skryter om sin första sup ({ SIGNED($points) }).
story-boast-fell = { $name } skryter om sin första seger över { A($gnome) } ({ SIGNED($points) }).
story-boast-rob = { $name } skryter om sin första stöld ({ SIGNED($points) }).

story-pact-proposed = 🕊️ { $name } erbjuder { $other } en pakt.
story-pact-accepted = 🤝 { $name } godtar pakten med { $other }.
story-pact-declined = 🙅 { $name } säger nej till { $other }.
story-pact-betrayed = 🗡️ { $name } bryter pakten med { $other }.

story-go-rear = bakåt
story-go-left = åt vänster
story-go-right = åt höger
story-go-forward = framåt

story-outcome-holds = står emot
story-outcome-gives_ground = drivs tillbaka
story-outcome-disordered = drivs tillbaka och tumlas om
story-outcome-breaks = **knäcks**
story-outcome-cornered = trängs in och tumlas om

story-hitch-gone = finns inte kvar
story-hitch-taken = någon har hunnit före
story-hitch-hands_full = händerna är fulla
story-hitch-not_carried = bär inte på det
story-hitch-no_route = det finns ingen väg dit
story-hitch-barred = vägen är spärrad
story-hitch-shaken = för omskakad för att slåss
story-hitch-unhurt = det sista såret läker aldrig
story-hitch-no_fence = inget att klättra över
story-hitch-nothing_held = inget att ta
story-hitch-no_hand_to_take = mottagaren har händerna fulla
story-hitch-needs_both_hands = det kräver båda händerna
story-hitch-bearer_busy = den andra bäraren kan inte röra sig
story-hitch-empty_handed = bytet är borta och händerna tomma

story-ending-courage = 🏁 **{ CAP(THE($trolls)) } klarar inte modslaget och springer hem med det de har.**
story-ending-umpire = 🏁 **Räden har avbrutits.**
story-ending-deserted = 🏁 **{ CAP(THE($place)) } är äntligen av med { THE($trolls) }.**
story-ending-idle = 🏁 **{ CAP(THE($trolls)) } har fått nog och lunkar hem.**
story-ending-last_round = 🏁 **Tiden är ute, och { THE($trolls) } ger sig av med det de har.**
story-ending-courage_too_late = 🏁 **{ CAP(THE($trolls)) } klarar inte modslaget och flyr.**
story-ending-last_round_too_late = 🏁 **Tiden är ute.**
story-ending-dawn_too_late = 🌅 **Solen går upp, och { THE($trolls) } springer i skydd.**
story-ending-event = 🏁 **Räden är slut.**
story-ending-lesson = 🏁 **Lektionen är slut.**
story-ending-dawn = 🌅 **Solen går upp, och { THE($trolls) } springer i skydd med det de har.**

story-umpire-Shift = ⚖️ Spelledaren flyttar { $piece } till { $at }.
story-umpire-Add = ⚖️ Spelledaren ställer ut { $piece } på { $at }.
story-umpire-Remove = ⚖️ Spelledaren tar bort { $piece } från bordet.
story-umpire-SetWounds = ⚖️ Spelledaren bestämmer att { $piece } har { $wounds } sår.
story-umpire-AddPoints = ⚖️ Spelledaren ändrar poängen för { $piece } med { SIGNED($points) }.
story-umpire-Narrate = 📜 Spelledaren: { $note }
story-umpire-erased = (raderat)

why-title = **Alla slag och modifikationer**
why-page = -# Sida { $page } av { $pages }
why-nothing = Inga tärningar slogs.
why-marched = { $who }: en order från byn, i stället för ett slag.
why-entry = { $name } vill till { FORM($wanted, "side") } kanten och slår `{ $roll }`: { $edge }.
why-roll_off = Slag om vem som är först { $why }: { $throws }. Högst vinner, och vid lika slås det om.
why-enemy_off = Slag om vem { THE($gnomes) } väljer ut: { $throws }.
why-opening = { $name }: { $actions } { $actions ->
        [one] handling
       *[other] handlingar
    } utan slag, i första rundan.
why-grudge = Agg: en extra handling efter ett drag som inte gav något.
why-waits = { $name }: `{ $roll }` = { $total } för att vänta på fyllan. Det blev ingen tabbe.
why-dawn = Gryning: `{ $roll }`, och { $need } eller mer avslutar räden.
why-lost = Fler träffar gick igenom, { $why }.
why-gnomes = { $who }: `{ $roll }` + { $extra } för sällskap{ $uproar ->
        [0] { "" }
       *[other] { " " }+ { $uproar } för uppståndelsen
    } = { $total }, { $what } ({ $moves } steg).
why-command = { $name }: orderslag `{ $roll }` = { $total } mot { $command }, { $actions } { $actions ->
        [one] handling
       *[other] handlingar
    }.
why-initiative = { $name }: ett steg på eget initiativ, utan slag.
why-blunder = { $name }: orderslag `{ $roll }` = { $total }. En tabbe är { $limit } eller mer ({ $usual }, minus { $drunk } för supandet).
why-stagger = { $name }: tabbetabellen `{ $roll }`, { $go }, { $far }.
why-attack = { $who } → { $whom }: `{ $dice }` kräver { $need }+{ $why }: { $hits } { $hits ->
        [one] träff
       *[other] träffar
    }.
why-saves = Räddningsslag: `{ $dice }` kräver { $need }+: { $n } { $n ->
        [one] räddad
       *[other] räddade
    }. Sår som räknas: { $wounds }.
why-break = { $who }: moraltest `{ $roll }` − { $lost_by } för skillnaden i sår = { $total }, { $outcome }.
why-courage = Modslag: `{ $roll }` = { $total }. Det krävs { $command } eller lägre.
why-led = { $name }: `{ $roll }` = { $total } som andra bärare. Det slag som ger minst handlingar gäller.
why-event = Händelser: `{ $roll }`, vilket ger { $titles }.
why-no_event = ingenting
why-wander = { $label }: `{ $roll }`, { $direction }.
why-guards = { $name }: på vakt innan någon rör sig. I en order med fler moment tar det en av handlingarna.
why-forfeit = { $name }: −{ $points } för förlust mot någon på vakt.
why-betrayed = { $name }: bröt en pakt, så { $other } har från och med nu en tärning extra mot svikaren.
why-head_start = { $name }: { SIGNED($points) } för att ha lämnat bordet med byte i runda { $round }.
why-key = -# Varje sak som bärs kostar en anfallstärning.
why-again = -# ↻ är ett omslag. Det ges för en enda miss (specialregeln Tough Fighter) och ett enda missat räddningsslag (Stubborn).

why-modifier-charge = +{ $charge_bonus } stormning
why-modifier-winning = +{ $winning_bonus } vann förra omgången
why-modifier-shaken = −{ $shaken_penalty } omskakad
why-modifier-disordered = −{ $shaken_penalty } omtumlad
why-modifier-long = −1 långt håll
why-modifier-met = ingen stormningsbonus mot någon på vakt
why-modifier-guard = på vakt, så alla tärningar
why-modifier-wronged = en tärning extra för en bruten pakt

score-title = Ställning
score-carrying = bär { $loot }
score-carried_off = kom undan med { $loot }
score-wounds = { $n }/{ $most } sår
score-drunk = { $n } × { $drink }
score-shaken = omskakad, kan inte anfalla
score-disordered = omtumlad, står över ett drag
score-reeling = omtumlad, slåss sämre
score-fighting = i strid
score-guarding = på vakt
score-disguised = förklädd
score-left = har gått hem
score-fallen = har fallit
score-entering = kommer från { $edge }
score-worth = -# { $values }
score-boasts = -# Din första sup, din första stöld och din första seger över { A($gnome) } ger { $points } extrapoäng var.
score-boasts_gently = -# Din första sup och din första stöld ger { $points } extrapoäng var.
score-head_start = -# Lämnar du bordet med byte får du 1 poäng för varje runda som återstår, högst { $points }.
score-getaway = -# Varje sak som bärs ut från bordet ger { $points } extrapoäng.
score-value_gnome = { $bashed } { $gnome } { $points }
score-value_carried = bära { $kind } { $points }
score-value_shared = bära { $kind } { $points }, delat på två
score-value_drunk = dricka { $kind } { $points }
score-value_bashed = klubba { $kind } { $points }

status-heading = **{ $title }** · runda { $round } av { $rounds }
status-at = på { $at }
status-near = på { $at }, vid { THE($place) }
status-inside = på { $at }, { FORM($place, "ground") ->
        [open] på
       *[other] i
    } { THE($place) }
status-on = på { $at }, på { THE($place) }
status-troll = **{ $name }** { $where }{ $details }
status-you = Du är **{ $name }**.
status-order = Din order: **{ $order }**.
status-standing = Kvar av din förra order: **{ $order }**.
status-piece = { $label } { $far } { FORM($direction, "towards") }
status-kind = **{ $kind }**: { $pieces }
status-none = inga kvar
status-more = och { $n } till
status-places = **Landmärken**: { $places }
status-group = { $n } { $gnomes } vid { $label }
status-alone = { $gnome } { $label }
status-nearest = Närmast { $name }: { $pieces }.
status-here = { $label } precis här
status-way_out = Närmaste utväg är { FORM($edge, "side") } kanten, { $far } bort.
status-fights = { $name } slåss mot { $foes }.
status-mob = { $foes } ({ $way }) kan anfalla { $name }.
status-thieves = { $thieves } kan råna { $name } det här draget.
status-safe = Varken ett anfall från { THE($gnomes) } eller en stöld hotar { $name } här.
status-from_you = -# Avstånden är fågelvägen från { $name }. Platser anges i tum österut och norrut.

preview-given = 📝 Order till **{ $name }**: **{ $order }**.
preview-carried_out = 📝 Din order var: **{ $order }**.
preview-would = 👀 Ordern till **{ $name }** skulle bli: **{ $order }**. Det här är bara en förhandstitt.
preview-changeable = -# Du kan ändra den tills draget spelas.
preview-resolved = -# Därmed hade alla gett sina order.
preview-needs = Kräver { preview-actions }: **{ $chance }** chans att bli klar det här draget.
preview-too_far = Kräver { preview-actions } och hinns inte med det här draget. Resten följer med till nästa.
preview-very_far = Det tar många drag. Resten följer med till nästa drag.
preview-actions = { $n } { $n ->
        [one] handling
       *[other] handlingar
    }
preview-odds = 🎲 { $parts } · { $blunder } { $chance }
preview-no_roll = 🎲 Inget slag behövs: du har { preview-actions }.
preview-grudge = -# Ditt förra drag gav ingenting, så ditt agg ger en extra handling på det här slaget.
preview-fight = ⚔️ Mot { $enemies ->
        [0] { $name }
        [one] { A($gnome) }
       *[other] { $enemies } { $gnomes }
    }: vinst **{ $win }**, oavgjort { $draw }, förlust { $lose }. Räkna med att ge { FIXED($dealt, 1) } sår och få { FIXED($taken, 1) }. Risk att falla: { $falls }.
preview-if_guarding = 🛡️ Om { $name } står på vakt: vinst **{ $win }**, oavgjort { $draw }, förlust { $lose }. Att förlora mot någon på vakt kostar { points }.
preview-if_lowered = 🛡️ { $name } står på vakt, och att förlora då kostar { points }. Om { $name } agerar först och inte vaktar igen: vinst **{ $win }**, oavgjort { $draw }, förlust { $lose }.
preview-is_guarding = 🛡️ { $name } står på vakt, och att förlora då kostar { points }.
preview-guard_first = 🛡️ Du står på vakt innan någon rör sig, och tills du agerar nästa gång. Det tar en av dina handlingar.
preview-guard_alone = 🛡️ Du står på vakt innan någon rör sig, och tills du agerar nästa gång.
preview-guard_against = 🛡️ Om { $name } når dig vinner { $name } i **{ $win }** av fallen och förlorar i { $lose }. Om du inte stod på vakt skulle { $name } vinna i { $open }.
preview-guard_idle = 🛡️ Ingen rival kan komma åt att råna dig det här draget.
preview-thief = ⚠️ { $name } kan hinna upp dig och vinner då i { $win } av fallen. Står du på vakt blir det { $guarded }.
preview-bash = ⚔️ Chans att träffa när du är framme: **{ $chance }**.
preview-skipped = ⚠️ Kan inte utföra ”{ $step }”: { $why }.
preview-slowed = ⚠️ Svår terräng på vägen tillåter bara ett steg per drag.
preview-mob = ⚠️ Du kan hamna inom räckhåll för en stor grupp ({ $labels }), som anfaller i { $chance } av fallen.
preview-laden = ⚠️ Varje sak du bär kostar en anfallstärning, och vid en tabbe tappar du allt.
preview-leaving = ⚠️ Den som lämnar bordet kan inte komma tillbaka.
preview-tipsy = ⚠️ Varje sup ökar risken för tabbar resten av räden.
preview-tipsy_wait = ⚠️ Efter så mycket { $drink } gör du en tabbe i { $chance } av fallen, även om du bara väntar.
preview-cancelled = Din order är återtagen. Bordet väntar på en ny.
preview-placed = **{ $name }** står på bordet, på { $at }.
preview-label = { $order } · { preview-actions } · { $chance }
preview-label_far = { $order } · { preview-actions } · inte det här draget
preview-label_long = { $order } · många drag
preview-label_free = { $order } · inget slag
preview-stop = { preview-actions } · { $chance }

offer-gain = { SIGNED($points) } ({ $chance })
offer-certain = { SIGNED($points) } nu
offer-win = vinst { $chance }
offer-later = { SIGNED($points) } senare
offer-far = mer än ett drag
offer-too_late = hinns inte med
offer-shared = { SIGNED($points) } med en vän
offer-blunder = { $blunder } { $chance }
offer-then = …sedan { $order }
offer-first_and_last = { $first } … sedan { $last }
offer-contested = 🏃 { $names } kan hinna först till { $piece }. Då siktar du på nästa.
offer-last = ⚠️ { $names } kan hinna först till { $piece }.
offer-mob = ⚠️ { $foes } kan anfalla dig på vägen.
offer-may_fall_here = ⚠️ I den här striden är risken att falla { $chance }.
offer-may_fall = ⚠️ Med ”{ $order }” är risken att falla { $chance }.
offer-empty_handed = ⚠️ Du skulle gå med tomma händer, och det finns ingen väg tillbaka.
offer-one_try = ⚠️ Går du nu är ditt enda försök slut, med rundor kvar att spela.
offer-left_behind = ⚠️ Du har en hand ledig och skulle lämna kvar { $pieces } alldeles intill.
offer-sure = Ordern till **{ $name }** skulle bli: **{ $order }**. Är du säker?
offer-yes = Gå ändå
offer-back = Tillbaka
offer-and_then = Och sedan…
offer-draft = Hittills: **{ $order }**. Ingen order ges förrän du trycker på en knapp.

offer-kind-safe = 🟢 **Tryggt:** { $order }. { $risk }
offer-kind-timid = ⚪ **Tryggt:** { $order }. { $risk }
offer-kind-greedy = 🔵 **Girigt:** { $order }. { $risk }
offer-kind-mean = 🔴 **Elakt:** { $order }. { $risk }

offer-risk-guarded = Om { $name } står på vakt vinner du striden i { $win } av fallen och förlorar den i { $lose }, vilket kostar { points }.
offer-risk-brawl = Risk att förlora striden: { $lose }.
offer-risk-fight = Risk att förlora striden: { $lose }. Risk att falla: { $falls }.
offer-risk-drink = Din risk för tabbar stiger för gott från { $now } till { $then }.
offer-risk-guard = Det tar en handling, även om ingen anfaller.
offer-risk-guard_alone = Du kommer ingenstans, även om ingen anfaller.
offer-risk-thief = { $name } kan hinna upp dig och råna dig.
offer-risk-race = { $names } kan hinna före.
offer-risk-final = De som stannar kan fortfarande gå om dig i poäng.
offer-risk-blunder = Vid en tabbe ({ $chance }) tappar du allt du bär.
offer-risk-time = Det tar tid som dina rivaler kan utnyttja.

panel-ask =
    Vad gör { $troll }?
    -# Varje förslag visar sina poäng, och chansen att få dem det här draget.
panel-ask_fighting = { $troll } är i strid, och den fortsätter av sig själv. Släpp något för att slå hårdare, eller slåss vidare.
panel-no_order = { $troll } kan inte ta någon order det här draget.
panel-final = -# Alla andra har gett order, så draget spelas när du trycker.
panel-place = **{ $name }** kommer in från **{ $edge }**. Var längs den kanten?
panel-verbs = Något annat…
panel-targets = { $verb }…
panel-no_targets = **{ $verb }** går inte just nu. Välj något annat.
panel-form = Ge en order
panel-box = Vad gör du?
panel-example = gå norrut, sedan ta närmaste byte
panel-along = Vid { $along }″
panel-anywhere = Var som helst

panel-verb-go = Gå till
panel-verb-attack = Anfall
panel-verb-grab = Ta
panel-verb-drink = Drick
panel-verb-drop = Släpp
panel-verb-give = Ge till
panel-verb-help = Hjälp
panel-verb-steal = Stjäl från
panel-verb-climb = Klättra
panel-verb-leave = Lämna bordet
panel-verb-rally = Vila
panel-verb-guard = Vakta
panel-verb-wait = Vänta

button-order = Ge order
button-place = Inta min plats
button-change = Ändra order
button-cancel = Ångra order
button-route = Visa vägen
button-confirm = Ge den här ordern
button-carry_on = Fortsätt: { LOW($order) }
button-fight_on = Slåss vidare
button-words = Säg det med ord
button-why = Varför?
button-zoom = Zooma till mig
button-whole = Hela bordet
button-more = Mer
button-report = Efter räden
button-topics = Andra regler…
button-instead = Använd knapparna
button-now = Öppna det här draget
button-earlier = ◀ Tidigare
button-later = Senare ▶

book-row = **{ $totals }** { $what }
book-or_less = { $n } eller lägre
book-or_more = { $n } eller mer
book-span = { $low }–{ $high }
book-no_action = ingen handling
book-blunder = en tabbe
book-moves = { $what } ({ $moves ->
        [d3] ett till tre steg
       *[other] { $moves } steg
    })
book-bashing = Anfaller du { $loot } på marken räcker en träff för att förstöra bytet.
book-drinking = Att dricka { $loot } som du bär eller rör vid kostar en handling och avslutar ditt drag. Det ger { points }, som inte kan förloras.
book-dry = Det finns inget att dricka på det här bordet.
book-rerolls = Du slår om en miss och ett missat räddningsslag.
book-last_round = efter runda { $last }
book-dawn = i gryningen, efter runda { $first } till { $last }
book-obstacle = **Staket och låga murar** kostar en handling att klättra över{ book-here }.
book-area = **Svår terräng** tillåter bara ett steg per drag, och den som redan har gått stannar vid kanten{ book-here }.
book-blocked = **Hus, höga murar och vatten** spärrar vägen{ book-here }.
book-crossing = **Broar och portar** är öppen mark{ book-here }.
book-see_table = Det här bordet har egna regler: läs om dem via menyn nedan.
book-counts = Byte räknas om du har det vid slutet eller har burit det ut från bordet. Till dess räknas det som ”i handen” och kan gå förlorat.
book-here = { $count ->
        [0] { "" }
       *[other] { " " }(här: { $places })
    }
book-breaks_if_shaken = knäcks om den är omskakad, annars drivs den tillbaka och tumlas om

lobby-title = { $title }: en räd
lobby-in_turn = Spelas i strikt turordning.
lobby-returns = Fallna spelare får komma tillbaka.
lobby-house = Husregler: { $rules }.
lobby-initiative = steg på eget initiativ
lobby-stones = { THE($gnomes) } kastar sten
lobby-wandering = lösa djur strövar
lobby-blunder_off = tabbar kan leda över kanten

lobby-classic = **Klassiska regler**, i { $last } { $last ->
        [one] runda
       *[other] rundor
    }.
lobby-brisk = **Raska regler**, i { $first } till { $last } rundor.
lobby-brisk_fixed = **Raska regler**, i { $last } { $last ->
        [one] runda
       *[other] rundor
    }.
lobby-about_classic = **Klassiska regler** är upphovsmannens egna. De raska passar ett spel med ett eller två drag om dagen.
lobby-about_brisk = **Raska regler**: det händer mer i varje drag, du kan stå på vakt och sluta pakter, och gryningen avslutar räden.
lobby-values = -# Poäng: { $values }
lobby-boasts = varje skryt { $points }
lobby-head_start = tidig sorti upp till { $points }
lobby-getaway = varje bortburen sak { $points } extra
lobby-placed_for = Placeras automatiskt: { $names }.
lobby-to_brisk = Använd raska regler (rekommenderas)
lobby-to_classic = Använd klassiska regler
lobby-place_me = Placera mig automatiskt
lobby-place_myself = Låt mig välja plats
lobby-will_place = Du ställs på din kant närmast bytet, utan att det tar ett drag.
lobby-will_choose = Du väljer din plats själv.
lobby-rules_set = Räden spelas med de { $rules ->
        [brisk] raska
       *[classic] klassiska
    } reglerna.

asked-because = Du tillfrågas eftersom { $why }.
asked-going = -# ⏩ Fortsätter med förra ordern och får ändra den: { $names }
asked-reasons = -# Tillfrågas igen: { $reasons }
asked-reason = { $name }, eftersom { $why }
asked-finished = förra ordern är utförd
asked-target = ett mål är borta
asked-blunder = det blev en tabbe
asked-wound = det blev ett sår
asked-fight = det blev strid
asked-mob = en hop nu är inom räckhåll
asked-rival = { $other } nu är inom räckhåll
asked-courage = ett modslag väntar
asked-dawn = gryningen närmar sig
asked-last_round = det här är sista rundan
asked-alarm = larmet har gått
asked-event = något är på väg att hända
asked-pact = förra ordern skulle bryta en pakt
asked-guard = en tjuv är nära, och vakthållningen bara varar ett drag
asked-run_on = två rundor har gått
asked-on = Fråga mig varje drag
asked-off = Fortsätt utan att fråga
asked-turned_on = Från nästa drag tillfrågas du inte så länge din order gäller, om inget händer.
asked-turned_off = Du tillfrågas i varje drag.

report-title = Efter räden
report-wins = 🏆 **{ $names }** vinner på { points }.
report-all_quit = Alla lämnade spelet, så ingen vinner.
report-left_first = 🏆 **{ $names }** vinner på { points }, genom att ha lämnat bordet först.
report-fitter = 🏆 **{ $names }** vinner på { points }, tack vare färre sår.
report-share = 🏆 **{ $names }** delar segern på { points }.
report-high_points = **Höjdpunkter**
report-moment = Runda { $round }: { $what }
report-rout = { $name } fällde { $n } { $gnomes } på en gång.
report-theft = { $name } rånade { $other } på { $target }.
report-betrayal = { $name } bröt en pakt med { $other }.
report-fall = { $name } föll.
report-fall_laden = { $name } föll och förlorade { $target }.
report-grab = { $name } tog { $target }.
report-drink = { $name } drack { $target }.
report-gift = { $name } gav { $target } till { $other }.
report-drop = { $name } släppte { $target }.
report-stranded = { $name } var för sent ute och förlorade { $target }.
report-craving = { $name } stillade ett hemligt begär och fick { points }.
report-lift = { $name } och { $other } lyfte { $target }.
report-alarm = { $name } fick larmet att gå.
report-escape = { $name } kom undan med { $target }.
report-fumble = { $name } gjorde en tabbe och tappade { $target }.
report-first_grab = { $name } var först vid bytet och tog { $target }.
report-awards = **Utmärkelser**
report-drunk = 🍺 Törstigast: **{ $name }**, med { $n } × { $drink }
report-lucky = 🍀 Mest tur: **{ $name }**, med orderslag på { FIXED($mean, 1) } i snitt (7 är normalt, och lågt är bra)
report-brave = 🎖️ Tapprast bland { THE($gnomes) }: **{ $label }**, med { $rounds } { $rounds ->
        [one] omgång
       *[other] omgångar
    } i strid

lesson-move = **Lektion 1 av 5: byte.** Flest poäng vinner. Alla { $trolls } ger hemliga order samtidigt. En handling är att gå ett steg på { $move }″ eller att ta något, och du börjar med { $brisk-opening }. Tryck på den gröna knappen för att fylla händerna.
lesson-pact = **Lektion 2 av 5: pakter.** { $other } kan råna dig, men erbjuder vapenvila. Den som bryter en pakt hängs ut och får slåss i underläge. Godta vapenvilan.
lesson-drink = **Lektion 3 av 5: låga slag är bra.** Nu avgör två tärningar hur många handlingar du får: { $command_table }. Vid en tabbe tappar du allt. En sup ger säkra poäng, men ökar risken för tabbar. Ta dig en.
lesson-guard = **Lektion 4 av 5: att stå på vakt.** { $other } sneglar på ditt byte, vapenvila eller ej. En tjuv som vinner striden tar en sak. På vakt slåss du med full styrka, och en tjuv som förlorar betalar { $brisk-forfeit } poäng.
lesson-leave = **Lektion 5 av 5: gryningen.** Räden tar slut { $time_up }, och { THE($gnomes) } samlas i hopar långt innan dess. Det du bär ut från bordet är i säkerhet. Ge dig av.
lesson-fumbled = **Skyll på { THE($drink) }.** Vid en tabbe tappar du allt. Din order börjar nu med att plocka upp det.
lesson-gather = **Bytet ligger kvar.** Plocka upp det.
lesson-fight = **En strid fortsätter av sig själv.** Varje sak du bär kostar dig en tärning.
lesson-classic = **Den här lektionen började med klassiska regler.** Spela klart, eller tryck på **Avsluta** och använd `/raid tutorial` för att få den nya.
lesson-done = **Nu kan du hela spelet.** Varje bord har sina egna poäng, och i en riktig räd är tärningarna inte lika snälla.
lesson-rolled = 🎲 Du slog { $roll } = **{ $total }**: { $actions }.
lesson-real = Räd mot datorn
lesson-table = Öppna ett bord här

game-title = Tomtar och Troll
game-short = Räd
game-tags = räd, räder, tomtar och troll, troll
game-about = **Tomtar och Troll**: troll plundrar en by på grisar och öl, med vänner eller mot datorn.
game-learn = Räden lär du dig genom att spela en, på fem minuter och i enrum.

game-seasons-raid = Räder
game-seasons-saga =
    En saga
    Räder där varje troll behåller sin skatt, sina förmågor och sina ärr
game-terms-tables =
    Bord
    Omgångarna använder dem i tur och ordning. Väljs inget blir det de fem första.
game-terms-goal = Mål
game-terms-cravings = Begär
game-tables-village-feast = Byfesten
game-tables-troy-gates = Trojas portar
game-tables-lindisfarne-tide = Lindisfarne och tidvattnet
game-tables-jerusalem-night = Jerusalem om natten
game-tables-village = Tomtebyn
game-tables-town = Tomtestaden
game-tables-lindisfarne = Lindisfarne
game-tables-troy = Troja
game-tables-jerusalem = Jerusalem
game-goal-own = Var och en för sig
game-goal-teams = Lag om två
game-goal-clan = Klanen, tillsammans
game-cravings-off = Inga begär
game-cravings-on = Ett hemligt begär för varje troll

game-daily-name = räd
game-daily-about = **Räd:** ett troll, sex rundor och sex slag som du ser i förväg.
game-daily-play = Spela räden
game-daily-past = Den bästa räden
game-daily-choose = Se en spelares räd
