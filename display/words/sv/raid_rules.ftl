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
    { CAP(THE($gnomes)) } rör sig av sig själva. En och en är de skygga, men de flockas, och en hop kan fälla dig.
    { $see_table }
    -# Spelet kommer från bloggen Kampgruppe Engel (2013), och bygger på Rick Priestleys Hail Caesar.

table-title = { $title }: egna regler
table-keywords = bord scenario händelse händelser larm sover sömn tidvatten utväg förstärkningar dimma special
table-text = { $own_rules }

orders-title = Order och orderslaget
orders-keywords = order handlingar slag tärningar drag stående fortsätt ångra hemlig
orders-text =
    Order är hemliga, och utförs samtidigt när alla har kommit in. Slå 2T6: { $command_table }.
    Att gå dit är underförstått: `ta { $label }` räcker. Ett steg som har blivit omöjligt hoppas över. Det som är kvar av en order gäller nästa drag, och du får ändra eller ångra det. Att vänta kräver inget slag förrän du har fått i dig { $tipsy } { $tipsy ->
        [one] dryck
       *[other] drycker
    }.

brisk-title = Raska regler
brisk-keywords = gryning sol soluppgång agg uppståndelse snabb rask lika klassisk skryt försprång
brisk-text =
    De gäller bara om lobbyn sa det. Ingen placeras för hand, och första rundan ger { $brisk-opening } { $brisk-opening ->
        [one] handling
       *[other] handlingar
    } utan slag. Ordervärdet är { $brisk-eager } högre, och ett kliv på { $brisk-free_step }″ innan du tar eller dricker något är gratis.
    {""}**Agg:** efter ett drag som inte ger något får du { $brisk-grudge } { $brisk-grudge ->
        [one] handling
       *[other] handlingar
    } extra på nästa slag.
    {""}**Uppståndelse:** när byte väl har tagits lägger { THE($gnomes) } { $brisk-uproar } till sina slag.
    {""}**Gryningen** kan avsluta räden efter runda { $brisk-dawn_after }, och gör det efter runda { $last_brisk }.
    { $bonuses }
    Vid lika poäng vinner den som gick först, och därefter den som har färre sår.

going-title = Att fortsätta
going-keywords = fortsätt fortsätta tillfrågas överhoppad automatiskt stående
going-text =
    Om du fortsätter tillfrågas du inte så länge din order gäller. Du tillfrågas igen när den är utförd eller målet är borta, efter en tabbe, ett sår eller en strid, när en hop eller en rival kommer inom räckhåll, och när slutet närmar sig. Du kan ändå ändra ordern när ett drag är öppet.
    Det är påslaget i en rask räd och avslaget i en klassisk. Knappen på din orderpanel ändrar det, för alla dina räder.

moving-title = Förflyttning
moving-keywords = gå flytta steg springa väg avstånd tum kontakt bas
moving-text =
    Varje handling flyttar dig ett steg på { $move }″, längs den väg som kräver minst handlingar. Avstånd mäts från baskant till baskant, och en glipa på 0,1″ eller mindre är kontakt.
    Du går igenom { $trolls } men inte igenom { $gnomes }. Att springa förbi startar ingen strid. Löst byte hindrar ingen.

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
    }, och varje sak kostar dig en tärning i strid. Att släppa är gratis, även i strid. Vid en tabbe eller ett fall tappar du allt. { $bashing }

beer-title = Att dricka
beer-keywords = dricka dryck full öl berusad
beer-text =
    { $drinking }
    Varje dryck sänker gränsen för tabbar med ett, för gott: risken blir { $blunders }. Efter { $tipsy } kan du göra en tabbe bara genom att vänta.

blunders-title = Tabbar
blunders-keywords = tabbe vingla fumla tappa
blunders-text =
    Ett orderslag på { $numbers-blunder } eller mer, minus ett för varje dryck, är en tabbe. Du tappar allt och slår en T6: { $blunder_table }.
    Du går rakt på, genom { $trolls } och över staket, tills en mur, vatten, kanten eller { THE($gnomes) } stoppar dig. Stöter du på någon av dem blir det strid. Din order börjar sedan med att plocka upp det du tappade.

gnomes-title = { CAP(THE($gnomes)) }
gnomes-keywords = grupp hop vän fly aktiv tomte tomtar
gnomes-text =
    De som har kontakt är en grupp. En grupp, eller { A($gnome) } på egen hand inom { $alert }″ från dig, slår en T6 och lägger till ett för varje extra medlem: { $gnome_table }. Deras steg är { $gnome_move }″.
    Ju större grupp, desto troligare är det alltså att den anfaller.

fighting-title = Strid
fighting-keywords = anfall anfalla storma strid slåss träff räddningsslag stöd klubba
fighting-text =
    Fiender i kontakt slåss i båda sidors drag. Du slår { $profile-clash } tärningar i första omgången och { $profile-sustain } därefter, minus en för varje sak du bär. Varje { $gnome } som rör vid dig slår också, liksom var och en som rör vid någon av dem.
    Tärningar träffar på { $numbers-hit }+: lättare om du stormar eller vann förra omgången, svårare om du är omskakad eller omtumlad. Du räddar en träff på { $profile-save }+, och { THE($gnomes) } på { $gnome_save }+. { $rerolls }
    I strid tar du inga order, men får släppa saker.

breaking-title = Moraltest
breaking-keywords = moral test moraltest vika reträtt omtumlad förlora knäckt
breaking-text =
    Sidan som gav färre sår slår 2T6 minus skillnaden: { $break_table }.
    Omtumlad betyder ingen order nästa drag, och −1 att träffa. Knäckta { $gnomes } springer bort och ger inga poäng. { CAP(A($troll)) } som knäcks faller.

wounds-title = Sår och vila
wounds-keywords = omskakad uthållighet falla död vila läka sår
wounds-text =
    Vid { $profile-stamina } sår är du **omskakad**: −1 att träffa, du kan inte börja en strid, och du testar även vid oavgjort. Vid { $deadly } faller du direkt. Sår över { $profile-stamina } glöms efter testet.
    `vila` tar hela draget och tar vid varje lyckat slag bort ett sår, men aldrig det sista. Om du faller behåller du de säkra poängen.

stealing-title = Att råna andra { $trolls }
stealing-keywords = stjäla råna rival först lika troll
stealing-text =
    Du får anfalla andra { $trolls }, eller stjäla: en omgång strid, och en tjuv som vinner tar en sak. Att såra dem ger inga poäng.
    De som siktar på samma sak, eller på varandra, slår en T6 om vem som agerar först. Den som hinns upp innan dess förlorar sin tur.

guarding-title = Att stå på vakt
guarding-keywords = vakt vakta försvara skydda sköld böter
guarding-text =
    I en rask räd ställer en order med `vakta` dig på vakt innan någon rör sig, och tills du agerar nästa gång. Ensam kräver den inget slag. Med andra steg, som i `vakta, sedan lämna bordet`, tar den en av handlingarna.
    En rival som då anfaller dig får ingen stormningsbonus, och du slåss med alla dina tärningar, vad du än bär. Du behåller din tur, och en anfallare som förlorar betalar { $brisk-forfeit } poäng.
    Det hjälper inte mot { $gnomes }, eller när ingen kommer.

pacts-title = Pakter
pacts-keywords = pakt vapenvila erbjuda dela avtal svika svek allians fred löfte
pacts-text =
    I en rask räd kan du erbjuda en rival en pakt, från **Något annat…** eller med ord: `erbjud vapenvila till` och ett namn. Alla ser det, ett tryck godtar det, och det förfaller när draget spelas.
    {""}**En vapenvila** varar i { $brisk-truce } { $brisk-truce ->
        [one] runda
       *[other] rundor
    }, den här inräknad. **Att dela** låter er två lyfta tungt byte tillsammans, för hälften var, och gäller till slutet.
    Att anfalla eller råna den andre bryter båda sorterna. Det står i inlägget, den svikne har en tärning extra mot dig resten av räden, och `/stats` minns. Poäng kan inte erbjudas.

together-title = Gåvor, hjälp, lag och klanen
together-keywords = ge gåva hjälp vän lag lagkamrat klan hövding mål oxe tungt samarbeta
together-text =
    `ge` räcker över en sak till någon med en hand ledig, för en handling. `hjälp` anfaller den som en vän slåss mot.
    {""}**Lag:** lagkamrater lägger ihop sina poäng, och den som saknar lagkamrat räknas dubbelt. **Klanen:** alla måste ta hem ett mål tillsammans. Lyckas det blir den bästa hövding, annars vinner ingen.
    {""}**Tungt byte**, som en oxe, kräver två vänner med tomma händer, eller två rivaler med en pakt, som båda tar det. De följer sedan en enda order och det sämre av sina slag, tappar bytet om någon gör en tabbe, och delar på poängen.

cravings-title = Begär
cravings-keywords = begär hemligt mål dolt
cravings-text = Om lobbyn säger det får du i hemlighet två begär, och behåller ett med en knapp på din orderpanel. Det visas i slutet, och ger poäng om det är uppfyllt. Ingen annan kan se det innan dess, inte ens datorn.

points-title = Poäng
points-keywords = poäng ställning vinna värd värde säkra
points-text =
    {""}**Poäng:** { $points }.
    { $own_bonuses }
    { $counts }

ending-title = Att gå hem, och slutet
ending-keywords = lämna utväg fly mod slut sista runda vänta
ending-text =
    `lämna bordet` går ut över { $exits ->
        [4] närmaste kant
       *[other] { $exit }
    } med ditt byte, för gott.
    Räden tar slut { $time_up }, när inga { $trolls } står på bordet, när alla väntar { $numbers-idle_rounds } { $numbers-idle_rounds ->
        [one] runda
       *[other] rundor
    } i rad, eller när värden avslutar den.
    När en av { $numbers-courage_share } har fallit slås också ett **modslag** varje runda, och mer än { $profile-command } på 2T6 avslutar räden.

deadlines-title = Tidsgränser och ersättare
deadlines-keywords = tidsgräns tid sen borta frånvarande påminnelse ersättare paus
deadlines-text = När tiden går ut följer din pjäs det som är kvar av ordern, eller annars en försiktig ersättare. Efter två missade drag slutar bordet vänta, tills du ger en order igen. `/notify` ställer in påminnelser, tysta timmar och dagar borta.

house-title = Husregler
house-keywords = initiativ stenar skjuta kasta ströva variant tillval
house-text = Alla är avslagna om inte lobbyn säger annat. **Initiativ:** inom { $numbers-initiative_range }″ från { THE($gnomes) } kräver en order på ett enda steg inget slag. **Stenar:** lediga { $gnomes } kastar på närmaste { $troll }, på 4+ inom 6″ och 5+ inom 12″, vilket kan skaka om men inte fälla. **Strövande:** lösa djur travar { $numbers-wander }″ de flesta drag. **Tabbe av bordet:** en tabbe kan föra dig av bordet.

unsought = en ett den det och jag att är
