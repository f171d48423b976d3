lobby-line = ⚖️ Värden är spelledare. Spelet är orankat.
lobby-take = Bli spelledare
lobby-leave = Spela i stället för att leda
lobby-taken = Du är spelledare och har ingen pjäs. Spelarna kan fråga dig om vad som helst, du ser deras order, och spelet är orankat. När det har börjat finns allt du behöver i `/umpire desk`.
lobby-left = Du är inte längre spelledare och har en plats igen.

waiting-umpire = ⚖️ Draget väntar på spelledaren{ $until }
waiting-village = 📯 Draget väntar på byn{ $until }

call-umpire = ⚖️ { $who }: draget väntar på dig vid spelledarbordet{ $until }
call-village = 📯 { $who }: byn väntar på dina order{ $until }

button-ask = Fråga spelledaren
button-fallback = Ändra reservordern
button-withdraw = Dra tillbaka
button-desk = Spelledarbordet
button-village = Spela byn
button-works = Lyckas
button-roll = På { $need }+
button-fails = Misslyckas
button-own = Nytt domslut
button-mend = Rätta det nekade domslutet
button-hold = Håll inne draget
button-done = Klar
button-done_unanswered = Klar: resten får sin reservorder
button-gnomes = Ge byn order
button-refresh = Uppdatera
button-undo = Ta tillbaka ett drag
button-unrank = Spela orankat och öppna spelledarbordet
button-back = Tillbaka till spelledarbordet
button-hand_back = Lämna tillbaka byn
button-take_back = Ta tillbaka byn
button-which_question = Svara på en annan fråga
button-strike = Stryk ett domslut
button-which_group = Vilken grupp?
button-which_order = Vad gör den?
button-name = Ge byn till en medlem

ask-offer = ⚖️ Eller fråga spelledaren. Om inte ett domslut tar hela draget får { $name } ordern **{ $order }**.
ask-nearest = Det närmaste som reglerna tillåter:
ask-asked =
    ⚖️ Spelledaren har fått frågan: *”{ $question }”*
    Om inte ett domslut tar hela draget får { $name } ordern **{ $order }**. Domslutet kommer i dragets inlägg.
ask-waits = ⚖️ Din fråga väntar på spelledaren. Ger du en order blir den din reservorder.
ask-fallback = ⚖️ Din fråga väntar fortfarande, och det här är din reservorder. **Ångra order** drar tillbaka båda.

desk-title = Spelledarbordet · runda { $round }
desk-ranked = Vid spelledarbordet kan du döma i räden och ge { THE($gnomes) } order. Du får inte se någons hemligheter, och använder du det blir spelet orankat.
desk-questions = **Frågor**
desk-question = { $who }: *”{ $question }”*
desk-question_now = 👉 { $who }: *”{ $question }”*
desk-erased = (raderat)
desk-drafts = **Utkast till domslut**
desk-void = ⚠️ Bordet har ändrats, och några av effekterna går inte längre att utföra.
desk-orders = **Order hittills**
desk-gnomes = **{ CAP(THE($gnomes)) }**
desk-picture = -# Bilden visar dem, om alla slag lyckas.
desk-held = ⏸️ Draget väntar tills du trycker på **Klar**, som längst till <t:{ $until }:f>. Sedan spelas utkasten som de är.
desk-held_open = ⏸️ Draget väntar tills du trycker på **Klar**, som längst två dygn efter sista ordern. Sedan spelas utkasten som de är.
desk-free = ▶️ Draget spelas så snart alla har gett en order.
desk-played = Draget har spelats, och bordet ser resultatet i inlägget.

desk-troll-order = { $who }: { $order }
desk-troll-fallback = { $who } har som reserv: { $order }
desk-troll-given = { $who } har en order.
desk-troll-waiting = { $who } har ingen order än.
desk-troll-cannot = { $who } har inget att bestämma.

draft-on = { $who }: *”{ $question }”*
draft-works = **Det lyckas.**
draft-fails = **Det misslyckas.**
draft-roll = **Det lyckas på { $need }+.**
draft-if_works = Om det lyckas:
draft-if_fails = Om det misslyckas:
draft-option = Domslut { $number }

draft-usual_cost-works = Det tar hela draget.
draft-usual_cost-fails = Reservordern spelas.
draft-usual_cost-roll = Det tar hela draget, men bara om det lyckas.

form-title = Döm för { $name }
form-own = Ett eget domslut
form-question = Vad vill du pröva?
form-works =
    Vad händer?
    Med dina egna ord, till dragets inlägg
form-if_works =
    Vad händer om det lyckas?
    Med dina egna ord, till dragets inlägg
form-if_fails =
    Och om det misslyckas?
    Med dina egna ord, till dragets inlägg
form-picked =
    Effekter
    Kryssa i dem som ska gälla
form-typed =
    Andra effekter
    T.ex.: bränn skjulet; flytta P1 bredvid G3; annars såra Mama
form-cost = Vad kostar det?
form-need = Krävs det ett slag?
form-certain = Inget slag

form-costs-usual =
    Hela draget, om det lyckas
    Misslyckas det spelas reservordern
form-costs-0 =
    Ingenting
    Reservordern spelas också
form-costs-1 =
    En handling
    Reservordern får resten
form-costs-2 =
    Två handlingar
    Reservordern får resten
form-costs-9 = Hela draget, även om det misslyckas

suggest-burn = Bränn { THE($place) }
suggest-raze = Ta bort { THE($place) }
suggest-move_to = Flytta { $piece } till { THE($place) }
suggest-move_beside = Flytta { $piece } bredvid { $other }
suggest-give = Ge { $piece } till { $other }
suggest-remove = Ta bort { $piece }
suggest-daze_all = Tumla om { $labels }
suggest-remove_all = Ta bort { $labels }
suggest-wound = Såra { $piece }
suggest-daze = Tumla om { $piece }
suggest-disguise = Förklä { $piece }
suggest-points = Ge { $piece } 2 poäng
suggest-penalty = Ge { $piece } -2 poäng
suggest-else_wound = Om det misslyckas: såra { $piece }
suggest-else_daze = Om det misslyckas: tumla om { $piece }

village-title = Byn · runda { $round }
village-about = Order är hemliga och följs när { THE($trolls) } har flyttat. En grupp utan order slår som vanligt, och en som då är i strid slåss vidare.
village-group = { $group }, { $far } från { $name }
village-more = -# Grupper längre bort: { $n }.
village-none = Inga { $gnomes } kan få order den här rundan.
village-waits = ⏸️ Draget väntar tills du trycker på **Klar**.
village-played = Byn har en spelare.
village-handed_back = Byn följer sina slag igen.
village-roll = Slå som vanligt

muster-enemy = Anfall { $name }
muster-stand = Stå stilla
muster-away = Fly
muster-friend = Sök upp närmaste vän
muster-place = Gå till { THE($terrain) }

marched-enemy = 📯 Byn skickar { $group } efter { $name }.
marched-stand = 📯 Byn säger åt { $group } att stå stilla.
marched-away = 📯 Byn säger åt { $group } att fly.
marched-friend = 📯 Byn säger åt { $group } att söka upp en vän.
marched-place = 📯 Byn skickar { $group } till { THE($terrain) }.
marched-stuck = Ingen kommer längre.

told-tries = ⚖️ { $who } prövar: *”{ $question }”*
told-asked = ⚖️ { $name } vänder sig till spelledaren.
told-own = ⚖️ Spelledaren fäller ett domslut.
told-words = 📜 { $words }
told-void = En del av domslutet gick inte längre att utföra.

headline-works-1 = { $name } får en idé!
headline-works-2 = { $name } ror det i hamn!
headline-works-3 = Det trodde ingen om { $name }
headline-fails-1 = Bra försök, { $name }
headline-fails-2 = { $name } får en dålig idé

outcome-works = **Det lyckas.**
outcome-fails = **Det misslyckas.**
outcome-rolled_works = Det krävs { $need } eller mer, och tärningen visar `{ $roll }`. **Det lyckas.**
outcome-rolled_fails = Det krävs { $need } eller mer, och tärningen visar `{ $roll }`. **Det misslyckas.**
outcome-unheard = Inget domslut kom, så reservordern gäller.

cost-turn = Det tar hela draget.
cost-actions = Det kostar { $n ->
        [one] en handling
       *[other] { $n } handlingar
    }.

effect-Shift = { $piece } flyttas till { $at }.
effect-Add = { $piece } dyker upp på { $at }.
effect-Remove = { $piece } lämnar bordet.
effect-SetWounds = { $piece } har nu { $wounds } sår.
effect-AddPoints = Poängen för { $piece } ändras med { SIGNED($points) }.
effect-Daze = { $piece } tumlas om och står över en gång.
effect-Disguise = { CAP(THE($gnomes)) } lägger inte märke till { $piece } på { $turns } { $turns ->
        [one] runda
       *[other] rundor
    }, eller förrän det blir strid.
effect-Hand = { $piece } går till { $to }.
effect-Raze = { CAP(THE($terrain)) } är borta.
effect-Burn = { CAP(THE($terrain)) } brinner ner.
effect-Build = Nu finns det { A($what) } på { $at }.
effect-Haul = { CAP(THE($terrain)) } flyttas till { $at }.

refused-not_host = Bara värden kan bli spelledare.
refused-not_umpire = Spelledarbordet är bara till för spelledaren. Vill du fråga något skriver du det som en order.
refused-not_village = Det är inte du som spelar byn. Värden kan ge den till en medlem som inte har någon pjäs på bordet.
refused-own_game = Bara en delad räd har ett spelledarbord. De andra `/umpire`-kommandona fungerar i en soloräd.
refused-ranked = Spelet är fortfarande rankat, så inget gjordes. `/umpire desk` erbjuder att göra det orankat.
refused-no_umpire = Räden har ingen spelledare nu. Ge en vanlig order.
refused-no_seat = { $name } är spelledare eller spelar byn och kan inte ha en plats också. Spelledarrollen kan lämnas i lobbyn, under Mer…, och byn kan lämnas tillbaka när som helst.
refused-official = Du har ingen pjäs i den här räden. Din egen knapp finns under dragets inlägg.
refused-has_troll = Den medlemmen spelar { $seat }, som är kvar i räden. Välj någon vars pjäs är borta, eller som inte har någon.
refused-unwilling = Den medlemmen kan inte få byn. Välj en annan.
refused-entering = Alla har inte kommit in på bordet än. Spelledarbordet öppnar när de har gjort det.
refused-withdrawn = Den frågan har dragits tillbaka eller ändrats. Spelledarbordet visar dem som väntar.
refused-empty = Domslutet har varken ord eller effekt. Lägg till minst ett av dem.
refused-no_roll = En effekt efter `annars` kräver ett slag. Stryk den, eller låt ett slag avgöra.
refused-many_drafts = Ett drag kan ha { $most } domslut. Stryk ett först.
refused-many_effects = Ett domslut kan ha { $most } effekter. Lägg resten i ett annat.
refused-many_works = Terrängen har ändrats { $most } gånger, och fler får det inte bli i en räd.
refused-verb = Jag kan inte läsa `{ $text }` som en effekt. Börja med flytta, lägg till, ta bort, bränn, såra, hela, tumla om, förklä eller ge, och sätt `;` mellan effekterna.
refused-unknown = Inget på bordet heter `{ $text }`. Använd en etikett, ett namn eller ett landmärke från kartan.
refused-where = `{ $text }` säger inte vart. Lägg till ett landmärke, en pjäs eller tum, som i `till bron`, `bredvid G1` eller `till 24, 18`.
refused-is_terrain = { CAP(THE($place)) } är terräng, som bara kan flyttas, tas bort eller brännas.
refused-terrain_gone = Den terrängen är redan borta.
refused-not_troll = Det går bara med en spelares pjäs, och det är inte `{ $text }`. Andra kan tumlas om, flyttas eller tas bort.
refused-not_living = { $label } är varken en spelares pjäs eller en försvarare. Ange en sådan.
refused-not_loot = { $label } är inget byte, och bara byte kan ges bort.
refused-heavy = { $label } kräver två bärare och kan inte räckas över. Flytta pjäsen i stället.
refused-has_it = { $seat } bär redan { $label }.
refused-hands_full = { $seat } har ingen hand ledig. Flytta eller ta först bort något som bärs.
refused-has_acted = { $seat } har redan agerat den här rundan och har ingen tur att förlora.
refused-no_room = Pjäsen får inte plats någonstans på bordet. Ta bort något först.
refused-group = { $label } är borta, omtumlad, sover eller slåss och tar ingen order nu.
refused-march = Byn ser inte det målet längre. Välj en annan order.
