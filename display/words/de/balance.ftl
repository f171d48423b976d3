unknown_style = Kein Computerspieler heißt `{ $style }`. Wähl aus { $styles }.
seats = Dieses Szenario hat Platz für 1 bis { $most }, nicht für { $asked }. Nimm eine Zahl aus diesem Bereich.
too_many_styles = Das sind { $styles } Spieler für { $seats } { $seats ->
        [one] Platz
       *[other] Plätze
    }. Nenn weniger oder nimm mehr Plätze.

title = **{ $title }**: { GROUPED($games) } { $games ->
        [one] Spiel
       *[other] Spiele
    } mit { $party } { $party ->
        [one] { FORM($troll, "dative") }
       *[other] { FORM($trolls, "dative") }
    }{ $mixed ->
        [yes] { "" }
       *[no] { " " }({ $style })
    }
length = Ein Spiel dauert im Schnitt { FIXED($rounds, 1) } Runden.
falls = In { $games } der Spiele fällt jemand, das sind { $share } aller { $trolls }.
endings = Spielende: { $endings }.
pace = In { $deeds } der Züge geschieht etwas, und ein Spiel würde { FIXED($waits, 1) }-mal auf Menschen warten.
clan = Der Clan erreicht sein Ziel in { $share } der Spiele.
by_seat = **Nach Platz**
by_edge = **Nach Startrand**
by_style = **Nach Stil**
seat = Platz { $number }
styled_seat = Platz { $number } ({ $style })
row = { $name }: { FIXED($score, 1) } Punkte, gewinnt { $wins }, fällt { $falls }
aims = **Richtwerte**
met = ✓ { $aim }
missed = ✗ { $aim }. { $mend }
rough = -# Bei so wenigen Spielen kann die Siegquote eines Platzes allein durch Zufall um { $error } Prozentpunkte danebenliegen.
too_slow = **{ $title }**: In der erlaubten Zeit wurde kein Spiel fertig. Probier `trollbridge raid simulate`, das kein Zeitlimit hat, oder nimm weniger Figuren und Ecken.
progress = Spiele laufen

ending-dawn = Morgen
ending-event = Ereignis
ending-deserted = alle weg
ending-last_round = Zeit um
ending-courage = Mut weg
ending-idle = gewartet
ending-umpire = Leitung

aim-seats = Jeder Platz gewinnt { $low } bis { $high }
aim-edges = Kein Rand holt { $lead } mehr als ein anderer
aim-falls = In { $fewest } bis { $most } der Spiele fällt jemand
aim-rounds = Spiele dauern { $shortest } bis { $longest } Runden

mend-seats = Gleich die Anmarschwege an.
mend-edges = Rück die Beute nach { $worst } oder bewache den { $best }.
mend-falls_low = Nimm mehr { $gnomes } oder stell sie enger zusammen.
mend-falls_high = Nimm weniger { $gnomes } oder verteil sie.
mend-falls_meek = Diese { $gnomes } greifen nie an. Für einen Wettlauf ist das in Ordnung.
mend-falls_brief = Der Raubzug ist zu kurz, als dass sich eine Meute sammeln könnte. Gib ihm mehr Runden.
mend-rounds_more = Die Zeit geht vorher aus. Gib ihm mehr Runden.
mend-rounds_later = Ein Ereignis oder das Morgengrauen beendet ihn vorher. Verschieb das nach hinten.
mend-rounds_fewer = In den meisten Spielen geht die Zeit aus. Gib ihm weniger Runden oder leg die Beute näher an die Ränder.
mend-rounds_courage = Zu viele fallen, und der Mut versagt. Nimm weniger { $gnomes }.
mend-rounds_low = Leg die Beute weiter nach innen.
mend-rounds_high = Leg die Beute näher an die Ränder.

chart-wins = Siege nach Platz
chart-edges = Punkte nach Startrand
chart-styles = Siege nach Stil
chart-lengths = Spiele nach Zahl der Runden
chart-endings = Wie Spiele enden
chart-empty = Kein Spiel wurde fertig
chart-alt = Balkendiagramme für { $title }. { $charts }
chart-alt_chart = { $name }: { $bars }.
