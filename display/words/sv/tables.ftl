village-feast-title = Byfesten
village-feast-about = Tomtarna festar på sin ö, med vakter på broarna och starköl vid skjulen. Från runda 3 kan vad som helst hända, och den som tål sitt öl kan vinna över en gristjuv.
village-feast-bell = Larmklockan
village-feast-fog = Dimma från ån
village-feast-guards = Vaktavlösning
village-feast-new_barrel = En omgång till
village-feast-pigs_loose = Grisarna är lösa
village-feast-sow = Prisutdelningen

troy-gates-title = Trojas portar
troy-gates-about = En strid. Vakterna står parvis, är svåra att fälla och ger 2 poäng var, och fler kommer från palatset. Det är ont om guld, så ta med spjut.
troy-gates-palace_guard = Palatsvakten rycker ut

lindisfarne-tide-title = Lindisfarne och tidvattnet
lindisfarne-tide-about = En kapplöpning. Munkarna flyr och ger ingenting, den bästa skatten ligger längst in, och bara det som är ombord före tidvattnet räknas.
lindisfarne-tide-tide = Tidvattnet täcker stranden

jerusalem-night-title = Jerusalem om natten
jerusalem-night-about = Ett smyguppdrag. Väktarna sover runt juvelerna tills en strid eller en tabbe i närheten väcker dem, och då är de snabba och arga. Att fälla en väktare kostar en poäng.
jerusalem-night-barracks = Kasernen rycker ut

village-title = Tomtebyn
village-about = Fem feta grisar, sju öltunnor och en bevakad bro. Tomtarna är små, men de flockas.

hamlet-title = Lillbyn
hamlet-about = En snabb räd för två eller tre: några stugor runt en svinstia, och grisarna räcker inte åt alla.

town-title = Tomtestaden
town-about = Marknadsdag, med plats för åtta troll: två svinstior, ett bryggeri och tomtar i vartenda hörn.

lindisfarne-title = Lindisfarne
lindisfarne-about = Långskeppen ligger på stranden och öns skatt finns på klostergården. Munkarna är få, men de håller ihop.

troy-title = Troja
troy-about = Hästen är inne och portarna står öppna. Kung Priamos guld ligger i skattkammaren, och hans vakter börjar vakna.

jerusalem-title = Jerusalem
jerusalem-about = En rik karavan har stannat över natten vid marknaden, och rövare har smitit in i staden. Väktarna går sin rond.

tutorial-title = En första räd
tutorial-about = En lugn vrå av byn att öva i.

random-about = En by som inget troll har sett förut: { $pigs } grisar, { $barrels } öltunnor och { $gnomes } tomtar.
blank-title = Mitt bord

word-gulps_down = häller i sig
word-drains = tömmer
word-bashes = klubbar
word-bests = besegrar
word-overpowers = övermannar
word-knocks_over = knuffar omkull
word-trips_up = fäller
word-bashed = klubbad
word-bested = besegrad
word-overpowered = övermannad
word-knocked_over = omkullknuffad
word-tripped_up = fälld
word-blunder = Tabbe
word-folly = Dårskap

scatter-hit = Fullträff
scatter-north = Norr ↑
scatter-north_east = Nordost ↗
scatter-east = Öster →
scatter-south_east = Sydost ↘
scatter-south = Söder ↓
scatter-south_west = Sydväst ↙
scatter-west = Väster ←
scatter-north_west = Nordväst ↖
command-three = Tre drag
command-two = Två drag
command-one = Ett drag
command-fails = Ordern misslyckas
