unknown_style = Ingen datorspelare heter `{ $style }`. Välj bland { $styles }.
seats = Scenariot har plats för 1 till { $most }, inte { $asked }. Be om ett antal inom de gränserna.
too_many_styles = Det blir { $styles } spelare på { $seats } { $seats ->
        [one] plats
       *[other] platser
    }. Ange färre, eller lägg till platser.

title = **{ $title }**: { GROUPED($games) } spel med { $party } { $party ->
        [one] { $troll }
       *[other] { $trolls }
    }{ $mixed ->
        [yes] { "" }
       *[no] { " " }({ $style })
    }
length = Ett spel varar { FIXED($rounds, 1) } rundor i snitt.
falls = Någon faller i { $games } av spelen, totalt { $share } av alla { $trolls }.
endings = Slut: { $endings }.
pace = Något blir gjort i { $deeds } av dragen, och ett spel skulle vänta på människor { FIXED($waits, 1) } gånger.
clan = Klanen når sitt mål i { $share } av spelen.
by_seat = **Per plats**
by_edge = **Per ingångskant**
by_style = **Per stil**
seat = Plats { $number }
styled_seat = Plats { $number } ({ $style })
row = { $name }: { FIXED($score, 1) } poäng, vinner { $wins }, faller { $falls }
aims = **Att sikta på**
met = ✓ { $aim }
missed = ✗ { $aim }. { $mend }
rough = -# Med så här få spel kan vinstandelen för en plats slå fel med { $error } procentenheter åt båda håll av ren slump.
too_slow = **{ $title }**: inget spel blev klart i tid. Pröva `trollbridge raid simulate`, som saknar tidsgräns, eller använd färre pjäser och hörn.
progress = Spelar

ending-dawn = gryning
ending-event = en händelse
ending-deserted = alla borta
ending-last_round = slut på rundor
ending-courage = modet svek
ending-idle = alla väntade
ending-umpire = spelledare

aim-seats = Varje plats vinner { $low } till { $high }
aim-edges = Ingen kant får { $lead } mer än en annan
aim-falls = Någon faller i { $fewest } till { $most } av spelen
aim-rounds = Spelen varar { $shortest } till { $longest } rundor

mend-seats = Jämna ut vägarna in.
mend-edges = Flytta bytet { FORM($worst, "towards") }, eller sätt ut vakter i { $best }.
mend-falls_low = Lägg till { $gnomes }, eller ställ dem tätare.
mend-falls_high = Använd färre { $gnomes }, eller sprid ut dem.
mend-falls_meek = { CAP(THE($gnomes)) } anfaller aldrig. Det går bra i en kapplöpning.
mend-falls_brief = Räden är för kort för att en hop ska hinna samlas. Ge den fler rundor.
mend-rounds_more = Tiden tar slut först. Ge räden fler rundor.
mend-rounds_later = En händelse eller gryningen avslutar räden först. Senarelägg slutet.
mend-rounds_fewer = I de flesta spel tar tiden slut. Ge räden färre rundor, eller lägg bytet närmare kanterna.
mend-rounds_courage = För många faller, och modet sviker. Använd färre { $gnomes }.
mend-rounds_low = Lägg bytet längre in.
mend-rounds_high = Lägg bytet närmare kanterna.

chart-wins = Vinster per plats
chart-edges = Poäng per ingångskant
chart-styles = Vinster per stil
chart-lengths = Spel efter antal rundor
chart-endings = Så slutar spelen
chart-empty = Inget spel blev klart
chart-alt = Stapeldiagram för { $title }. { $charts }
chart-alt_chart = { $name }: { $bars }.
