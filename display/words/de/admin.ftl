not_listed = <#{ $channel }> steht nicht auf der Liste. Um ihn zu sperren, gib mit `allow` die Kanäle an, in denen gespielt werden darf.
many_channels = Auf die Liste passen höchstens { $most } Kanäle. Nimm erst einen herunter.

settings =
    {""}**Einstellungen für diesen Server**
    Sprache: { $language }
    Wer Gastgeber sein darf: { $hosts }
    Wo: { $channels }
    Übliche Frist: { $timing }
    Neue Spiele: { $threads }
    Raubzüge: { $rules }, mit den Würfeln { $dice ->
        [yes] in jedem Beitrag
       *[no] hinter **Warum?**
    }
    Wertungen: { $ratings ->
        [yes] an
       *[no] aus
    }
    Täglicher Beitrag: { $daily }
    Zeitzone der Tagesrätsel: { $zone }
    -# Grenzen: { $config-user_open_games } offene Spiele und { $config-user_commands_a_minute } Befehle pro Minute je Mitglied, { $config-server_open_games } und { $config-server_commands_a_minute } für den Server.
no_language = Englisch für alle, solange keine gewählt ist
anyone = alle
anywhere = in jedem Kanal
threads = jedes in einem eigenen Thread
no_threads = in dem Kanal, in dem sie eröffnet werden

privacy =
    {""}**Was dieser Bot über dich speichert**, auf allen Servern
    { $held }
    -# Deine Discord-ID und dein Anzeigename werden bei deinen Plätzen und Würfen gespeichert. Von einem getippten Befehl bleiben nur seine Schritte und das, was dein Troll laut sagt. Dein Chat wird nie gelesen. Die Daten eines Servers werden { $config-forget_after_days } { $config-forget_after_days ->
        [one] Tag
       *[other] Tage
    } nach dem Entfernen des Bots gelöscht.
nothing = Nichts.
exported = Alles, was über dich gespeichert ist.
ask_erase = Alles endgültig löschen? Deine eigenen Spiele, Ergebnisse, gespeicherten Würfe und Einstellungen werden gelöscht. Der Computer übernimmt deine Plätze, und die Spiele anderer bleiben ohne deinen Namen vollständig. Ein Szenario, das du einem Server gegeben hast, bleibt dort: Entferne es vorher, wenn es weg soll. Schon gepostete Nachrichten bleiben in Discord. Hast du das heutige Tagesrätsel gespielt, bleibt ein Vermerk darüber, bis der Tag vorbei ist.
erased = Gelöscht.
kept = Nichts wurde gelöscht.

there-role = <@&{ $id }>
there-channel = <#{ $id }>
there-forum = jedes in einem eigenen Beitrag in <#{ $id }>
there-daily = in <#{ $id }> um { $time }
there-daily_refused = in <#{ $id }> um { $time }. ⚠️ Discord hat den letzten abgelehnt: Prüf dort meine Berechtigungen

gone-role = ⚠️ nur Mitglieder, die einen Kanal verwalten dürfen, weil die gewählte Rolle gelöscht wurde
gone-channel = ⚠️ ein gelöschter Kanal
gone-forum = ⚠️ in dem Kanal, in dem sie eröffnet werden, weil das gewählte Forum gelöscht wurde
gone-daily = ⚠️ keiner, weil sein Kanal gelöscht wurde

clear-hint = Eine Einstellung zurücksetzen
clear-host_role = Alle dürfen Gastgeber sein
clear-channels = Spiele in jedem Kanal erlauben
clear-channel = #{ $name } von der Liste nehmen
clear-gone = Einen gelöschten Kanal von der Liste nehmen
clear-timing = Zurück zur üblichen Frist
clear-threads = Spiele ohne Threads eröffnen
clear-rules = Zurück zu den üblichen Regeln
clear-dice = Würfel nur unter „Warum?“ zeigen
clear-forum = Das Forum nicht mehr benutzen
clear-ratings = Wertungen zeigen
clear-calendar = Zurück zu UTC
clear-daily = Den täglichen Beitrag stoppen
clear-hour = Zurück zur üblichen Uhrzeit
clear-language = Zurück zu Englisch für alle

held-people = Plätze in Spielen
held-holders = Ergebnisse und aufgegebene Plätze
held-hosted = Spiele, deren Gastgeber du bist oder die du allein spielst
held-named = Spiele, die du benannt hast
held-guests = Lobbys, die dich eingeladen oder entfernt haben
held-avoided = Leute, die du meidest
held-notes = Erzählungen, Fragen und Entscheidungen
held-desks = unfertige Entscheidungen und Bildtexte
held-villages = Raubzüge, in denen du das Dorf gespielt hast
held-readings = getippte Befehle, die auf deine Bestätigung warteten
held-preferences = gespeicherte Einstellungen
held-scenarios = hochgeladene Szenarien
held-opened = Vermerke, welches Spiel du zuletzt offen hattest
held-drafts = Tische, an denen du baust
held-followers = Spiele, denen du folgst
held-seekers = Plätze in einer Warteschlange
held-posts = Nachrichten auf dem Weg zu dir
held-tallies = Wertungen und Summen
held-rating_changes = Änderungen der Wertung
held-seasons = Saisons, die du eröffnet hast
held-entrants = Saisons, in die du eingestiegen bist
held-sitters = Plätze, die der Bot dir gegeben hat
held-streak_reminders = Erinnerungen an Serien
held-dice_rolls = letzte öffentliche Würfe
held-dice_private = private Würfe
held-dice_sealed = versiegelte Würfe
held-dice_texts = lange Würfe, aufbewahrt für „Noch einmal“
held-dice_user_lists = gespeicherte Listen
held-dice_decks = deine Listen, aus denen Kanäle ziehen
held-dice_hands = verdeckt gezogene Karten
held-dice_user_saved = gespeicherte Würfe

button-export = Exportieren
button-erase = Löschen
button-really = Alles löschen
button-keep = Behalten

host-backups = -# Was du löschst, bleibt bis zu { $days } { $days ->
        [one] Tag
       *[other] Tage
    } in den automatischen Sicherungen des Bots.
host-policy = Datenschutzerklärung: { $url }
host-contact = Betreiber dieses Bots: { $who }

test-offer = Diesen Kanal testen
test-message = Ich teste, ob hier alles geht, was die Spiele brauchen. Diese Nachricht wird gleich gelöscht.
test-thread_name = Trollbridge-Test
test-well = ✅ { $step }
test-unwell = ❌ { $step }: { $cause }
test-skipped = ➖ { $step }: hier nicht versucht
test-refused = Discord sagte „{ $reason }“ (Code { $code }). { $mend }
test-no_answer = Discord hat nicht rechtzeitig geantwortet. Versuch es noch einmal.
test-all_well = **Hier kann gespielt werden.**
test-some_failed = **Einiges ist fehlgeschlagen.** Beheb das und teste noch einmal.

test-step-post =
    Eine Nachricht senden
    Der Bot braucht hier „Kanal ansehen“ und „Nachrichten senden“.
test-step-history =
    Die Nachricht wiederfinden
    Der Bot braucht hier „Nachrichtenverlauf anzeigen“, sonst kann ein Beitrag nach einem Absturz doppelt kommen.
test-step-edit =
    Die Nachricht bearbeiten
    Etwas entfernt oder sperrt hier die Nachrichten des Bots.
test-step-upload =
    Ein Bild und eine Einbettung senden
    Der Bot braucht hier „Dateien anhängen“ und „Links einbetten“.
test-step-layout =
    Ein Bild auf einem privaten Blatt neu zeichnen
    Splitter wird dann schlichter dargestellt.
test-step-thread =
    Einen Thread anlegen und darin schreiben
    Der Bot braucht „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
test-step-tidy =
    Die Nachrichten des Tests löschen
    Lösch sie selbst.

raid_rules-usual = flotte Regeln aus dem Formular, klassische bei einem Befehl mit Optionen
raid_rules-brisk = flotte Regeln
raid_rules-classic = klassische Regeln
