heading = **{ $title }** · { $width }″ gånger { $depth }″ · { $rounds } { $rounds ->
        [one] runda
       *[other] rundor
    }
brisk_ends = -# Med raska regler avslutar gryningen räden senast i runda { $last }. Ett annat antal rundor under **Namn, rundor och storlek** flyttar också gryningen.
never = ⚠️ **{ $title }** kommer efter runda { $after }, och räden är slut senast i runda { $last }. Ta bort händelsen, eller ge räden fler rundor.
never_brisk = ⚠️ **{ $title }** kommer efter runda { $after }, och en rask räd är slut senast i runda { $last }. Ta bort händelsen, eller ge räden fler rundor.
first = Ett tomt bord. Börja med **Lägg till…**: lite byte nära mitten, sedan försvarare och terräng. Platser anges med rutor, som `E5`.
unfinished = ⚠️ { $fault }
add = Lägg till…
alter = Flytta, ta bort eller ändra…
piece = Lägg till: { $name }
undo = Ångra
balance = Kontrollera balansen
save = Spara
save_new = Spara som nytt
saved =
    Sparat som `{ $name }`.
    { $note }
play = Spela på bordet
reopen = Tillbaka till redigeraren
again = Försök igen

stale = Ditt utkast har ändrats sedan det här visades, så inget gjordes.
gone = Det går inte längre att välja. Välj igen i menyn.
nothing_to_undo = Det finns inget att ångra.
no_place = Jag kan inte läsa `{ $text }` som platser. Ange rutor i rutnätet, som `C4, D5`.
many_places = Det är fler än { $most } platser. Lägg till dem i omgångar.
no_room = På ett bord av den storleken ryms inte: { $names }. Flytta eller ta bort dem först, eller behåll den större storleken.
off_grid = `{ $text }` ligger utanför bordet, vars rutor går från `A1` till `{ $last }`.
needs_line = En linje måste gå genom minst två rutor, som `A3, H4`.
no_such = Inget på bordet heter `{ $text }`. Använd en etikett från kartan, eller namnet på en plats eller en händelse.
one_move = En flytt tar en pjäs eller plats till en ruta, som `P1` till `C4`.
not_whole = `{ $text }` är inget heltal. Ange ett som `8`, och en storlek som `36 x 30`.
bad_round = En händelse kommer efter en runda från 1 till { $last }. Välj en av dem, eller ge räden fler rundor.
no_edges = Trollen behöver en väg in. Välj minst en kant.

fault-no_loot = Det finns inget byte än. Lägg till lite.
fault-no_entry = Det går inte att komma in över { FORM($edge, "side") } kanten. Röj en lucka där, eller stäng kanten under **Kanter och andra regler**.
fault-shut_in = { $label } i { $square } går inte att nå. Flytta pjäsen, eller lägg till en bro eller en port.
fault-cut_off = { $label } går inte att nå från { $square } på { FORM($edge, "side") } kanten. Lägg till en bro eller en port.

start-ask = **Bygg ett bord.** Börja från ingenting, från en slumpad by eller från något bord här.
start-hint = Börja från…
start-blank = Ett tomt bord
start-random = En slumpad by

change-move = Flytta något
change-remove =
    Ta bort saker
    Pjäser, terräng eller händelser
change-table = Namn, rundor och storlek
change-points = Poäng
change-more_points = Poäng, sida { $page }
change-event =
    Lägg till en händelse
    Förstärkningar, nytt byte, dimma, slutet
change-ways = Kanter och andra regler
change-paste =
    Klistra in text
    Rader ur en scenariofil, eller en hel fil
change-restart =
    Börja från ett annat bord
    Med Ångra får du tillbaka det här bordet

terrain-house =
    Lägg till: hus
    Ingen väg igenom
terrain-pen =
    Lägg till: fålla
    Staketet tar en handling att klättra över
terrain-wood =
    Lägg till: skog
    Svår terräng
terrain-stream =
    Lägg till: bäck
    En linje av vatten, utan väg igenom
terrain-bridge =
    Lägg till: bro
    En väg över vatten
terrain-wall =
    Lägg till: mur
    En linje, utan väg igenom
terrain-gate =
    Lägg till: port
    En väg genom en mur eller ett staket
terrain-fence =
    Lägg till: staket
    En linje som tar en handling att klättra över
terrain-marsh =
    Lägg till: kärr
    Svår terräng
terrain-pond =
    Lägg till: damm
    Ingen väg igenom
terrain-tower =
    Lägg till: torn
    Ingen väg igenom
terrain-road =
    Lägg till: väg
    En linje, bara för syns skull

ground-meadow = Äng
ground-shore = Strand
ground-sand = Sand
ground-paving = Stenläggning
ground-snow = Snö
ground-night = Natt

points-carried = Bära: { $name }
points-drunk = Dricka: { $name }
points-felled = Fälla: { $name }

effect-add = Fler kommer: { $name }
effect-stir = Försvararna blir djärvare ett drag
effect-fog = Dimma: försvararna står stilla ett drag
effect-wander = Lösa djur strövar
effect-wake = De sovande vaknar
effect-ends = Räden tar slut

on-round = En gång, efter rundan nedan
on-each = Efter den rundan, och varje senare
on-grab = När byte har tagits
on-fight = När det har varit en strid
on-fall = När en plundrare har fallit
on-alarm = När larmet har gått

rule-must_leave = Bara bortburet byte räknas
rule-asleep = Försvararna sover tills larmet går

paste-lines = Rader som ändrar utkastet
paste-whole = En hel fil, i stället för utkastet

ask-pieces =
    Vilka rutor?
    En för varje pjäs, från A1 till { $last }, t.ex.: E5 x3, F6
ask-block =
    Vilka rutor?
    En, eller två hörn, från A1 till { $last }, t.ex.: D4 F6
ask-line =
    Genom vilka rutor?
    Två eller fler, i ordning, från A1 till { $last }, t.ex.: A3 E2 H3
ask-name =
    Platsens namn
    Det som spelarna kallar platsen i sina order
ask-what =
    Vad?
    En etikett från kartan som P1, eller namnet på en plats
ask-to =
    Till vilken ruta?
    Från A1 till { $last }
ask-unwanted =
    Vad?
    Etiketter, platser eller händelser, t.ex.: G1, G2, skog
ask-title = Titel
ask-about =
    En rad om bordet
    Visas när ett bord väljs, och i första inlägget
ask-rounds =
    Rundor
    Från 1 till 50. De flesta bord har 12
ask-size =
    Storlek i tum
    Från 12 till 144 åt varje håll. Ett troll går 6 tum per handling
ask-ground = Underlag
ask-effect =
    Vad händer?
    Det aviseras en runda i förväg
ask-on = När?
ask-round = Efter vilken runda, som tidigast?
ask-arrivals =
    Var kommer de in?
    Bara om fler kommer: en ruta för varje, t.ex.: E9 E9
ask-called =
    Vad heter händelsen?
    T.ex.: Vakten rycker ut
ask-edges = Kanter att komma in och gå ut över
ask-rules = Andra regler
ask-text =
    Texten
    T.ex.: loot.pig.carried = 8
ask-how = Vad har du klistrat in?
