choose = **Wähl einen Tisch.** Die ersten vier haben jeweils eine eigene Regel.
invitation =
    {""}**{ $title }** · bis zu { $seats } Spieler
    { $about }
random =
    Ein zufälliges Dorf
    Jedes Mal ein neues, passend zur Gruppe
own =
    { $title }
    Von diesem Server: { $name }
open = Tisch eröffnen
alone = Allein spielen
at_once = -# Was du hier wählst, ändert die Lobby sofort.
change_raid = Raubzug ändern
changed = Die Lobby ist geändert.
gallery = Alle Tische ansehen
too_many = Der Tisch hat Platz für { $most }, und in der Lobby sind { $count }. Wähl einen größeren.

hint-scenario = Welcher Tisch?
hint-extras = Klassische Regeln, ohne Zusätze
hint-goal = Wer gewinnt?
hint-pace = Wie viel Zeit pro Zug?

extra-brisk =
    Flotte Regeln
    Empfohlen: In jedem Zug passiert mehr
extra-cravings =
    Geheime Gelüste
    Alle haben ein verborgenes Ziel, das ein paar Punkte bringt
extra-in_turn =
    Streng reihum
    Jeder Troll handelt sofort, wie am echten Tisch
extra-returns =
    Gefallene kehren zurück
    Wessen Troll fällt, darf mit einem neuen wiederkommen
extra-initiative =
    Eigeninitiative
    Hausregel: In Wichtelnähe braucht eine Bewegung keinen Wurf
extra-stones =
    Steine
    Hausregel: Die Wichtel werfen mit Steinen
extra-wandering =
    Streunende Schweine
    Hausregel: Freie Tiere laufen herum
extra-blunder_off =
    Patzer vom Tisch
    Hausregel: Wer vom Tisch torkelt, ist raus

goal-own =
    Jeder für sich
    Wer die meisten Punkte hat, gewinnt
goal-teams =
    Zweierteams
    Partner zählen ihre Punkte zusammen
goal-easy =
    Der Clan, leicht
    Erreicht gemeinsam ein Ziel, sonst gewinnt niemand
goal-middle =
    Der Clan, mittel
    Die Chancen stehen etwa fifty-fifty
goal-hard =
    Der Clan, schwer
    Was ihr tragen könnt, reicht nicht

pace-usual = Die übliche Frist des Servers
pace-kept = Die bisherige Frist
pace-15m =
    15 Minuten pro Zug
    Zum Durchspielen am Stück
pace-12h = 12 Stunden pro Zug
pace-24h = Ein Tag pro Zug
pace-48h = Zwei Tage pro Zug
pace-7d = Eine Woche pro Zug
pace-bank =
    Ein Zeitkonto
    72 Stunden, und 12 weitere pro Zug
pace-none = Keine Frist
