full = Die Festplatte des Bots ist voll oder defekt, darum wurde nichts geändert. Wer den Bot betreibt, muss Platz schaffen. Versuch es danach wieder.
locked = Ein anderes Programm sperrt die Datenbank, darum wurde nichts geändert. Versuch es gleich noch einmal.
read_only = Die Datenbank ist schreibgeschützt, darum wurde nichts geändert. Wer den Bot betreibt, muss ihn in die Datei und ihren Ordner schreiben lassen.
cannot_open = Die Datenbankdatei lässt sich nicht öffnen. Prüf, ob es den Ordner in `database_url` gibt und der Bot dort schreiben darf.
damaged = Die Datenbankdatei ist beschädigt oder gar keine Datenbank. Prüf `database_url` oder spiel mit `trollbridge restore` eine Sicherung ein.
unreachable = Der Datenbankserver ist nicht erreichbar oder hat die Anmeldung abgelehnt, darum wurde nichts geändert. Prüf, ob er läuft und `database_url` stimmt.
