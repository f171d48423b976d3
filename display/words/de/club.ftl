reserved = Dieser Tisch gehört zu einer Saison, und seine Plätze sind vergeben. Mit `/season standings` kannst du zur nächsten Runde einsteigen.
matched = Diesen Tisch hat die Warteschlange besetzt, und seine Plätze sind vergeben. **Spiel finden** in `/play` sucht dir einen anderen.
which_lobby = Unter diesem Kanal gibt es mehrere Lobbys. Tippe auf die, in der du mitspielen willst.
thread_forgotten = Die Einstellungen dieses Spiels habe ich nicht mehr. Eröffne es bitte neu und tippe dann auf diesen Knopf.
name_long = Der Name hat { $length } Zeichen, und Platz ist für { $limit }. Versuch einen kürzeren.
out_of_sight = Diese Spiele laufen in einem Kanal, den du nicht siehst, darum habe ich dich nicht angemeldet. Ein Admin kann dich hineinlassen.
hidden = Das Spiel läuft in einem Kanal, den du nicht siehst. `/tables` zeigt die, die du siehst.

lobby =
    {""}**{ $name }**
    { $about }
forum_post = **{ $name }** wird in diesem Beitrag gespielt.
joined_in = Du bist dabei, als **{ $name }**. Das Spiel läuft in <#{ $channel }>.
following = Du folgst **{ $name }**. Es steht in `/play`, und ich schicke dir das Ergebnis.
not_following = Du folgst **{ $name }** nicht mehr.
no_thread = Ein Tisch wartet auf seinen Thread, und ich versuche es alle fünf Minuten wieder. { $why }

direct-there =
    { $text }
    -# Antworte in <#{ $channel }>.
direct-gone =
    { $text }
    -# Der Kanal dafür wurde gelöscht. Nutze auf dem Server `/play`.

paces-live = live
paces-daily = täglich
paces-slow = gemütlich

tags-season = saison, saga, liga, turnier
tags-lobby = offen, lobby, spieler gesucht, mitspieler gesucht
tags-running = läuft, laufend, im gange
tags-over = beendet, vorbei, fertig, abgeschlossen

names-made = { $first }{ $last }
names-thread = { $name } · { $title }
names-form = Spiel benennen
names-box = Name des Spiels
names-done = Das Spiel heißt jetzt **{ $name }**.
names-not_thread = Das Spiel heißt jetzt **{ $name }**. Discord wollte den Thread gerade nicht umbenennen, versuch es also in zehn Minuten wieder.
names-firsts = Matsch, Moos, Hunger, Schlummer, Zickzack, Gold, Muffel, Durst, Glücks, Frost, Radau, Schlawiner, Räuber, Wackel, Mitternachts, Qualm, Helden, Regen, Jubel, Rost, Flüster, Irr, Trotz, Schwips
names-lasts = ferkel, fass, brücke, rübe, kessel, laterne, pilz, dachs, brei, brocken, pantine, haufen, rabe, topf, zapfen, ziege, kelle, mühle, elch, knödel, fäustling, eule, schlitten, hering

help-text =
    ## Trollbridge
    Unter { $play } findest du alles: deine Spiele, neue Spiele und deine Bilanz.
    {""}**Tomtar och Troll**: Dein Troll überfällt ein Wichteldorf. { $raid_tutorial } bringt es dir in fünf Minuten bei.
    {""}**Splitter**: Trag zwei gewürfelte Zahlen in gespiegelte Felder ein. Jeden Tag gibt es ein neues Blatt.
    {""}**Würfel**: Würfle mit { $roll }. Die Schreibweise erklärt { $dice_help }.
    -# Außerdem: { $tables } · { $raid_order } · { $game_deadline } · { $privacy }

door-alone = -# Hier spielst du allein. Spiele mit anderen gibt es auf den Servern, die mich hinzugefügt haben.
door-nothing = **Du bist gerade nirgends dran.** Tippe auf **Lernen** für eine Lektion von fünf Minuten oder auf **Spiel finden**.
door-more = -# Und { $count } mehr in `/games`.
door-following = **Du folgst**
door-lobbies = **Mitspieler gesucht**
door-starting = **Ein Spiel starten**
door-learn = **Lernen**
door-server =
    { $settings }
    -# `/settings` ändert das.
door-public =
    ## Trollbridge
    Brettspiele wie beim Fernschach: ein, zwei Züge am Tag, wann es dir passt. Was diese Knöpfe zeigen, siehst nur du.
door-posted = Gepostet. Die Knöpfe funktionieren dauerhaft, du kannst den Beitrag also anheften.

tables-title = **Tische auf diesem Server**
tables-none = Gerade sind keine zu sehen. Tippe auf **Spiel finden** oder starte ein Spiel über das **Menü**.
tables-pick = Ein Spiel ansehen oder ihm folgen

past-title = **Frühere Spiele**
past-none = Hier sind keine zu sehen.
past-pick = Ergebnis und Bericht eines Spiels ansehen

line-lobby =
    🪑 [**{ $name }**]({ $link }) · { $title }
    { $count } von { $seats } Plätzen · { $timing } · { $players }
line-running =
    🎲 [**{ $name }**]({ $link }) · { $standing }
    { $players }
line-over =
    🏁 [**{ $name }**]({ $link }) · { $title }
    <t:{ $at }:d> · Sieg: { $winners }
line-nobody = niemand

result-title = 🏁 **{ $name }**, eine Partie { $title } in <#{ $channel }>, ist vorbei.
result-closed = **{ $name }** in <#{ $channel }> ist vorbei, ohne Ergebnis.
result-line = { $place }\. { $name } · { $score }
result-own = { $name }
result-quit = { $name } (ausgestiegen)
result-stand_in = eine Vertretung für { $name }

invite-ask = Wen soll ich einladen? Die Eingeladenen bekommen im Kanal des Spiels einen Ping, mit einem Knopf zum Mitspielen.
invite-ask_private = Wen soll ich einladen? **Nur Eingeladene können mitspielen** und bekommen im Kanal des Spiels einen Ping.
invite-pick = Mitglieder oder Rollen
invite-new = { $names }: { $host } lädt dich zu **{ $game }** ein.
invite-rematch = { $names }: { $host } will eine Revanche, in **{ $game }**.
invite-sent = Die Einladung ist unterwegs.
invite-beyond_me = { $role } darf nicht von allen erwähnt werden, und mir fehlt die Berechtigung, alle zu erwähnen. Es bekäme also niemand einen Ping. Wähl Mitglieder oder bitte einen Admin, eins von beidem zu ändern.
invite-nobody = Das sind Bots oder sie haben schon einen Platz. Wähl jemand anderen.
invite-closed_role = { $role } kann ich nicht für dich anpingen. Wähl Mitglieder oder eine Rolle, die alle erwähnen dürfen.
invite-too_many = Ein Spiel kann höchstens { $most } Mitglieder und Rollen einladen. Andere finden es mit `/tables`.

avoid-about =
    {""}**Jemanden meiden**
    Mit diesen Leuten setze ich dich in der Warteschlange und in einer Saison nie an einen Tisch, und sie können keiner Lobby beitreten, deren Gastgeber du bist. Niemand erfährt davon. Hat eine Saison ohne sie keinen Tisch für dich, setzt du die Runde aus.
avoid-pick = Leute, die du meidest
avoid-none = Du meidest niemanden.
avoid-some = Leute, die du meidest: { $count }.

queue-ask =
    {""}**Spiel finden**
    Wähl ein Spiel und ein Tempo. Ich frage dich, bevor du einen Platz bekommst, und biete Computerspieler an, wenn niemand kommt.
    -# Zeit pro Zug: 10 Minuten (live), ein Tag (täglich) oder drei Tage (gemütlich).
queue-label = { $game }, { $pace }
queue-counted = { $label } ({ $count } { $count ->
        [one] wartet
       *[other] warten
    })
queue-waiting = 🔎 Du stehst in der Warteschlange für { $title }, { $timing }. Ein Tisch braucht { $enough } Spieler. Dein Platz verfällt <t:{ $until }:R>.
queue-called = 🔔 Eine Partie { $title } steht für dich bereit. Das Angebot endet <t:{ $until }:R>.
queue-others = 🔎 Du hast für eine Partie { $title } zugesagt. Die Antwortzeit der anderen endet <t:{ $until }:R>.
queue-call = { $names }: { $count } Spieler sind bereit für { $title }, { $timing }. Bist du dabei? Das Angebot endet <t:{ $until }:R>.
queue-computers = { $names }: Für { $title }, { $timing }, sind nicht genug Leute gekommen. Sollen Computerspieler den Tisch auffüllen? Das Angebot endet <t:{ $until }:R>.
queue-confirmed = Du bist dabei. Der Tisch öffnet in einem Thread, sobald die anderen geantwortet haben. Sind es zu wenige, behältst du deinen Platz in der Warteschlange.
queue-all_in = Du bist dabei, und der Tisch öffnet in einem Thread.
queue-apart = Die Spieler für diesen Tisch haben in verschiedenen Kanälen gefragt, und keiner davon steht euch allen offen. Tippe in einem Kanal, den alle sehen, auf **Spiel finden**, wähl dasselbe Tempo und sag dort zu.
queue-still_waiting = Du behältst deinen Platz in der Warteschlange, und ich frage wieder, wenn genug Leute da sind.
queue-left = Du hast die Warteschlange verlassen.
queue-not_called = Das Angebot ist abgelaufen oder galt anderen. **Spiel finden** in `/play` zeigt, wie es für dich steht.
queue-expired = { $names }: Es kam nicht rechtzeitig ein Tisch zustande, darum stehst du nicht mehr in der Warteschlange.
queue-unanswered = { $names }: Ein Tisch stand bereit, aber ich habe nichts von dir gehört, darum stehst du nicht mehr in der Warteschlange.
queue-unopened = Dein Tisch ließ sich nicht eröffnen, weil ich keinen Kanal dafür gefunden habe. **Spiel finden** in `/play` stellt dich wieder in die Warteschlange.
queue-seated = 🎲 **{ $name }**, eine Partie { $title }, hat in <#{ $channel }> begonnen.

rating-sure = { $rating }
rating-unsure = { $rating }?
rating-none = ohne Wertung
rating-title = **Wertungen**
rating-change = { $name } · { $rating } ({ SIGNED($step) })
rating-key = -# Eine Wertung mit ? ist vorläufig, bis { $games } gewertete Spiele zusammen sind.
rating-board = **{ $title }: Bestenliste**
rating-place = { $place }. **{ $name }** · { $rating } · { $wins } von { $contests } gewonnen · Bestwert { $best }
rating-own = 📈 { $title }: Wertung **{ $rating }** nach { $games } Spielen, Höchststand { $peak }
rating-provisional = 📈 { $title }: Wertung **{ $rating }?**, vorläufig nach { $games } von { $settled } Spielen
rating-rebuilt = Wertungen und Summen wurden aus den Ergebnissen dieses Servers neu berechnet.

chart-games = gewertete Spiele: { $games }
chart-legend = { $game } { $rating }
chart-line = { $game } von { $first } auf { $last }
chart-alt = Ein Diagramm der Wertungen: { $lines }.

record-moves = ⏱️ Hat in gemeinsamen Spielen { $share } % der Züge selbst gemacht ({ $own } von { $all }).
record-left = ⏱️ Hat in gemeinsamen Spielen { $share } % der Züge selbst gemacht ({ $own } von { $all }). Vorzeitig verlassene Spiele: { $quits }.
record-awards = **Auszeichnungen**
record-rivals = **Gegen andere** (vorn–gleich–hinten)
record-rival = { $name } · { $ahead }–{ $level }–{ $behind }

award-first_win = 🥇 { $game }: erster Sieg
award-wins = 🥇 { $game }: { $n } { $n ->
        [one] Sieg
       *[other] Siege
    }
award-run = 🔥 { $game }: { $n } Siege in Folge
award-giant = 🗡️ { $game }: jemanden geschlagen, dessen Wertung um { $n } höher lag
award-record = ⛰️ { $game }: das beste Ergebnis des Servers, { $n }
award-games = 🪵 { $game }: { $n } Spiele gespielt
award-punctual = ⏰ { $game }: { $n } Züge und keinen verpasst

season-no_deadline = Eine Saison braucht eine Frist, damit sie von selbst läuft. Gib ein `pace` an, etwa `24h`.
season-bad_signup = `{ $text }` kann ich nicht als Dauer der Anmeldung lesen. Probier `2 Tage` oder `6h`.
season-already = Dieser Kanal hat schon eine Saison. `/season standings` zeigt sie, und ein anderer Kanal kann eine eigene haben.
season-many = Dieser Server hat { $most } Saisons, mehr geht nicht. Spielt eine zu Ende oder sagt eine ab.
season-begun = Die Saison hat begonnen, ihre Einstellungen stehen also fest.
season-term = { $label }: { $chosen }
season-standing = { $place }\. { $name }{ "\u200E" } · { $total }
season-unseated = In Runde { $round } von **{ $title }** setzt du aus: An jedem Tisch wären mit dir Leute zusammengekommen, die getrennt bleiben sollen.
season-plays-yes = Ich spiele mit
season-plays-no = Ich organisiere nur
season-over = Diese Saison ist vorbei. `/season new` eröffnet eine neue.
season-last_round = Die letzte Runde hat begonnen, zum Einsteigen ist es also zu spät.
season-full = Alle { $most } Plätze dieser Saison sind vergeben. Du kannst einsteigen, wenn jemand geht.
season-not_founder = Das kann nur, wer die Saison eröffnet hat, oder ein Mitglied, das diesen Kanal verwalten darf.
season-playing = Eine Runde läuft. Die nächste beginnt von selbst, wenn ihre Tische fertig sind.
season-too_few = Eine Saison braucht { $fewest } Spieler und hat bisher { $count }. Andere können über **Saison** in `/play` einsteigen.
season-none = Dieser Server hat keine Saison. In einer Saison setze ich alle Angemeldeten jede Runde an neue Tische, zähle die Punkte und küre einen Champion. Starte eine mit dem Knopf oder mit `/season new`.
season-title = { $game }, Saison { $number }
season-saga_title = Saga { $number }
season-game = Saison { $number }, Runde { $round }, Tisch { $table }
season-saga_game = Saga { $number }, Raubzug { $round }, Tisch { $table }
season-terms =
    ## { $title }
    Runden: { $rounds } · { $timing }
season-signup =
    { $terms }
    Jede Runde setze ich dich an einen neuen Tisch, in einem Thread. Die erste beginnt <t:{ $at }:R>, wenn mindestens { $fewest } dabei sind.
season-signed_up =
    Die erste Runde beginnt <t:{ $at }:R>, wenn mindestens { $fewest } dabei sind.
    {""}**Bisher ({ $count }):** { $names }
season-round = **Runde { $round }**
season-table = { $mark } <#{ $channel }> · { $names }
season-unopened = ⏳ { $names }
season-closes = Ein Tisch, der <t:{ $at }:R> noch spielt, endet mit dem erreichten Stand, sofern er keine Verlängerung bekommen hat.
season-next = Die nächste Runde beginnt <t:{ $at }:R>.
season-after = **{ $title }**: der Stand nach Runde { $round } von { $rounds }.
season-sitting_out = Ab jetzt nicht mehr dabei: { $names }.
season-way_back = Mit **In die Saison einsteigen** geht es wieder zurück.
season-champion = 👑 { $names } { $count ->
        [one] ist Champion
       *[other] sind die Champions
    } von **{ $title }**, mit { $count ->
        [one] { "" }
       *[other] je{ " " }
    }{ $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }!
season-tie_broken =
    { $text }
    -# Punktgleich: { $names }. Bei Gleichstand entscheidet die gestrichene Runde, danach die Punkte aus den Spielen selbst.
season-no_champion = **{ $title }** ist vorbei, ohne Champion.
season-erased_champion = **{ $title }** ist vorbei. Gewonnen hat jemand von früher.
season-own = Du liegst auf Platz { $place }, mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }.
season-in = ✅ Du bist in der Saison dabei.
season-out = Du setzt aus. Deine Punkte bleiben, ebenso ein Platz, den du gerade hast.
season-points = An jedem Tisch gibt es zwischen 25 Punkten (erster Platz) und 1 Punkt (letzter Platz). Deine schlechteste Runde wird gestrichen.
season-points_once = An jedem Tisch gibt es zwischen 25 Punkten (erster Platz) und 1 Punkt (letzter Platz).
season-lost = ⏸️ Der Kanal dieser Saison wurde gelöscht, darum wartet sie. Wer sie eröffnet hat oder einen Kanal verwalten darf, kann sie hierher holen oder absagen.
season-lost_direct = Der Kanal von **{ $title }** auf { $server } wurde gelöscht, darum wartet die Saison. Nutze dort in einem anderen Kanal `/season standings`, wo ihr Gründer oder ein Moderator sie verschieben kann.
season-hurried = Die Runde beginnt. Ihre Tische erscheinen im Kanal der Saison.
season-ask_off = Die Saison absagen? Das lässt sich nicht rückgängig machen, und es gibt keinen Champion. Begonnene Spiele laufen weiter.
season-done_off = Die Saison ist abgesagt.

season-told-round = **{ $title }**: Runde { $round } von { $rounds } hat begonnen.
season-told-moved = **{ $title }** ist in diesen Kanal umgezogen.
season-told-too_few = **{ $title }** braucht { $fewest } Spieler, darum bleibt die Anmeldung offen. Ich schaue <t:{ $at }:R> wieder nach.
season-told-never_began = **{ $title }** hat keine { $fewest } Spieler gefunden und ist abgesagt.
season-told-called_off = **{ $title }** wurde abgesagt. Begonnene Spiele laufen weiter.

season-form-game = Spiel
season-form-rounds =
    Runden
    Pro Runde spielen alle eine Partie.
season-form-pace =
    Zeit pro Zug
    Etwa 24h. Bleibt es leer, gilt die übliche Frist des Servers.
season-form-play = Spielst du mit?
season-form-signup =
    Zeit zum Anmelden
    Etwa 3 Tage. Bleibt es leer, sind es zwei Tage.

picture-after = nach Runde { $round } von { $rounds }
picture-final = Endstand
picture-total = Summe
picture-key = Die schlechteste Runde ist jeweils gestrichen.
picture-player = Jemand
picture-row = { $place }. { $name }, { $total }
picture-alt = { $title }, { $when }: { $rows }

saga-not_in = Du hast in dieser Saga keinen Troll. Über **Saison** in `/play` kannst du einsteigen.
saga-no_more_raids = Der letzte Raubzug der Saga hat begonnen, ein Kniff käme also zu spät. Nichts wurde ausgegeben.
saga-has_it = Diesen Kniff hat dein Troll schon. Nichts wurde ausgegeben.
saga-has_most = Ein Troll kann höchstens { $most } Kniffe haben. Nichts wurde ausgegeben.
saga-too_poor = Ein Kniff kostet { $price }, und in deinem Hort hast du { $hoard }. Die Punkte aus dem nächsten Raubzug kommen dazu.
saga-about = Dein Troll behält Hort und Narben von Raubzug zu Raubzug und kann Kniffe kaufen.
saga-next = Der nächste Raubzug beginnt <t:{ $at }:R>. Bis dahin kann dein Troll seinen Hort für einen Kniff ausgeben.
saga-finale = Der letzte Raubzug zählt doppelt. Spielen ihn höchstens drei, zählt er dreifach.
saga-hoard = 💰 Hort: **{ $hoard }**. Ein Kniff kostet { $price }.
saga-knacks = ✨ Seine Kniffe: { $knacks }.
saga-scar = 🩹 Vom letzten Raubzug bleibt ihm für einen weiteren: { $scar }.
saga-shop = Einen Kniff für { $price } kaufen
saga-ask = Den Kniff { $knack } für { $price } kaufen? Er gilt vom nächsten Raubzug bis zum Ende der Saga und lässt sich nicht verkaufen.

troll-nameless = Ein namenloser Troll
troll-unnamed = Gib deinem Troll einen Namen, dann behält er Namen und Aussehen in jedem Raubzug.
troll-box = Sein Name (bestimmt das Aussehen)
troll-raids = Raubzüge
troll-wins = Siege
troll-loot = Punkte
troll-best = Bester Fang
troll-bare = Platz für die Pokale einer Saison
troll-trophies-1 = 🏆 Champion von { $title }
troll-trophies-2 = 🥈 Platz zwei in { $title }
troll-trophies-3 = 🥉 Platz drei in { $title }
troll-alt = Der Steckbrief von { $name }. Raubzüge: { $raids }. Siege: { $wins }. Punkte insgesamt: { $loot }. Bester Fang: { $best }. Pokale: { $cups }.

button-season = Saison
button-new_season = Eine Saison starten
button-season_join = In die Saison einsteigen
button-season_leave = Saison verlassen
button-hurry = Runde jetzt beginnen
button-season_terms = Tische und Regeln wählen
button-avoid = Jemanden meiden
button-private = Nur mit Einladung
button-public = Für alle offen
button-season_move = Hierher holen
button-call_off = Absagen
button-really_off = Saison absagen
button-keep = Behalten
button-troll = Mein Troll
button-card = Steckbrief
button-spend = Hort ausgeben
button-name_troll = Troll benennen
button-buy = Kaufen
button-record = Meine Bilanz
button-leaders = Bestenliste
button-todays = Heutiges Tagesrätsel
button-rivals = Alle Gegner
button-recount = Wertungen neu berechnen
button-play = Spielen
button-menu = ◀ Menü
button-mine = Meine Spiele
button-find = Spiel finden
button-tables = Offene Tische
button-start = Spiel starten
button-daily = Tagesrätsel
button-solo_raid = Raubzug allein
button-learn = Lernen
button-settings = Einstellungen
button-server = Dieser Server
button-privacy = Meine Daten
button-post_door = Menü hier posten
button-new_raid = Ein Raubzug
button-editor = Eigenes Dorf bauen
button-new_splitter = Splitter mit anderen
button-solo_splitter = Splitter allein
button-tutorial = Raubzug lernen
button-splitter_rules = Splitter-Regeln
button-join = Mitspielen: { $name }
button-accept = Platz nehmen
button-invite = Einladen
button-rename = Umbenennen
button-thread = Im eigenen Thread eröffnen
button-past = Frühere Spiele
button-newer = ◀ Neuere
button-older = Ältere ▶
button-follow = Folgen
button-unfollow = Nicht mehr folgen
button-unseek = Nicht mehr warten: { $game }
button-right_now = Selbst Raubzug starten
button-ready = Ich bin dabei
button-confirm = Ich bin dabei: { $game }
button-not_now = Jetzt nicht
button-wait_for_people = Auf Menschen warten
