choose = **Välj ett bord.** De fyra första har var sin egen regel.
invitation =
    {""}**{ $title }** · upp till { $seats } spelare
    { $about }
random =
    En slumpad by
    En ny varje gång, anpassad efter sällskapet
own =
    { $title }
    Serverns eget: { $name }
open = Öppna bordet
alone = Spela på egen hand
at_once = -# Det du väljer här ändrar lobbyn direkt.
change_raid = Ändra räden
changed = Lobbyn är ändrad.
gallery = Se alla bord
too_many = Det bordet har plats för { $most }, och { $count } är i lobbyn. Välj ett större.

hint-scenario = Vilket bord?
hint-extras = Klassiska regler, utan tillägg
hint-goal = Vem vinner?
hint-pace = Hur lång tid per drag?

extra-brisk =
    Raska regler
    Rekommenderas: det händer mer i varje drag
extra-cravings =
    Hemliga begär
    Varje spelare har ett dolt mål, värt några poäng
extra-in_turn =
    Strikt turordning
    Varje troll agerar direkt, som vid ett riktigt bord
extra-returns =
    De fallna återvänder
    Den vars troll faller får komma tillbaka med ett nytt
extra-initiative =
    Eget initiativ
    Husregel: nära en tomte får du gå ett steg utan slag
extra-stones =
    Stenar
    Husregel: tomtarna kastar sten
extra-wandering =
    Strövande grisar
    Husregel: lösa djur vandrar iväg
extra-blunder_off =
    Över kanten
    Husregel: en tabbe kan föra ett troll ut från bordet

goal-own =
    Var och en för sig
    Flest poäng vinner
goal-teams =
    Lag om två
    Lagkamrater lägger ihop sina poäng
goal-easy =
    Klanen, lätt
    Nå ett mål tillsammans, annars vinner ingen
goal-middle =
    Klanen, medel
    Ungefär jämna odds
goal-hard =
    Klanen, svårt
    Det krävs mer än bytet ni kan bära

pace-usual = Serverns vanliga tidsgräns
pace-kept = Den tidsgräns som gäller nu
pace-15m =
    15 minuter per drag
    För att spela i ett sträck
pace-12h = 12 timmar per drag
pace-24h = Ett dygn per drag
pace-48h = Två dygn per drag
pace-7d = En vecka per drag
pace-bank =
    En tidsbank
    72 timmar, och 12 timmar till för varje drag
pace-none = Ingen tidsgräns
