village-feast-title = Das Dorffest
village-feast-about = Die Wichtel feiern auf ihrer Insel, mit Wachen auf den Brücken und Starkbier bei den Schuppen. Ab Runde 3 kann alles passieren, und wer trinkfest ist, schlägt jeden Schweinedieb.
village-feast-bell = Die Sturmglocke
village-feast-fog = Nebel vom Fluss
village-feast-guards = Wachwechsel
village-feast-new_barrel = Noch eine Runde Bier
village-feast-pigs_loose = Die Schweine sind los
village-feast-sow = Die Prämierung

troy-gates-title = Die Tore von Troja
troy-gates-about = Ein Kampf. Die Wachen stehen paarweise, sind schwer umzuhauen und bringen je 2 Punkte, und aus dem Palast kommt Verstärkung. Gold gibt es kaum, also bring einen Speer mit.
troy-gates-palace_guard = Die Palastwache rückt aus

lindisfarne-tide-title = Lindisfarne und die Flut
lindisfarne-tide-about = Ein Wettlauf. Die Mönche fliehen und bringen keine Punkte, der beste Schatz liegt am weitesten landeinwärts, und nur, was vor der Flut an Bord ist, zählt.
lindisfarne-tide-tide = Die Flut überspült den Strand

jerusalem-night-title = Jerusalem bei Nacht
jerusalem-night-about = Eine Schleichpartie. Die Wächter schlafen rund um die Juwelen, bis ein Kampf oder ein Patzer in der Nähe sie weckt, und dann sind sie schnell und wütend. Einen Wächter umzuhauen kostet einen Punkt.
jerusalem-night-barracks = Die Kaserne rückt aus

village-title = Das Wichteldorf
village-about = Fünf fette Schweine, sieben Fässer Bier und eine bewachte Brücke. Die Wichtel sind klein, aber sie rotten sich zusammen.

hamlet-title = Der Weiler
hamlet-about = Ein kurzer Raubzug für zwei oder drei: ein paar Häuschen um einen Schweinestall und nicht genug Schweine für alle.

town-title = Die Wichtelstadt
town-about = Markttag, mit Platz für acht Trolle: zwei Schweineställe, eine Brauerei und Wichtel an jeder Ecke.

lindisfarne-title = Lindisfarne
lindisfarne-about = Die Langschiffe liegen am Strand, und der Schatz der Insel ist im Kreuzgang. Es gibt nur wenige Mönche, aber sie halten zusammen.

troy-title = Troja
troy-about = Das Pferd ist drin, und die Tore stehen offen. Das Gold des Königs Priamos liegt in der Schatzkammer, und seine Wachen werden gerade wach.

jerusalem-title = Jerusalem
jerusalem-about = Eine reiche Karawane rastet über Nacht am Markt, und Räuber haben sich in die Stadt geschlichen. Die Wächter drehen ihre Runde.

tutorial-title = Ein erster Raubzug
tutorial-about = Eine ruhige Ecke des Dorfs, zum Üben.

random-about = Ein Dorf, das noch kein Troll gesehen hat: { $pigs } Schweine, { $barrels } Bierfässer und { $gnomes } Wichtel.
blank-title = Mein Tisch

word-gulps_down = zischt
word-drains = leert
word-bashes = verdrischt
word-bests = besiegt
word-overpowers = überwältigt
word-knocks_over = überrumpelt
word-trips_up = übertölpelt
word-bashed = verdroschen
word-bested = besiegt
word-overpowered = überwältigt
word-knocked_over = überrumpelt
word-tripped_up = übertölpelt
word-blunder = Patzer
word-folly = Torheit

scatter-hit = Volltreffer
scatter-north = Norden ↑
scatter-north_east = Nordosten ↗
scatter-east = Osten →
scatter-south_east = Südosten ↘
scatter-south = Süden ↓
scatter-south_west = Südwesten ↙
scatter-west = Westen ←
scatter-north_west = Nordwesten ↖
command-three = Drei Züge
command-two = Zwei Züge
command-one = Ein Zug
command-fails = Der Befehl misslingt
