unreadable = { $path } lässt sich nicht lesen: { $cause }. Prüf den Namen und die Rechte.
unwritable = { $path } lässt sich nicht schreiben: { $cause }. Wähl einen Ordner, den es gibt und in den du schreiben darfst.
user_rate = Du hast mehr als { $limit } { $limit ->
        [one] Befehl
       *[other] Befehle
    } in einer Minute geschickt. Hol kurz Luft und versuch es in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } wieder.
server_rate = Dieser Server hat mehr als { $limit } { $limit ->
        [one] Befehl
       *[other] Befehle
    } in einer Minute geschickt. Versuch es in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } wieder.
bug = Bei uns ist etwas schiefgegangen. Wer den Bot betreibt, findet es im Log unter `{ $error_id }`.
unknown_button = Diesen Knopf kennt der Bot nicht. `/help` zeigt, was er kann.
stopping = Der Bot startet neu, und nichts wurde geändert. Versuch es in einer Minute wieder.
in_hand = Ich arbeite noch an { $most } Dingen für dich. Frag noch einmal, wenn eins davon fertig ist.
worker_lost = Dem Rechner des Bots geht der Speicher aus, und nichts wurde geändert. Versuch es in einer Minute wieder.
working = ⏳ Bin dran: bisher { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
queued = ⏳ Andere waren schneller. Du wartest seit { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
no_upload = -# Discord hat den Upload abgelehnt, darum fehlt das Bild oder die Datei.
discord_failed = Discord hat mir gerade nicht geantwortet. Versuch es gleich noch einmal.
saved_unshown = Das ist gespeichert, ich konnte es dir nur gerade nicht zeigen. Du musst es nicht noch einmal schicken.
saved_bug = Das ist gespeichert, ich konnte es dir nur nicht zeigen. Wer den Bot betreibt, findet die Ursache im Log unter `{ $error_id }`.
under = unter { $chance }
over = über { $chance }
style-random = Planlos
style-cautious = Vorsichtig
style-greedy = Gierig
style-drunkard = Durstig
style-bully = Rauflustig
style-easy = Leicht
style-normal = Normal
style-best = Stark
permission-view_channel = Kanal ansehen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-embed_links = Links einbetten
permission-attach_files = Dateien anhängen
