no_game = Hier läuft kein Spiel. Eröffne eins mit `/raid new` oder `/splitter new`.
no_game_of_kind = In diesem Kanal läuft kein solches Spiel. Eröffne eins mit `/{ $kind } new` oder finde deine mit `/games`.
no_such_game = Das Spiel gibt es auf diesem Server nicht oder es wurde gelöscht. `/games` zeigt deine.
not_yours = Dieses Spiel gehört jemand anderem. Starte deins mit `/raid solo` oder `/splitter solo`.
newer = Das Spiel wurde von einer neueren Trollbridge-Version gespeichert. Wer den Bot betreibt, muss ihn aktualisieren.
channel_taken = Dieser Kanal hat schon ein Spiel, und es passt immer nur eins hinein. Mach dort mit, spiel in einem Thread oder einem anderen Kanal, oder bitte den Gastgeber, es zu beenden.
not_started = Das Spiel hat noch nicht begonnen. Der Gastgeber startet es mit dem Knopf „Starten“.
started = Das Spiel hat schon begonnen. `/games` zeigt, wer dran ist.
closed = Diese Lobby wurde vor Spielbeginn geschlossen. Eröffne eine neue mit `/raid new` oder `/splitter new`.
over = Das Spiel ist vorbei. Eröffne ein neues mit `/{ $kind } new`.
not_over = Das Spiel läuft noch. Eine Revanche kann beginnen, wenn es vorbei ist.
stale = Das galt für einen früheren Zug, darum wurde nichts geändert. Nimm die Knöpfe am neuesten Beitrag.
just_resolved = Der Zug wurde gerade von selbst gespielt, darum wurde nichts erzwungen.
stranger = Du hast in diesem Spiel keinen Platz. Nimm dir einen mit `/{ $kind } join`.
onlooker = Du hast in diesem Spiel keinen Platz. Eröffne in einem anderen Kanal ein eigenes mit `/{ $kind } new` oder nutze `/{ $kind } solo`.
not_seated = Du hast in diesem Spiel keinen Platz, es gibt also nichts zu verlassen.
seated = Du bist schon dabei, als **{ $name }**. `/{ $kind } quit` gibt den Platz auf.
not_host = Das kann nur der Gastgeber oder ein Mitglied, das diesen Kanal verwalten darf. Wer mitspielt, kann mit `/game vote` den Tisch fragen. Steht das Spiel zwei Wochen still, darf jemand anderes mit `/game host` übernehmen.
no_host = Dieser Tisch hat keinen Gastgeber. Es entscheiden die Spieler gemeinsam mit `/game vote` oder ein Mitglied, das diesen Kanal verwalten darf.
unseated = Du hast in diesem Spiel keinen Platz mehr. `/{ $kind } new` eröffnet in einem anderen Kanal ein neues.
left_already = Du hast dieses Spiel verlassen, und die anderen spielen noch um ein Ergebnis. Nur sie können es abbrechen.
not_invited = Dieser Tisch steht dir nicht offen. Bitte die Spieler um eine Einladung oder eröffne einen anderen.
was_shown_out = Der Gastgeber hat dich aus dieser Lobby entfernt. Zurück kommst du nur, wenn er dich einlädt.
cannot_sit = { $name } kann an diesem Tisch nicht Platz nehmen. Wähl jemand anderen.
cannot_see = { $name } kann den Kanal dieses Spiels nicht sehen. Wähl jemanden, der es kann, oder bitte einen Admin um Zugang.
move_unseen = { $name } könnte das Spiel hier nicht sehen. Nutze `/game move` in einem Kanal, den alle Spieler sehen.
away_rival = In einem gewerteten Spiel kannst du einen Rivalen nur mit `hold` als abwesend eintragen, und für höchstens { $days } Tage, bis er einen Zug verpasst hat. Mehr kann er selbst mit `/notify away` tun.
nobody = Noch ist niemand dabei. Nimm mit `/{ $kind } join` Platz und starte dann.
full = Alle Plätze ({ $seats }) sind besetzt. Eröffne in einem neuen Thread einen weiteren Tisch.
own_full = An diesem Tisch ist Platz für höchstens { $most } Computerspieler. Nimm weniger oder wähl ein anderes Szenario.
too_late = Das Spiel hat begonnen, und jetzt kann niemand mehr einsteigen. Bitte jemanden, dir mit `/game handover` den Platz zu übergeben, oder eröffne einen anderen Tisch.
own_game = Das geht nur in gemeinsamen Spielen in einem Kanal. Dieses spielst du allein.
name_long = Der Name hat { $length } Zeichen, und Platz ist für { $limit }. Versuch einen kürzeren, etwa Grum.
name_odd = Ein Name darf Buchstaben, Ziffern, Leerzeichen, Bindestriche und Apostrophe enthalten, damit andere ihn tippen können. Wie wäre es mit Alter Moosbuckel?
name_taken = Hier heißt schon jemand { $name }. Wähl einen anderen Namen.
no_such_computer = In diesem Spiel gibt es keinen Computerspieler namens { $style }. Wähl einen davon: { $styles }.
no_such_seat = Hier heißt niemand { $text }. Zur Wahl stehen: { $names }.
seats_changed = Die Plätze haben sich gerade geändert, darum ist nichts geschehen. Schau auf den Tisch und versuch es noch einmal.
already_computer = Diesen Platz spielt schon der Computer. `/game handover` kann ihn einem Menschen geben.
has_seat = { $name } hat in diesem Spiel schon einen Platz. Wähl jemand anderen.
not_a_member = Diese Person ist kein Mitglied dieses Servers. Wähl jemanden aus der Liste.
not_a_person = Ein Bot kann keinen Platz einnehmen. Wähl einen Menschen oder nutze `/game computer`.
host_must_play = { $name } hat in diesem Spiel keinen Platz. Wähl jemanden, der mitspielt.
no_returns = Du bist aus diesem Raubzug ausgeschieden. Nur mit `/game returns` könnte dich `/raid join` zurückbringen.
not_paused = Das Spiel ist nicht pausiert, es gibt also nichts fortzusetzen.
no_deadline = Dieser Zug hat keine Frist, die sich verlängern ließe. Setz eine mit `/game deadline`.
daily_closed = Dieses Tagesrätsel ist geschlossen. `/{ $kind } daily` öffnet das heutige.
daily_over = Dieses Tagesrätsel hast du schon beendet. `/{ $kind } daily` zeigt das heutige.
daily_erased = Du hattest heute schon deinen einen Versuch, auch wenn das Ergebnis gelöscht wurde. Morgen gibt es neue Würfe.
daily_sealed = Andere spielen vielleicht noch mit denselben Würfeln, darum bleibt das bis <t:{ $until }:f> geheim.
sealed = Ein Spiel lässt sich exportieren, wenn es vorbei ist. Vorher würde die Datei die Würfel verraten.
bad_span = `{ $text }` kann ich nicht als Zeit lesen. Probier `10m`, `24h` oder `2 Tage`. Eine Frist kann auch `täglich 20:00 Europe/Berlin` sein, ein Zeitkonto wie `72h + 12h bis 120h`, oder `keine`.
bad_bank = In `{ $text }` ist die Obergrenze des Kontos kleiner als das, was hineinkommt. Probier `72h + 12h bis 120h`.
bad_night = `{ $text }` kann ich nicht als Nacht von höchstens 14 Stunden lesen. Probier `23-7`, `23-7 Europe/Berlin` oder `keine`.
night_needs_span = Die Uhr kann nachts nur anhalten, wenn ein Zug eine Länge wie `12h` oder ein Zeitkonto hat. Stell das unter `time` ein.
no_timing = Das Tempo ist jetzt: { $timing }. Gib `time` oder `night` an, um es zu ändern.
span_range = `{ $text }` liegt außerhalb des Erlaubten. Wähl zwischen 1 Minute und 30 Tagen.
bad_zone = Die Zeitzone `{ $text }` kenne ich nicht. Meintest du `{ $nearest }`?
bad_quiet = `{ $text }` kann ich nicht als Ruhezeit lesen. Probier `22-7`, `22:00-7:30` oder `keine`.
bad_away = `{ $text }` kann ich nicht als künftige Abwesenheit lesen. Probier `morgen`, `3 Tage`, `nächste Woche`, `20. Jan bis 27. Jan`, `Sa So` oder `keine`.
away_figures = In `{ $text }` könnte der Tag oder der Monat vorn stehen. Schreib den Monat aus, etwa `2. März bis 4. März`.
away_open = Bis wann? Ergänze `{ $text }` um den letzten Tag oder eine Dauer, etwa `für 2 Wochen`.
away_always = Das sind alle Tage der Woche, du kämst also nie zurück. Gib stattdessen Daten an oder nutze `/game leave`.
away_long = `{ $text }` ist mehr als ein Jahr. Gib eine kürzere Zeit an oder nutze `/game leave`.
away_from_now = Ein Gastgeber kann jemanden nur ab heute als abwesend eintragen. Probier `3 Tage` oder `bis 3. Februar`.
away_marked_long = Ein Gastgeber kann jemanden für höchstens 60 Tage als abwesend eintragen. Für länger gibt es `/game handover` und `/game remove`.
bad_cover = `{ $text }` kenne ich nicht als Regelung für deine Abwesenheit. Wähl `hold`, `usual` oder eine Vertretung: { $styles }.
not_away = Du bist heute nicht abwesend und hast auf diesem Server keinen Platz in einem Spiel, darum wurde nichts geändert. `/notify` zeigt deine Abwesenheiten.
all_away = Alle Spieler sind abwesend, darum kann das Spiel noch nicht weitergehen. Es wacht von selbst auf, wenn jemand zurückkommt oder `/game back` benutzt.
was_removed = Du wurdest aus diesem Spiel entfernt. Nur `/game handover` kann dir den Platz zurückgeben.
seat_taken = Du hattest in diesem Spiel einen Platz, und den spielt jetzt { $name }. Bitte darum, ihn mit `/game handover` zurückzubekommen.
had_seat = { $name } hat in diesem Spiel schon Platz { $seat } gespielt und kann nur diesen bekommen.
seat_finished = Auf diesem Platz gibt es nichts mehr zu spielen, darum wechselt er nicht mehr den Besitzer.
unclear = Welches Spiel meinst du? Noch ist nichts geschehen.
unclear_one = Das Spiel, das du zuletzt offen hattest, läuft hier nicht mehr. Meinst du dieses? Noch ist nichts geschehen.
elsewhere = Das Spiel läuft in <#{ $channel }>. Benutz den Befehl dort.
host_role = Auf diesem Server darf nur <@&{ $role }> Spiele eröffnen. Frag jemanden mit dieser Rolle oder einen Admin.
wrong_channel = In diesem Kanal sind keine Spiele erlaubt. Versuch es in <#{ $channel }>.
user_games = Das wären mehr als { $limit } offene Spiele für eine Person auf diesem Server. Beende oder verlass erst eins: `/games` zeigt sie.
server_games = Dieser Server hat { $limit } offene Spiele, mehr geht nicht. Erst muss eins zu Ende gehen.
permissions = Ohne diese Berechtigungen kann ich hier kein Spiel leiten: { $missing }. Bitte einen Admin darum oder nimm einen anderen Kanal.
no_thread = Ich kann hier keinen Thread eröffnen. Bitte einen Admin, mir „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ zu erlauben, oder leg selbst einen Thread an und eröffne das Spiel darin.
no_bot_user = Dieser Server hat meine Befehle, aber nicht den Bot selbst, darum kann ich hier kein Spiel posten. Bitte einen Admin, mich mit diesem Link hinzuzufügen: <{ $link }>
private_thread = In einem privaten Thread kann ich erst schreiben, wenn ich dazugeholt wurde. Erwähn mich hier und versuch es dann noch einmal.
threadless = Diese Art von Kanal hat keine Threads. Eröffne das Spiel in einem Textkanal oder einem Forum.
many_threads = Dieser Server hat so viele offene Threads, wie Discord erlaubt. Schließ einen oder nimm einen anderen Kanal.
many_news_threads = Dieser Server hat so viele offene Threads in Ankündigungskanälen, wie Discord erlaubt. Schließ einen oder nimm einen gewöhnlichen Kanal.
no_post = Ich kann in <#{ $channel }> keinen Beitrag anlegen. Bitte einen Admin, mir dort „Kanal ansehen“ und „Nachrichten senden“ zu erlauben.
forum_tag = Beiträge in <#{ $channel }> brauchen ein Tag, und ich darf keins davon benutzen. Bitte einen Admin, ein Tag für alle anzulegen oder die Pflicht abzuschalten.
thread_filtered = Der AutoMod dieses Servers hat den Namen des neuen Threads blockiert. Versuch es noch einmal, dann nehme ich einen anderen Namen, oder bitte einen Admin, meine Rolle von der Regel auszunehmen.
channels_gone = Die Kanäle, in denen Spiele erlaubt waren, wurden gelöscht. Ein Admin kann mit `/settings` andere erlauben oder die Liste leeren.
host_role_gone = Die Rolle, die Spiele eröffnen darf, wurde gelöscht. Jetzt dürfen es nur Mitglieder, die einen Kanal verwalten können. Ein Admin kann das mit `/settings` aufheben.
thread_rate = Discord erlaubt hier gerade keine neuen Threads. Versuch es in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } wieder.
not_admin = Das kann nur ein Mitglied, das diesen Server verwalten darf. Wende dich an einen Admin.
which_game = Sag, welches Spiel hierher soll: Wähl es unter `game`. Verschieben kann es nur sein Gastgeber oder ein Mitglied, das Kanäle verwalten darf.
cannot_undo = Es gibt keinen früheren Zug, zu dem es zurückgehen könnte.

held-paused = Das Spiel ist pausiert, darum wurde nichts geändert. `/game resume` setzt es fort oder bittet den Tisch darum.
held-idle = Das Spiel ist pausiert, weil alle abwesend sind. `/game back` weckt es.
held-parked = Das Spiel ist geparkt, weil ich in seinem Kanal nicht schreiben kann. Ein Admin kann meine Berechtigungen korrigieren oder `/game move` holt es in einen anderen Kanal.
held-broken = In diesem Spiel ist etwas schiefgegangen, darum liegt es unverändert auf Eis (Fehler `{ $error_id }`). Sag dem Betreiber des Bots Bescheid. `/game resume` versucht es noch einmal.

name-shared = { $title } (gemeinsames Spiel { $id })
name-solo = { $title } (solo)
name-tutorial = { $title } (Lektion)
name-daily = { $title } (Tagesrätsel)
name-footer = -# { $game }

people-someone = Jemand
people-with_piece = { $name } (**{ $piece }**)
people-away = { $name } (abwesend bis <t:{ $back }:f>)
people-banked = { $name } (fällig <t:{ $due }:R>)
people-computer = Computer ({ $style })
people-erased = jemand von früher
people-absent = { $name } (abwesend)

timing-none = keine Frist
timing-span = { $span } pro Zug
timing-bank = ein Zeitkonto: { $span }, plus { $gain } pro Zug, höchstens { $most }
timing-night = { $pace }, und die Uhr steht von { $dusk } bis { $dawn } { $zone }
timing-daily = Züge enden täglich um { $time } { $zone }
timing-day = { $n } { $n ->
        [one] Tag
       *[other] Tage
    }
timing-hour = { $n } { $n ->
        [one] Stunde
       *[other] Stunden
    }
timing-minute = { $n } { $n ->
        [one] Minute
       *[other] Minuten
    }

board-lobby =
    ## { $title }
    { $about }
    {""}**Spieler ({ $count } von { $seats })**
    { $players }
    { $host } · { $timing }
    -# Würfelsiegel `{ $commitment }`
board-host = Gastgeber: { $host }
board-no_host = Kein Gastgeber
board-private = nur mit Einladung
board-round_closes = -# Die Runde der Saison endet früher, <t:{ $at }:R>, und dieses Spiel endet dann mit dem erreichten Stand.
board-empty = Noch niemand.
board-waiting = ⏳ Warten auf { $names }
board-until = bis <t:{ $deadline }:f> (<t:{ $deadline }:R>)
board-paused = ⏸️ Pausiert.
board-idle = ⏸️ Niemand spielt, darum steht die Uhr. Ein Zug oder `/game back` startet sie wieder.
board-idle_until = ⏸️ Alle sind abwesend, darum steht die Uhr bis <t:{ $back }:f>. `/game back` startet sie früher.
board-parked = ⏸️ Geparkt.
board-broken = ⚠️ Nach einem Fehler auf Eis gelegt.
board-closed = Diese Lobby wurde vor Spielbeginn geschlossen.
board-over = 🏁 Das Spiel ist vorbei.
board-retired = -# Erledigt. Das Spiel geht unten weiter.
board-seal = Würfelsiegel { $commitment }
board-proof =
    -# Startwert `{ $seed }`
    -# Prüfsumme des Protokolls `{ $digest }`
    -# `/export game:{ $id }` liefert die Datei, die die Würfe belegt.
board-unranked = -# Ungewertet: { $reasons }.
board-unsent = Ein Bericht ließ sich hier nicht posten (Fehler `{ $error_id }`). Das Spiel geht weiter: `/game catchup` zeigt den Stand.

unranked-ended = vorzeitig beendet
unranked-forced = ein Zug wurde ohne alle Befehle gespielt
unranked-returned = ein Gefallener kam zurück
unranked-umpired = die Spielleitung griff ein
unranked-chair = es gab eine Spielleitung
unranked-removed = der Gastgeber nahm jemandem den Platz
unranked-hinted = mit Tipps gespielt
unranked-undone = ein Zug wurde zurückgenommen
unranked-voted = auf Beschluss des Tischs
unranked-custom = an einem selbst gebauten Tisch gespielt
unranked-tutorial = eine Lektion

notice-desk_opened = Der Gastgeber hat das Pult der Spielleitung geöffnet, darum ist das Spiel jetzt ungewertet.
notice-village_given = Das Dorf wird jetzt von jemandem gespielt, der den Verteidigern heimlich Befehle gibt. Jede Runde wartet darauf.
notice-village_back = Das Dorf wird von niemandem mehr gespielt, die Verteidiger folgen also ihren Würfen.
notice-left = { $leaver } hat das Spiel verlassen. Der Computer spielt auf dem Platz weiter, als { $names }.
notice-removed = { $leaver } wurde vom Gastgeber entfernt. Der Computer spielt auf dem Platz weiter, als { $names }.
notice-removed_voted = Der Tisch hat beschlossen, { $leaver } zu ersetzen. Wer mag, kann den Platz als { $names } übernehmen, und bis dahin spielt ihn der Computer.
notice-left_finished = { $leaver } hat das Spiel verlassen, war aber schon fertig und behält das Ergebnis.
notice-taken = { $players } hat den freien Platz genommen.
notice-vote =
    🗳️ { $proposer } fragt: **{ $motion }**
    -# Der Antrag ist angenommen, wenn alle Anwesenden zustimmen. Die Abstimmung verfällt <t:{ $until }:R>.
notice-vote_resume =
    🗳️ { $proposer } fragt: **{ $motion }**
    -# Der Antrag ist angenommen, wenn die Hälfte der Anwesenden zustimmt. Die Abstimmung verfällt <t:{ $until }:R>.
notice-vote_failed = 🗳️ Der Tisch hat Nein gesagt.
notice-vote_lapsed = 🗳️ Die Abstimmung ist verfallen, und nichts ändert sich.
notice-paused_voted = ⏸️ Der Tisch hat das Spiel pausiert. Mit `/game resume` schlägst du vor, weiterzuspielen.
notice-timing_voted = Der Tisch hat das Tempo geändert: { $timing }.
notice-extended_voted = Der Tisch hat die Frist auf <t:{ $deadline }:f> verschoben.
notice-unranked = Der Tisch hat beschlossen, ungewertet weiterzuspielen.
notice-called_off = Der Tisch hat das Spiel abgebrochen.
notice-called_off_ranked = Der Tisch hat das Spiel abgebrochen. Wer führte, konnte nicht mitstimmen, darum wird der aktuelle Stand gewertet.
notice-replaced = { $leaver } wurde vom Gastgeber ersetzt. Den Platz spielt jetzt { $players }.
notice-returned = { $players } ist wieder am Platz.
notice-came_last = -# { $leaver } hat das Spiel verlassen und landet darum auf dem letzten Platz.
notice-result_kept = -# { $leaver } hat { $names } überwiegend gespielt und behält dieses Ergebnis.
notice-mostly_stood_in = -# Die meisten Züge für { $players } hat eine Vertretung gespielt. Das zählt als Spiel, aber nie als Sieg.
notice-away = { $players } ist bis <t:{ $back }:f> abwesend. { $cover }
notice-marked = Laut Gastgeber ist { $players } bis <t:{ $back }:f> abwesend. { $cover }
notice-holding = Der Tisch wartet auf { $players }, bis <t:{ $deadline }:f>.
notice-idle = ⏸️ Alle waren abwesend, darum wurde die Uhr angehalten.
notice-resumed = ▶️ Das Spiel geht weiter.
notice-abandoned = Vier Wochen lang ist niemand zurückgekommen, darum endet das Spiel mit dem aktuellen Stand.
notice-round_closed = Die Zeit für diese Runde der Saison ist um, darum endet das Spiel mit dem aktuellen Stand.
notice-remembers_rich = Die fette Beute des letzten Raubzugs hat sich herumgesprochen, und es gibt mehr Wachen.
notice-remembers_poor = Der letzte Raubzug hat so wenig geholt, dass das Dorf sorglos geworden ist, und es gibt mehr zu holen.
notice-moved_away = { $game } ist nach <#{ $channel }> umgezogen.
notice-taken_back = Die Spielleitung hat einen Zug zurückgenommen. Alle Befehle sind gelöscht, und alle werden neu gefragt.
notice-taken_back_rulings = Die Spielleitung hat einen Zug zurückgenommen, samt den Entscheidungen seither ({ $count }). Alle Befehle sind gelöscht, und alle werden neu gefragt.
notice-host = { $players } ist jetzt Gastgeber.
notice-woke = ▶️ Jemand ist zurück, also geht das Spiel weiter.
notice-absent = { $players } hat zwei Züge verpasst, darum zieht ab jetzt sofort eine Vertretung. Ein Zug oder `/game back` holt den Platz zurück.
notice-paused = ⏸️ Der Gastgeber hat das Spiel pausiert.
notice-timing = Der Gastgeber hat das Tempo geändert: { $timing }.
notice-extended = Der Gastgeber hat die Frist auf <t:{ $deadline }:f> verschoben.
notice-forced = Der Gastgeber hat den Zug spielen lassen. Für alle, die fehlten, ziehen Vertretungen.
notice-returns = Gefallene dürfen jetzt mit `/raid join` zurückkommen. Damit wird das Spiel ungewertet.
notice-no_returns = Gefallene dürfen nicht mehr zurückkommen.
notice-broken = ⚠️ In diesem Spiel ist etwas schiefgegangen, darum liegt es unverändert auf Eis (Fehler `{ $error_id }`). Sag dem Betreiber des Bots Bescheid. `/game resume` versucht es noch einmal.

ask-unrank = Damit wird das Spiel endgültig **ungewertet**. Trotzdem fortfahren?
ask-end = Dieses Spiel ist gewertet. Wenn du es beendest, zählt der aktuelle Stand, und **du landest auf dem letzten Platz,** als wärst du ausgestiegen. Der Tisch kann es ohne Nachteil abbrechen.
ask-hand_over = Dies ist ein Saisonspiel. Wenn du nicht den größten Teil gespielt hast, bekommst du für diese Runde durch die Übergabe **0 Punkte**. Trotzdem übergeben?

vote-about =
    {""}**Den Tisch fragen**
    Ein Antrag ist angenommen, wenn alle Anwesenden zustimmen. Ein einziges Nein kippt ihn. Ein abgebrochenes Spiel wird nur gewertet, wenn die führende Person abwesend ist.
vote-now = 🗳️ **{ $motion }** Die Abstimmung verfällt <t:{ $until }:R>.
vote-alone = Sonst hat niemand eine Stimme, darum endet das Spiel damit sofort. Es zählt für niemanden, außer es führt jemand, der schon fertig ist.
vote-asked = Die Abstimmung läuft.
vote-carried = Die Abstimmung ist vorbei. Der Tisch erfährt, was herauskam.
vote-counted = Deine Stimme ist gezählt.
vote-stopped = Du hast Nein gesagt, und damit ist die Abstimmung beendet.
vote-open = Der Tisch stimmt bis <t:{ $until }:f> über etwas anderes ab. `/game vote` zeigt es.
vote-over = Diese Abstimmung ist vorbei. `/game vote` kann eine neue beginnen.
vote-too_soon = Du hast den Tisch gerade erst gefragt. Du kannst <t:{ $at }:R> wieder fragen.
vote-not_missing = Ersetzt werden kann nur, wer zwei Züge hintereinander verpasst hat.
vote-leader_absent = Die führende Person ist abwesend, darum bleibt das Spiel gewertet. Wartet oder brecht es mit `/game vote` ab.
vote-too_quick = Solange jemand abwesend ist, kann ein Zug nicht kürzer als einen Tag werden. Wähl `24h` oder mehr.

vote-needed-unrank = Damit würde ein Spiel ungewertet, in dem du mitspielst. Dem muss der Tisch erst zustimmen.
vote-needed-pace = Du spielst in diesem gewerteten Spiel mit, darum muss der Tisch diesem Tempo zustimmen.
vote-needed-pause = Der Tisch hat schon eine deiner Pausen beendet, darum muss er einer weiteren zustimmen.
vote-needed-extend = Du hast dieses gewertete Spiel insgesamt zwei Wochen warten lassen, darum muss der Tisch einer Verlängerung zustimmen.

vote-motion-pause = Das Spiel pausieren?
vote-motion-resume = Weiterspielen?
vote-motion-extend = Diesem Zug { $span } mehr geben?
vote-motion-pace = Das Tempo ändern: { $timing }?
vote-motion-replace = { $name } ersetzen?
vote-motion-call_off = Das Spiel abbrechen?
vote-motion-unrank = Ungewertet weiterspielen?

vote-button-alone = Jetzt beenden
vote-button-pause = Um Pause bitten
vote-button-resume = Weiterspielen?
vote-button-extend = Um mehr Zeit bitten
vote-button-pace = Anderes Tempo vorschlagen
vote-button-replace = Um Ersatz bitten
vote-button-call_off = Um Abbruch bitten
vote-button-unrank = Ungewertet weiterspielen?

cover-hold = Der Tisch wartet, solange noch Wartetage übrig sind.
cover-usual = Verstreicht eine Frist, zieht eine Vertretung.
cover-picked = Die gewählte Vertretung spielt die Züge, die sonst verpasst würden.
cover-wait = Ohne Frist wartet der Tisch.

asleep-paused = 💤 Dieses Spiel ist immer noch pausiert. Alle Spieler können `/game resume` benutzen, das notfalls den Tisch fragt.
asleep-no_deadline = 💤 Seit mindestens einer Woche hat niemand gezogen, und es gibt keine Frist. Mit `/game vote` kann der Tisch ein Tempo festlegen oder Fehlende ersetzen.
asleep-idle = 💤 Dieses Spiel wartet immer noch darauf, dass seine Spieler zurückkommen.
asleep-forsaken = 💤 Niemand spielt dieses Spiel. Nach vier solchen Wochen endet es mit dem aktuellen Stand, wenn niemand zieht oder `/game back` benutzt.
asleep-parked = 💤 Dieses Spiel wurde geparkt, weil ich hier nicht schreiben konnte. `/game resume` setzt es fort.
asleep-broken = 💤 Dieses Spiel liegt nach einem Fehler immer noch auf Eis. `/game resume` versucht es noch einmal.

call-absent = { $names }: Du hast zwei Züge verpasst, darum zieht ab jetzt sofort eine Vertretung. Ein Zug oder `/game back` holt den Platz zurück.
call-vote = 🗳️ { $names }: Der Tisch stimmt ab. `/game vote` zeigt, worüber.
call-host = { $names }: Du bist jetzt Gastgeber.
call-marked = { $names }: Der Gastgeber hat dem Tisch gesagt, du seist abwesend. Ein Zug oder `/game back` stellt das richtig.
call-asleep = 💤 { $names }: Dieses Spiel steht seit mindestens einer Woche still. Der neueste Beitrag sagt, wie es aufwacht.
call-handed_turn = { $names }: Dir wurde ein Platz in diesem Spiel übergeben, und du bist dran{ $until }. `/game leave` gibt ihn auf.
call-still_parked = Dein Spiel { $title } ist immer noch geparkt, weil ich in <#{ $channel }> nicht schreiben kann. `/game move` kann es in einen anderen Kanal holen.
call-turn = { $names }: Du bist dran{ $until }.
call-reminder = ⏰ { $names }: Der Tisch wartet auf dich{ $until }. Danach zieht eine Vertretung.
call-idle = ⏸️ { $names }: Niemand spielt, darum steht die Uhr. Ein Zug oder `/game back` startet sie wieder.
call-resumed = ▶️ { $names }: Das Spiel geht weiter{ $until }.
call-moved = { $names }: Das Spiel ist in diesen Kanal umgezogen.
call-handed = { $names }: Dir wurde ein Platz in diesem Spiel übergeben. `/game leave` gibt ihn auf.
call-over = 🏁 { $names }: Das Spiel ist vorbei.
call-fallen = ☠️ { $names }: Das war’s für { $pieces }. Schon verdiente Punkte bleiben, und du erfährst, wie das Spiel ausgeht.
call-direct =
    { $text }
    { $title } in <#{ $channel }>
call-parked = Ich kann in <#{ $channel }> nicht mehr schreiben, darum ist dein Spiel { $title } geparkt, aber nichts ist verloren. Korrigiere meine Berechtigungen, dann geht es binnen einer Stunde weiter, oder sofort mit `/game resume`. Oder nutze `/game move` in einem anderen Kanal.

done-opened = Dein Tisch ist in <#{ $channel }> eröffnet, und du hast den ersten Platz. Tippe auf „Starten“, wenn alle da sind. Mit `/{ $kind } quit` bist du nur Gastgeber.
done-joined = Du bist dabei, als **{ $name }**.
done-left = Du hast { $game } verlassen.
done-started = Das Spiel hat begonnen!
done-ask_end = { $game } für alle beenden? Das lässt sich nicht rückgängig machen, und das Ergebnis ist ungewertet.
done-ask_end_own = Dein Spiel { $game } beenden? Das lässt sich nicht rückgängig machen, und das Ergebnis ist ungewertet.
done-ask_end_daily = { $game } aufgeben? **Es gibt keinen zweiten Versuch,** und es zählt weder für einen Platz noch für deine Serie.
done-ask_leave = { $game } verlassen? Der Computer übernimmt, und du landest auf dem letzten Platz, wenn du nicht mit `/{ $kind } join` zurückkommst. `/game handover` gibt den Platz stattdessen einem Menschen.
done-ask_leave_last = { $game } verlassen? Außer dir spielt niemand mehr, darum **endet es endgültig,** ungewertet.
done-ask_leave_finished = { $game } verlassen? Du hast nichts mehr zu spielen und behältst dein Ergebnis.
done-ask_leave_season = In der Saison bekommst du für diese Runde **0 Punkte** und setzt aus, bis du wieder einsteigst.
done-again = Das Spiel ist weitergegangen, darum ist nichts geschehen. Gib den Befehl bitte noch einmal.
done-ask_undo = Den letzten Zug zurücknehmen? Alle Befehle werden gelöscht, auch laufende, und alle werden neu gefragt. Es gibt neue Würfel, und das Spiel wird ungewertet.
done-undo_rulings = Diese späteren Entscheidungen fallen mit weg:
done-ended = { $game } wurde beendet.
done-kept = Das Spiel geht weiter.
done-timing = Erledigt: { $timing }.
done-paused = Das Spiel ist pausiert. `/game resume` startet es wieder.
done-resumed = Das Spiel geht weiter.
done-extended = Die Frist ist jetzt <t:{ $deadline }:f>.
done-resolved = Der Zug wurde gespielt.
done-removed = { $name } wurde entfernt.
done-handed = Der Platz gehört jetzt { $name }.
done-host = { $name } ist jetzt Gastgeber.
done-moved = Das Spiel läuft jetzt in diesem Kanal.
done-computer = **{ $name }** nimmt Platz.
done-taken_up = -# Das ist das Solospiel, das du schon hattest. Mit **Beenden** machst du Platz für ein neues.
done-home = Willkommen zurück. Deine Abwesenheit ist beendet.
done-back_in = - { $game } in <#{ $channel }>
done-marked = { $name } ist bis <t:{ $back }:f> als abwesend eingetragen.
done-unmarked = { $name } gilt nicht mehr als abwesend.
done-now_unranked = Diese Person spielte noch mit, darum ist das Spiel jetzt ungewertet.
done-keep_waiting = Das Spiel wartet, und du bleibst Gastgeber. In einer Woche frage ich wieder.
done-taken_over = Du bist jetzt Gastgeber. Unter `/game` findest du, was das Spiel voranbringt.
done-meant = Deine Befehle hier gelten jetzt für { $game }. Gib den letzten bitte noch einmal.
done-back = Willkommen zurück. Der Tisch wartet wieder auf dich in:
done-returns = Gefallene dürfen zurückkommen.
done-no_returns = Gefallene dürfen nicht zurückkommen.
done-export = { $game }. Prüf die Datei mit `trollbridge verify { $filename } --digest { $digest }`

button-end_own = Beenden
button-board = Zum Spiel
button-back = Ich bin zurück
button-resume = Fortsetzen
button-keep_waiting = Weiter warten
button-take_over = Gastgeber werden
button-change = Ändern
button-again = Noch einmal
button-join = Mitspielen
button-leave = Verlassen
button-start = Starten
button-more = Mehr…
button-computer = Computer dazusetzen
button-another = Weiteren Tisch eröffnen
button-end = Spiel beenden
button-really_leave = Spiel verlassen
button-keep = Weiterspielen
button-go_ahead = Trotzdem
button-yes = Ja
button-no = Nein
button-take_seat = Platz übernehmen
button-rematch = Revanche
button-open = Spiel öffnen
button-open_numbered = { $number } öffnen
button-catch_up = Seit meinem letzten Zug

games-no_server = hier
games-round = Runde { $round }
games-score = { $n } { $n ->
        [one] Punkt
       *[other] Punkte
    }
games-paused = ⏸️ pausiert
games-idle = ⏸️ alle abwesend
games-parked = ⏸️ geparkt
games-broken = ⚠️ auf Eis
games-none = Du hast auf diesem Server keine offenen Spiele. `/play` findet eins für dich.
games-title = **Deine Spiele**
games-line = { $number }. { $mark } { $mode ->
        [solo] { $title } (solo)
        [tutorial] { $title } (Lektion)
        [daily] { $title } (Tagesrätsel)
       *[shared] { $title }
    } · { $link }{ $state }
games-awaits = **du bist dran**
games-lobby = in der Lobby
games-choice = { $id }: { $kind } in #{ $channel }
games-lost_channel = Kanal nicht mehr da

stats-title = **{ $name } auf diesem Server**
stats-line = { $title }: { $games } gespielt, { $wins } gewonnen, Bestwert { $best }, Schnitt { FIXED($mean, 1) }
stats-line_solo = { $title }: { $games } gespielt, { $wins } von { $contests } gegen Menschen gewonnen, Bestwert { $best }, Schnitt { FIXED($mean, 1) }
stats-stood_in = { $count } überwiegend mit Vertretung
stats-none = { $title }: noch keine gewerteten Spiele
stats-board =
    {""}**{ $title }: Bestenliste**
    -# Nur gewertete Spiele. Ein Sieg zählt gegen andere Menschen und wird bei Gleichstand geteilt.
stats-place = { $place }. **{ $name }** · { $wins } von { $contests } gewonnen · Bestwert { $best } · Schnitt { FIXED($mean, 1) }
stats-empty = Hier wurde noch kein gewertetes Spiel beendet.
stats-daily = **{ $title } des Tages**
stats-daily_place = { $place }\. **{ $name }** · { $score } · Serie { $streak }
stats-daily_of = **Das Tagesrätsel vom { $date }**
stats-daily_of_empty = Niemand hat es beendet.
stats-daily_empty = Das heutige hat noch niemand beendet. Mach mit `/{ $kind } daily` den Anfang.

preferences-summary =
    {""}**So erreiche ich dich**, auf jedem Server
    Züge und Erinnerungen: { $notify }
    Zeitzone: { $zone }
    Ruhezeit: { $quiet }
    Abwesend: { $away }
    Sprache: { $language }
preferences-no_language = wie in deinem Discord (in Direktnachrichten und auf Servern mit eingestellter Sprache)
preferences-ping = ein Ping im Kanal
preferences-dm = eine Direktnachricht
preferences-none = keine Angabe
preferences-dates = { $first } bis { $last }
preferences-weekly = jeden { $weekday }

preferences-ways-ping = Ein Ping im Kanal
preferences-ways-dm = Eine Direktnachricht
preferences-ways-none = Gar nicht

preferences-covers-hold = Der Tisch soll auf mich warten
preferences-covers-usual = Übliche Vertretung, nach Fristablauf
preferences-covers-cautious = Vorsichtige Vertretung, zieht sofort
preferences-covers-greedy = Gierige Vertretung, zieht sofort
preferences-covers-bully = Rauflustige Vertretung, zieht sofort
preferences-covers-drunkard = Durstige Vertretung, zieht sofort
preferences-covers-best = Stärkste Vertretung, zieht sofort

preferences-cover-usual = Solange du abwesend bist, zieht eine Vertretung nur, wenn eine Frist verstreicht. Tippe auf **Ändern**, um stattdessen den Tisch warten zu lassen oder deine Vertretung zu wählen.
preferences-cover-hold = Solange du abwesend bist, wartet der Tisch auf dich, in jedem Spiel bis zu { $days } Tage. Danach zieht bei jeder Frist eine Vertretung.
preferences-cover-picked = Solange du abwesend bist, zieht deine Vertretung ({ $style }), sobald die anderen gezogen haben, außer du bist vor der Frist zurück.

form-title = So erreiche ich dich
form-now = Jetzt: { $now }
form-by = Züge und Erinnerungen
form-zone =
    Zeitzone
    Eine Stadt, etwa Berlin. Leere Felder ändern nichts.
form-quiet =
    Ruhezeit
    Etwa 22-7, oder keine. Pings warten, bis sie vorbei ist.
form-away =
    Abwesenheit
    Etwa morgen, nächste Woche, 20. Jan bis 27. Jan, Sa So, oder keine.
form-cover =
    Solange du abwesend bist
    Keine Vertretung zieht vorzeitig, wenn du vor der Frist zurück bist.
