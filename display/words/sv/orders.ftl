empty = Säg vad { $name } ska göra, till exempel `anfall närmaste { $gnome }` eller `gå norrut`.
too_long = Det är över gränsen på { $limit } tecken. Fatta dig kortare.
no_order = Jag hittade ingen order i `{ $typed }`. Börja med gå, ta, drick, anfall, stjäl, släpp, vila, lämna eller vänta, som i `anfall närmaste { $gnome }`.
unknown_verb = Jag förstår inte `{ $typed }`. Pröva gå, klättra, ta, drick, anfall, stjäl, släpp, vila, lämna eller vänta.
cannot = Spelet har ingen regel för `{ $typed }`, så det kan { $name } inte göra. Pröva gå, klättra, ta, drick, anfall, stjäl, släpp, vila, lämna eller vänta.
no_such = Jag hittar inte `{ $typed }` på kartan. Använd en etikett eller ett namn som kartan visar, eller en riktning som `norrut 6`.
none_left = Inget på bordet passar in på `{ $typed }` nu. Välj ett annat mål på kartan.
not_held = { $name } bär inget som liknar `{ $typed }`. Ange något som bärs, med dess etikett.
not_inside = { $name } är inte inne i { THE($place) }. Säg vart det ska bära av i stället.
scenery = `{ $typed }` hör till landskapet. Du kan gå dit, men bara pjäser går att ta, dricka eller anfalla.
no_weapon = Jag förstår inte `med { $typed }`: byte är inget vapen, och { THE($gnomes) } bär inget. Säg bara vem som ska anfallas.
stranger = Den spelaren har ingen pjäs i det här spelet. Använd ett namn från kartan.
not_yours = Du kan bara ge order till { $name }. Vill du åt någon annan sätter du namnet efter verbet.
where = Vart då? Ange en plats eller en etikett från kartan, eller en riktning som `gå norrut 6`.
between = Jag kan inte sikta mellan två saker. Ange en av dem, eller en punkt som `gå till 10, 20`.
only_dont = Det säger bara vad som inte ska göras. Lägg till vad som ska göras i stället, eller säg `vänta`.
contradiction = Ordern säger emot sig själv med `{ $typed }`. Stryk ena delen, eller ange målen med etikett.
cannot_avoid = Jag kan inte lova `{ $typed }`, eftersom den snabbaste vägen väljs. Räkna i stället upp platserna som ska passeras, i ordning.
nothing_standing = { $name } har ingen påbörjad order att fortsätta med. Ge en ny.
tangled = Det blev för många villkor. Använd färre.
language = Det kunde jag inte läsa. Pröva `anfall närmaste { $gnome }`, eller använd knapparna. I `/notify language:` finns de andra språk som jag förstår.
distance = Avståndet i `{ $typed }` måste vara mer än noll. Ange det i tum, som i `gå söderut 5`.
asked = `{ $typed }` är en fråga, så ingen order gavs.
fights_on = { $name } slåss vidare. Det kräver ingen order: striden fortsätter av sig själv.
forgotten = Den tolkningen finns inte kvar. Säg ordern igen.
fight_on = slåss vidare

confirm-ask = ❓ Ska **{ $name }** få ordern **{ $order }**?
confirm-not_yet = -# Ingen order ges förrän du trycker.
confirm-answered = -# Det var en fråga, så ingen order gavs.
confirm-yes = Ja, gör så
confirm-rather = Nej: { $order }
confirm-terminal = Ge den här ordern? [y/N, eller en siffra]{ " " }
confirm-would = Boten skulle fråga innan den gav den här ordern.

branch-if = om { $checks }, { $steps }
branch-else_if = annars, om { $checks }, { $steps }
branch-else = annars { $steps }
branch-anyway = i vilket fall som helst, { $steps }
branch-now = Som läget är nu blir det: **{ $steps }**. Det avgörs när draget spelas.
branch-best_roll = Som läget är nu blir det, med bästa slag: **{ $steps }**. Det avgörs när draget spelas.

check-any = { GENDER($kind) ->
        [neuter] något
       *[other] någon
    } { $kind }
check-there = { $about } finns kvar
check-there_not = { $about } är borta
check-there_any = det finns { $about } kvar
check-there_any_not = det inte finns { GENDER($kind) ->
        [neuter] något
       *[other] någon
    } { $kind } kvar
check-carries = { $about } bär { $other }
check-carries_not = { $about } inte bär { $other }
check-carries_many = { $about } bär { $other }, minst { $number }
check-carries_many_not = { $about } bär färre än { $number } av { $other }
check-carries_anything = { $about } bär något
check-carries_anything_not = { $about } inte bär något
check-actions = slaget ger minst { $number } { $number ->
        [one] handling
       *[other] handlingar
    }
check-actions_not = slaget ger färre handlingar än { $number }
check-reach = slaget räcker för att nå { $about }
check-reach_not = slaget inte räcker för att nå { $about }
check-reach_anything = slaget räcker för att lämna bordet
check-reach_anything_not = slaget inte räcker för att lämna bordet
check-near = { $about } är inom { $far } från { $other }
check-near_not = { $about } inte är inom { $far } från { $other }
check-near_any = { $about } är inom { $far } från { $other }
check-near_any_not = { GENDER($kind) ->
        [neuter] inget
       *[other] ingen
    } { $kind } är inom { $far } från { $other }
check-guarded = { A($gnome) } är inom { $far } från { $about }
check-guarded_not = det inte finns { A($gnome) } inom { $far } från { $about }
check-alone = { $about } är ensam
check-alone_not = { $about } inte är ensam
check-wounds = { $about } har minst { $number } sår
check-wounds_not = { $about } har färre sår än { $number }
check-shaken = { $about } är omskakad
check-shaken_not = { $about } inte är omskakad
check-fighting = { $about } är i strid
check-fighting_not = { $about } inte är i strid
check-full = { $about } har händerna fulla
check-full_not = { $about } har en hand ledig

note-mended = Jag läste `{ $typed }` som `{ $meant }`.
note-spelt = Jag läste `{ $typed }` som `{ $meant }`.
note-skipped = Jag hoppade över { $typed }.
note-obeyed = Jag höll mig till `{ $typed }`.
note-no_contact = Om `{ $typed }`: att gå startar ingen strid, men vägen håller inget extra avstånd.
note-withdrawn = Jag strök `{ $typed }`, som du tog tillbaka.
note-assumed = `{ $typed }` var oklart, så jag tog det som låg närmast.
note-fewer = `{ $typed }` blir { $meant } här.
note-ends_order = Ett anfall eller en sorti avslutar ordern, så för momenten därefter krävs en ny order.
note-stealing = { CAP(A($troll)) } bär redan { $typed }, så det blir strid om det.
note-unhurt = Vila skulle inte läka något nu, så ordern blir att vänta.
note-asking = Det kan ha varit en fråga.
note-unclimbable = `{ $typed }` går inte att klättra över, så vägen går via `{ $meant }`.
note-judged = Kontrollera att det var det här du menade med `{ $typed }`.
note-impossible = `{ $typed }` går inte att göra, så jag strök det.
note-no_guard = I den här räden går det inte att stå på vakt, så `{ $typed }` skyddar ingenting.
note-fight_on = Striden har börjat, så det behövs ingen order för att slåss.
note-speech = 💬 ”{ $speech }”

question-verb = Vad ska göras med `{ $typed }`?
question-unknown = Jag hittade ingen order i `{ $typed }`. Menade du något av det här?
question-refused = Eller menade du något av det här?
question-target = Det passar in på mer än ett mål. Vilket menar du?
question-direction = Vilket håll menar du med `{ $typed }`?
question-either = Skriv `annars` och inte `eller` för en reservplan. Vilket ska det bli?
question-condition = Jag kan inte kontrollera `{ $typed }` på bordet. Vilket ska det bli?
question-flee = Betyder `{ $typed }` att dra sig undan, eller att lämna bordet för gott?
