overview-title = Tomtar och Troll på en minut
overview-keywords = grunder start hjälp hur spela sammanfattning
overview-text =
    Du styr { A($troll) } som plundrar { THE($place) }. Varje runda säger du vad som ska göras. Två tärningar avgör hur mycket som blir gjort, och **lågt är bra**: upp till tre handlingar, eller en tabbe.
    En handling är att gå ett steg på { $move }″, klättra, ta något eller dricka. Du har { $hands } { $hands ->
        [one] hand
       *[other] händer
    }.
    {""}**Poäng:** { $points }.
    { $own_bonuses }
    { CAP(THE($gnomes)) } rör sig av sig själva. { $temper ->
        [peaceful] De börjar aldrig en strid.
        [bold] En hop kan fälla dig.
       *[timid] Ensamma är de skygga, men de flockas, och en hop kan fälla dig.
    }
    { $see_table }
    -# Spelet kommer från bloggen Kampgruppe Engel (2013) och bygger på Rick Priestleys Hail Caesar.

table-title = { $title }: egna regler
table-keywords = bord scenario händelse händelser larm sover sömn tidvatten utväg förstärkningar dimma special
table-text = { $own_rules }

orders-title = Order och orderslaget
orders-keywords = order handlingar slag tärningar drag stående fortsätt ångra hemlig
orders-text =
    Order är hemliga och utförs samtidigt när alla har gett sina. Slå 2T6: { $command_table }.
    Du går automatiskt fram till målet: `ta { $label }` räcker. Ett moment som har blivit omöjligt hoppas över. Det som är kvar av en order gäller nästa drag, och du får ändra eller ångra det. Att vänta kräver inget slag förrän du har fått i dig { $tipsy } { $tipsy ->
        [one] sup
       *[other] supar
    }.

brisk-title = Raska regler
brisk-keywords = gryning sol soluppgång agg uppståndelse snabb rask lika klassisk skryt försprång
brisk-text =
    Raska regler gäller bara om det står i lobbyn. Ingen placeras för hand, och första rundan ger { $brisk-opening } { $brisk-opening ->
        [one] handling
       *[other] handlingar
    } utan slag. Ordervärdet är { $brisk-eager } högre, och ett kliv på { $brisk-free_step }″ innan du tar eller dricker något är gratis.
    {""}**Agg:** efter ett drag som inte ger något får du { $brisk-grudge } { $brisk-grudge ->
        [one] handling
       *[other] handlingar
    } extra på nästa slag.
    {""}**Uppståndelse:** när byte väl har tagits får { THE($gnomes) } +{ $brisk-uproar } på sina slag.
    {""}**Gryningen** kan avsluta räden efter runda { $brisk-dawn_after } och gör det senast efter runda { $last_brisk }.
    { $bonuses }
    Vid lika poäng vinner den som lämnade bordet först, och därefter den som har färre sår.

going-title = Att fortsätta
going-keywords = fortsätt fortsätta tillfrågas överhoppad automatiskt stående
going-text =
    Med **Fortsätt utan att fråga** tillfrågas du inte så länge din order gäller. Du tillfrågas igen när den är utförd eller målet är borta, efter en tabbe, ett sår eller en strid, när en hop eller en rival kommer inom räckhåll, och när slutet närmar sig. Du kan ändå ändra ordern när ett drag är öppet.
    Det är påslaget i en rask räd och avstängt i en klassisk. Knappen på din orderpanel ändrar det, för alla dina räder.

moving-title = Förflyttning
moving-keywords = gå flytta steg springa väg avstånd tum kontakt bas
moving-text =
    Varje handling flyttar dig ett steg på { $move }″, längs den väg som kräver minst handlingar. Avstånd mäts från baskant till baskant, och en glipa på 0,1″ eller mindre räknas som kontakt.
    Du kan gå rakt igenom { $trolls } men inte igenom { $gnomes }. Att springa förbi startar ingen strid. Löst byte hindrar ingen.

terrain-title = Terräng
terrain-keywords = staket klättra mur hinder buskar skog kärr område hus bäck vatten bro port
terrain-text =
    { $terrain }
    Ingen slåss eller tar något över ett staket eller en mur.

entering-title = Att komma in
entering-keywords = ingång kant placera uppställning början
entering-text = Ange kanten du vill ha och slå en T6: på 1–3 får du den, på 4 den till vänster, på 5 den motsatta och på 6 den till höger. Ställ dig sedan var som helst längs den. { CAP(THE($gnomes)) } flyttar först.

loot-title = Att ta och bära
loot-keywords = ta bära händer släppa plocka byte
loot-text =
    Bytet här är { $loot }. Att ta en sak du har kontakt med kostar en handling, och det som ligger under { A($troll) } når du genom att röra vid den pjäsen.
    Du bär högst { $hands } { $hands ->
        [one] sak
       *[other] saker
    }, och varje sak kostar dig en tärning i strid. Att släppa är gratis, även i strid. Om du gör en tabbe eller faller tappar du allt. { $bashing }

beer-title = Att dricka
beer-keywords = dricka dryck sup full öl berusad
beer-text =
    { $drinking }
    Varje sup sänker gränsen för tabbar med ett, för gott: risken blir { $blunders }. Från och med sup nummer { $tipsy } kan du göra en tabbe bara genom att vänta.

blunders-title = Tabbar
blunders-keywords = tabbe vingla fumla tappa
blunders-text =
    Ett orderslag på { $numbers-blunder } eller mer, minus ett för varje sup, är en tabbe. Du tappar allt och slår en T6: { $blunder_table }.
    Du går rakt på, genom { $trolls } och över staket, tills en mur, vatten, kanten eller { THE($gnomes) } stoppar dig. Stöter du ihop med { THE($gnomes) } blir det strid. Din order börjar sedan med att plocka upp det du tappade.

gnomes-title = { CAP(THE($gnomes)) }
gnomes-keywords = grupp hop vän fly aktiv tomte tomtar
gnomes-text =
    De som står i kontakt med varandra bildar en grupp. En grupp, eller { A($gnome) } som står ensam inom { $alert }″ från dig, slår en T6 och lägger till ett för varje extra medlem: { $gnome_table }. Deras steg är { $gnome_move }″.
    { $temper ->
        [peaceful] De börjar aldrig en strid.
       *[other] Ju större grupp, desto troligare är det alltså att den anfaller.
    }

fighting-title = Strid
fighting-keywords = anfall anfalla storma strid slåss träff räddningsslag stöd klubba
fighting-text =
    Fiender i kontakt slåss i båda sidors drag. Du slår { $profile-clash } tärningar i stridens första omgång och { $profile-sustain } därefter, minus en för varje sak du bär. Varje { $gnome } som rör vid dig slår också, liksom var och en som rör vid någon av dem.
    Tärningar träffar på { $numbers-hit }+: lättare om du stormar eller vann förra omgången, svårare om du är omskakad eller omtumlad. Du räddar en träff på { $profile-save }+, och { THE($gnomes) } på { $gnome_save }+. { $rerolls }
    I strid tar du inga order, men får släppa saker.

breaking-title = Moraltest
breaking-keywords = moral test moraltest vika reträtt omtumlad förlora knäckt
breaking-text =
    Sidan som gav färre sår slår 2T6 minus skillnaden: { $break_table }.
    Den som är omtumlad får ingen order nästa drag och har −1 på att träffa. Knäckta { $gnomes } springer bort och ger inga poäng. { CAP(A($troll)) } som knäcks faller.

wounds-title = Sår och vila
wounds-keywords = omskakad uthållighet falla död vila läka sår
wounds-text =
    Vid { $profile-stamina } sår är du **omskakad**: du har −1 på att träffa, kan inte börja en strid och måste göra moraltest även vid oavgjort. Vid { $deadly } faller du direkt. Sår över { $profile-stamina } stryks efter moraltestet.
    `vila` tar hela draget. Varje lyckat slag läker ett sår, men aldrig det sista. Om du faller behåller du de säkra poängen.

stealing-title = Att råna andra { $trolls }
stealing-keywords = stjäla råna rival först lika troll
stealing-text =
    Du får anfalla andra { $trolls }, eller stjäla: en omgång strid, och en tjuv som vinner tar en sak. Att såra dem ger inga poäng.
    De som siktar på samma sak, eller på varandra, slår en T6 om vem som agerar först. Den som hinns upp innan dess förlorar sin tur.

guarding-title = Att stå på vakt
guarding-keywords = vakt vakta försvara skydda sköld böter
guarding-text =
    I en rask räd kan du ge ordern `vakta`. Då står du på vakt redan innan någon rör sig, och tills du agerar nästa gång. För sig kräver ordern inget slag. Ihop med andra moment, som i `vakta, sedan lämna bordet`, tar den en av handlingarna.
    En rival som då anfaller dig får ingen stormningsbonus, och du slåss med alla dina tärningar, vad du än bär. Du behåller din tur, och en anfallare som förlorar betalar { $brisk-forfeit } poäng.
    Det hjälper inte mot { $gnomes }, och ger inget om ingen anfaller.

pacts-title = Pakter
pacts-keywords = pakt vapenvila erbjuda dela avtal svika svek allians fred löfte
pacts-text =
    I en rask räd kan du erbjuda en rival en pakt, från **Något annat…** eller med ord: `erbjud vapenvila till` och ett namn. Alla ser erbjudandet. Det godtas med ett tryck och förfaller när draget spelas.
    {""}**En vapenvila** varar i { $brisk-truce } { $brisk-truce ->
        [one] runda
       *[other] rundor
    }, den här inräknad. **En pakt om att dela** gör att ni två kan lyfta tungt byte tillsammans och få hälften var. Den gäller räden ut.
    Att anfalla eller råna den andra bryter pakten, oavsett sort. Det står i inlägget, den svikna har en tärning extra mot dig resten av räden, och `/stats` minns. Poäng kan inte erbjudas.

together-title = Gåvor, hjälp, lag och klanen
together-keywords = ge gåva hjälp vän lag lagkamrat klan hövding mål oxe tungt samarbeta
together-text =
    Med `ge` räcker du över en sak till någon med en hand ledig, för en handling. Med `hjälp` anfaller du den som en vän slåss mot.
    {""}**Lag:** lagkamrater lägger ihop sina poäng, och den som saknar lagkamrat räknas dubbelt. **Klanen:** alla måste nå ett poängmål tillsammans. Lyckas det utses den bästa till hövding, annars vinner ingen.
    {""}**Tungt byte**, som en oxe, kräver två vänner med tomma händer, eller två rivaler med en pakt, som båda tar det. De följer sedan en enda order och det sämre av sina slag, tappar bytet om någon gör en tabbe och delar på poängen.

cravings-title = Begär
cravings-keywords = begär hemligt mål dolt
cravings-text = Om det står i lobbyn får du i hemlighet två begär och behåller ett med en knapp på din orderpanel. Det visas i slutet och ger poäng om det är uppfyllt. Ingen annan kan se det innan dess, inte ens datorn.

points-title = Poäng
points-keywords = poäng ställning vinna värd värde säkra
points-text =
    {""}**Poäng:** { $points }.
    { $own_bonuses }
    { $counts }

ending-title = Att gå hem, och slutet
ending-keywords = lämna utväg fly mod slut sista runda vänta
ending-text =
    Med `lämna bordet` går du ut över { $exits ->
        [4] närmaste kant
       *[other] { $exit }
    } med ditt byte, för gott.
    Räden tar slut { $time_up }, när inga { $trolls } står på bordet, när alla väntar { $numbers-idle_rounds } { $numbers-idle_rounds ->
        [one] runda
       *[other] rundor
    } i rad, eller när värden avslutar den.
    När minst en av { $numbers-courage_share } har fallit slås också ett **modslag** varje runda, och mer än { $profile-command } på 2T6 avslutar räden.

deadlines-title = Tidsgränser och ersättare
deadlines-keywords = tidsgräns tid sen borta frånvarande påminnelse ersättare paus
deadlines-text = När tiden går ut följer din pjäs det som är kvar av ordern. Finns inget kvar tar en försiktig ersättare över. Efter två missade drag slutar bordet vänta, tills du ger en order igen. `/notify` ställer in påminnelser, tysta timmar och dagar borta.

house-title = Husregler
house-keywords = initiativ stenar skjuta kasta ströva variant tillval
house-text = Husreglerna gäller bara om de står i lobbyn. **Initiativ:** inom { $numbers-initiative_range }″ från { THE($gnomes) } kräver en order på ett enda steg inget slag. **Stenar:** lediga { $gnomes } kastar på närmaste { $troll }, på 4+ inom 6″ och 5+ inom 12″, vilket kan göra dig omskakad men inte fälla dig. **Strövande:** lösa djur travar { $numbers-wander }″ de flesta drag. **Över kanten:** en tabbe kan föra dig ut från bordet.

unsought = en ett den det och jag att är
