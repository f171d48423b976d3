unknown_sheet = Kein Blatt heißt `{ $typed }`. Wähl `A` oder `B`.
unknown_sheet_or_file = `{ $typed }` ist weder ein gedrucktes Blatt noch eine Datei. Gib `A`, `B` oder die Datei eines eigenen Blatts an.
unreadable_space = `{ $typed }` kann ich nicht als Feld lesen. Gib Spalte und Zeile an, etwa `C3`.
no_space = Dieses Blatt hat bei { $space } kein Feld. Die Spalten haben Buchstaben von links, die Zeilen Nummern von oben.
filled = In { $space } steht schon eine { $number }. Wähl ein leeres Feld.
seat_count = Splitter ist für 1 bis { $limit } Spieler, nicht für { $found }.
over = Dieses Spiel ist vorbei. Starte mit `/splitter new` ein neues.
begun = Dieses Spiel hat schon begonnen. `/splitter sheet` zeigt deinen Wurf.
not_begun = Es wurde noch nicht gewürfelt. Beginne mit `/splitter start`.
not_playing = Du spielst hier nicht mit. Mit `/splitter standings` kannst du zuschauen.
sheet_full = Dein Blatt ist voll. Das Ergebnis kommt, wenn die anderen fertig sind.
stale = Das galt für Wurf { $turn }, und du bist bei Wurf { $now }, darum hat sich nichts geändert. `/splitter sheet` zeigt, wo du stehst.
answered = Du hast Wurf { $now } schon eingetragen. Nimm ihn zurück, um ihn zu versetzen, oder warte auf die anderen.
final_own = Im eigenen Tempo steht ein Zug fest, sobald er gemacht ist. Zurücknehmen geht also nicht.
final_together = Diesen Wurf haben alle eingetragen, er steht also fest. Das Spiel ist bei Wurf { $now }.
nothing_to_undo = Du hast Wurf { $now } noch nicht eingetragen, es gibt also nichts zurückzunehmen.
nothing_to_take_back = Das ist nicht dein letzter Zug, darum hat sich nichts geändert. `/splitter sheet` zeigt, wo du stehst.
not_rolled = Es gibt keine { $number } einzutragen. Die Würfel zeigen { $first } und { $second }.
too_long = Das ist zu lang für ein Blatt (über { GROUPED($limit) } Zeichen). Gib nur die Zeilen an.
row_count = Dieses Blatt hat { $wanted } Zeilen, aber ich finde { $found }. Schreib jede Zeile für sich oder setz `/` zwischen die Zeilen.
outside = Zeile { $row }, Spalte { $column } ist kein Feld, aber dort steht `{ $typed }`. Die Zeile hat die Form `{ $shape }`, mit einem Punkt für jede Lücke.
missing = In Zeile { $row }, Spalte { $column } fehlt eine Zahl. Die Zeile hat die Form `{ $shape }`, mit einem Punkt für jede Lücke.
not_a_face = In Zeile { $row }, Spalte { $column } steht `{ $typed }`. Schreib eine Zahl von 1 bis 6.
too_wide = Zeile { $row } geht über Spalte H hinaus. Eine Zeile hat höchstens 8 Stellen, Punkte mitgezählt.
custom_rows = Ein eigenes Blatt hat 1 bis { $limit } Zeilen, aber ich finde { $found }. Schreib Zeilen wie `.o*oo*o.`, jede für sich oder mit `/` dazwischen.
ragged = Zeile { $row } hat { $found } { $found ->
        [one] Stelle
       *[other] Stellen
    }, aber Zeile 1 hat { $wanted }. Füll sie mit Punkten auf.
not_a_mark = In Zeile { $row }, Spalte { $column } steht `{ $typed }`. Nimm `o` für ein Feld, `*` für einen Stern, `H` für ein Herz und `.` für eine Lücke.
odd_width = Die Spiegelachse braucht eine gerade Zahl von Spalten, nicht { $found }. Nimm eine dazu oder eine weg.
not_mirrored = Der Umriss ist nicht gespiegelt: Bei { $space } ist ein Feld, bei { $opposite } keins. Ergänze das eine oder entferne das andere.
empty_row = Zeile { $row } hat keine Felder. Entferne sie.
heart_count = Ein Blatt hat drei Herzen oder keins, nicht { $found }.

rules =
    ## Splitter
    Ein Würfelspiel zum Eintragen von Stefan Nikolic (NSV, 2021).
    {""}**In jedem Zug** fallen zwei Würfel für alle. Wähl ein leeres Feld: Eine Zahl kommt dorthin, die andere ins gespiegelte Feld jenseits der Mittellinie. Wie herum, bestimmst du.
    {""}**Bilde Gruppen.** Gleiche Zahlen, die Seite an Seite liegen, sind eine Gruppe, auch über die Mitte hinweg. Diagonal zählt nicht.
    {""}**Die Größe muss zur Zahl passen.** Eine einzelne 1 bringt 1, zwei Zweien bringen 2, und so weiter bis zu sechs Sechsen für 6. Eine zu wenig oder zu viel bringt nichts.
    {""}**★ Sterne** verdoppeln die Punkte der Gruppe, die auf ihnen liegt.
    {""}**♥ Herzen** (Blatt B) bringen 5, wenn in allen dreien dieselbe Zahl steht, ob in einer Gruppe oder nicht.
    Das Spiel endet, wenn die Blätter voll sind, auf A und B nach 22 Würfen. Die höchste Summe gewinnt, bei Gleichstand wird der Platz geteilt.
    -# Im Bild punkten die ausgefüllten Gruppen, die umrandeten können es noch, und die gestreiften sind verdorben. Ringe zeigen den letzten Zug. Auf den Knöpfen ist ♡ ein Herz auf der anderen Hälfte.

status-scoring = Punktet
status-possible = Noch möglich
status-spoiled = Verdorben

sheet-printed = Blatt { $name }
sheet-custom = Eigenes Blatt
sheet-player = Spieler { $number }
sheet-turn = { $sheet } · Wurf { $turn } von { $turns }
sheet-placed = { $sheet } · { $turn } von { $turns } eingetragen
sheet-points = Punkte
sheet-last = Letzter Zug
sheet-heading = { $title }. { $progress }. Punkte: { $total }.
sheet-to_place = Einzutragen: { $first } und { $second }.
sheet-last_move = Letzter Zug: { $move }.
sheet-move = { $first } in { $space } und { $second } in { $opposite }
sheet-row = Zeile { $row }: { $spaces }.
sheet-empty = leer
sheet-star = Stern
sheet-heart = Herz
sheet-group = { $number } in { $spaces }
sheet-groups = { $status }: { $groups }.
sheet-mirror = Spalte A spiegelt H, B spiegelt G, C spiegelt F und D spiegelt E.
sheet-all = Splitter-Blätter nebeneinander. { $totals }.
sheet-total = { $title }: { $total }

score-number = { $number }er: { $points }
score-stars = Sterne: { $points }
score-hearts = Herzen: { $points }
score-nothing = keine punktenden Gruppen
score-breakdown = **{ $total }** ({ $parts })
score-standing = { $place }\. { $name }: { $breakdown }

advice-hint = Probier { $move }. Mit starkem Spiel sind danach etwa { FIXED($expected, 0) } Punkte drin.
advice-best_found = Top-Lösung, die der Computer für diese Würfel gefunden hat: **{ $total }**.
advice-optimal = Bestmöglich mit diesen Würfeln: **{ $total }**. Kein Blatt kann das schlagen.
advice-mistake = Teuerster Zug: Wurf { $turn }, { $played }. Mit { $better } wären etwa { FIXED($cost, 1) } Punkte mehr drin gewesen.
advice-no_mistake = Der Computer hat keinen Zug gefunden, der viel gekostet hat.

share-heading = **Splitter des Tages** { $day } · { $sheet }
share-result = { $bar } **{ $total }**
share-streak = 🔥 { $days } Tage in Folge

simulate-result = { $sheet }, Stufe { $level }, Spiele: { GROUPED($games) }. Mittel { FIXED($mean, 2) } ± { FIXED($error, 2) }, von { $low } bis { $high }.

table-title = Splitter: { $sheet }
table-together = Gespielt wird **gemeinsam**: Alle tragen jeden Wurf ein, bevor der nächste kommt.
table-own = Gespielt wird im **eigenen Tempo**: Alle bekommen dieselben Würfe und spielen sie am Stück.
table-roll =
    ## Splitter: Wurf { $turn } von { $turns }
    { $first } und { $second }
table-own_heading = ## Splitter: { $sheet }, im eigenen Tempo
table-progress = { $name } { $done }/{ $turns }
table-seal = -# Würfelsiegel `{ $commitment }`
table-place = **Wurf { $turn } von { $turns }.** Tippe dorthin, wo die { $first } stehen soll. Die { $second } kommt gegenüber, wie die kleinen Zahlen zeigen.
table-pick = **Wurf { $turn } von { $turns }:** { $first } und { $second }. Tippe auf ein Feld. Dann wählst du, welche Zahl dorthin kommt, und die andere kommt gegenüber.
table-hearts = Die drei ♥-Felder bringen 5 Punkte, wenn in allen dieselbe Zahl steht.
table-aim = Gleiche Zahlen nebeneinander punkten, wenn ihre Anzahl zur Zahl passt, etwa genau drei Dreien. Ein ★ verdoppelt die Punkte seiner Gruppe.
table-confirm = **Wie herum?** Noch ist nichts eingetragen.
table-confirm_double = **Eintragen?** Noch ist nichts eingetragen.
table-would = { $move }: Punktestand **{ $total }**
table-way = { $first } | { $second }
table-closes = -# Du hast Zeit bis <t:{ $at }:t>, <t:{ $at }:R>.
table-confirm_on = Tippst du auf ein Feld, siehst du erst den Zug und seine Punkte, bevor er eingetragen wird.
table-confirm_off = Tippst du auf ein Feld, wird der Zug sofort eingetragen.
table-ask_hint = **Willst du einen Tipp?** Dann kommt dieses Spiel in keine Bestenliste.
table-ask_undo = **Deinen letzten Zug ausradieren?** Dieselben Würfe kommen wieder, und dieses Spiel kommt in keine Bestenliste.
table-place_double = **Wurf { $turn } von { $turns }.** Tippe auf ein Feld. Dort und im gespiegelten Feld steht dann eine { $first }.
table-last = **Der letzte Wurf.** Wie herum kommen { $first } und { $second }?
table-placed = Eingetragen. Du kannst es zurücknehmen, bis alle eingetragen haben.
table-full = Dein Blatt ist voll. Das Ergebnis kommt, wenn die anderen fertig sind.
table-result = Ergebnis
table-review = Im Rückblick
table-mistake = **{ $name }**: { $text }
table-hinted = -# Mit Tipps gespielt, darum in keiner Bestenliste.
table-best_title = Top-Lösung
table-form = Ein Papierblatt werten
table-box = Die Zeilen, mit einem Punkt je Lücke
table-secret = Dieses Blatt würde die Würfe verraten, darum bleibt es verdeckt, bis alle fertig sind.
table-not_your_sheet = Dieser Knopf gehört zum Blatt von jemand anderem. `/splitter sheet` öffnet deins.
table-no_hints = Tipps gibt es nur in Spielen ohne andere Menschen, und nicht im Tagesrätsel. Probier `/splitter solo`.
table-no_roll = Du hast gerade keinen Wurf einzutragen. `/splitter sheet` zeigt, wo du stehst.
table-no_yesterday = Das gestrige Tagesrätsel hast du nicht gespielt. `/splitter daily` öffnet das heutige.

button-sheet = Mein Blatt öffnen
button-swap = Würfel tauschen
button-undo = Zurücknehmen
button-refresh = Aktualisieren
button-hint = Tipp
button-text = Als Text
button-review = Top-Lösung
button-right = E–H
button-left = A–D
button-more = Mehr…
button-more_solo = Zurück, Tipp…
button-dots = •••
button-back = Zurück
button-way = { $first } in { $space } → { $total }
button-confirm_on = Jeden Zug bestätigen
button-confirm_off = Nicht mehr bestätigen
button-really_hint = Tipp zeigen
button-really_undo = Zurücknehmen

game-title = Splitter
game-short = Splitter
game-tags = splitter
game-about = **Splitter**: ein kurzes Rätsel mit zwei Würfeln und denselben Würfen für alle.
game-learn = Die Regeln von Splitter passen auf eine Seite.

game-seasons-splitter = Splitter
game-terms-sheets =
    Blätter
    Jede Runde kommt das nächste dran. Ohne Auswahl sind es beide.
game-sheets-A = Blatt A
game-sheets-B = Blatt B

game-daily-name = Splitter
game-daily-about = **Splitter:** Trag immer zwei Zahlen ein und bilde Gruppen.
game-daily-play = Splitter spielen
game-daily-past = Alle Blätter
game-daily-choose = Ein Blatt ansehen
