no_such_roll = Det finns inget slag på { $total } kvar att använda. `/raid daily` visar vilka som finns.
no_umpire = Dagens räd ger bara ett försök och har ingen spelledare. `/raid solo` öppnar en räd som du får ändra i.
unfinished = Bara en dagsutmaning som har spelats till slut kan delas. `/{ $kind } daily` öppnar dagens.
shared_already = Du har redan delat den här.
servers_only = Det kräver en server som har lagt till mig. Här kan du spela på egen hand: `/play` visar hur.
cannot_post = Jag kan inte lägga upp dagsutmaningarna i <#{ $channel }>. Ge mig { $missing } där, eller välj en annan kanal.

date-week = { $first } till { $last }

ending-done = **Klart för i dag!** Du fick **{ $score }**.
ending-past = { CAP($date) } fick du **{ $score }**.
ending-so_far = Det ger plats **{ $place } av { $players }** hittills.
ending-place = Det gav plats **{ $place } av { $players }**.
ending-first = Du är den första som har spelat klart.
ending-above = Par är { $par }: du slog datorn med { $gap }.
ending-level = Par är { $par }: du fick lika mycket som datorn.
ending-below = Par är { $par }: datorn fick { $gap } mer.
ending-streak = 🔥 Din svit: { $days } { $days ->
        [one] dag
       *[other] dagar
    }.
ending-cut_short = Den här dagsutmaningen spelades inte klart, så den får ingen placering.
ending-sealed = -# Allas spel går att se från <t:{ $until }:t>, <t:{ $until }:R>, under **I går**.

card-text = **{ $name }** · { $title }, { $date }: **{ $score }**, par { $par }
card-streak = 🔥 { $days } { $days ->
        [one] dag
       *[other] dagar
    } i rad
card-heading = Dagens { $title }
card-par = Par { $par }
card-place = Plats { $place } av { $players } hittills
card-days = { $days ->
        [one] Första dagen
       *[other] { $days } dagar i rad
    }
card-someone = En spelare

today-heading = I dag hittills
today-door =
    {""}**Dagsutmaningarna** · { $date }
    Fem minuter och ett försök var, med samma tärningar för alla.
today-line = **{ $title }:** { $scores }
today-score = { $name } { $score }
today-more = { $count } till
today-nobody = ingen än
today-mine = Du fick **{ $score }**.
today-count = { $count } har spelat klart.
today-ends = -# Börja senast <t:{ $at }:t>, <t:{ $at }:R>. Sedan har du en timme på dig.

past-heading = **{ $title }**, { $date } · par { $par }
past-yesterday = **Gårdagens { $title }** · par { $par }
past-best = bästa kända { $best }
past-number = { $place }\.
past-line = { $mark } { $name } **{ $score }**
past-more = …och { $count } till
past-nobody =
    {""}**{ $title }**, { $date }
    Ingen spelade klart.
past-option = { $name }: { $score }
past-winner = Vinnaren

post-heading = ## Dagsutmaningarna · { $date }
post-welcome = Två kluringar på fem minuter, med samma tärningar för alla här och ett försök var.
post-streaks = 🔥 Sviter: { $streaks }
post-streak = { $name } { $days } ({ $title })
post-week = 🏆 **{ $name }** vann förra veckans { $title } på { $points } poäng.
post-month = 🏆 **{ $name }** vann förra månadens { $title } på { $points } poäng.

tables-week = **Veckan** · { $span }
tables-month = **Månaden** · { $span }
tables-title = **{ $title }**
tables-line = { $place }\. { $name } **{ $points }** · spelat { $days }, vunnit { $wins }
tables-nobody = Ingen har spelat klart någon dag.
tables-method = -# Varje dags poäng läggs ihop. Vid lika vinner den som vann flest dagar.

form-line = Dagens { $title }: svit { $streak }, längsta { $longest } · bäst { $best }, snitt { FIXED($mean, 1) } · spelat { $days }
form-alone = **{ $name }**, utanför alla servrar
form-none = Dagsutmaningar: ingen klar än
form-days = dagar som visas: { $days }
form-legend = Dagens { $title }
form-alt = Ett diagram över dagspoäng. { $lines }.
form-told = { $title } från { $low } till { $high }, och senast { $last }

remind-on = Jag skickar ett meddelande tre timmar innan en av dina sviter skulle brytas, eller tidigare om du har tysta timmar då.
remind-off = Du får inga fler påminnelser om de sviterna.
remind-streak = din svit på { $days } i dagens { $title }
remind-text = 🔥 Spela senast <t:{ $at }:t>, <t:{ $at }:R>, för att behålla { $streaks }.

raid-intro = **Ett troll, sex rundor, ett försök.** Datorn fick **{ $par }**, och det är par.
raid-rolls = **Slag kvar:** { $rolls }.
raid-how = Varje runda förbrukar ett av dem. Välj det i översta raden. En prick är en handling, och × är en tabbe.
raid-last = **Ett slag kvar:** { $rolls }.
raid-spending = Den här rundan: slaget **{ $total }**, som ger { $actions } { $actions ->
        [one] handling
       *[other] handlingar
    }.
raid-blunder = Den här rundan: slaget **{ $total }**, en tabbe. Väntar du blir du av med det utan risk.
raid-tipsy = Den här rundan: slaget **{ $total }**, en tabbe. Efter så mycket öl hjälper det inte ens att vänta.
raid-fighting = Den här rundan: slaget **{ $total }**. En strid kräver inget slag, så ditt sämsta duger.
raid-beer = 🍺 Dricker du en gång till blir det tabbe på { $totals }.
raid-closes = -# Par { $par }. Spela klart senast <t:{ $at }:t>, <t:{ $at }:R>.
raid-button = { $total }: { $gives }
raid-either = { $total }, { $other }
raid-spent_worst = Varje runda där du inte kunde ge någon order förbrukade ditt sämsta slag.
raid-spent_best = Varje runda där du inte kunde ge någon order förbrukade ditt bästa slag.

settings-off = inget. `/settings daily:#kanal` startar det

button-play = Spela
button-meanwhile = Under tiden: dagens räd
button-wait = Vänta bort slaget
button-share = Dela
button-today = Dagens resultat
button-yesterday = I går
button-mine = Mitt blad
button-earlier = ◀ Tidigare
button-later = Senare ▶
button-others = Fler spelare
button-week = Vecka
button-month = Månad
button-remind = Påminn mig
button-no_reminders = Sluta påminna
button-go = Gå dit
button-stop_post = Stoppa det dagliga inlägget
