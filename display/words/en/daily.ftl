## Refusals.

no_such_roll = There is no roll of { $total } left to spend. `/raid daily` shows those that are.
no_umpire = A daily raid has one try, and no umpire. `/raid solo` opens a raid that you may change.
unfinished = Only a daily that was played to its end can be shared. `/{ $kind } daily` opens today's.
shared_already = You have shared this one already.
servers_only = That needs a server that has added me. Here you can play alone: `/play` shows how.
cannot_post = I cannot post the dailies in <#{ $channel }>. Give me { $missing } there, or choose another channel.

date-week = { $first } to { $last }

ending-done = **Done for today!** You scored **{ $score }**.
ending-past = On { $date } you scored **{ $score }**.
ending-so_far = That is place **{ $place } of { $players }** so far.
ending-place = That was place **{ $place } of { $players }**.
ending-first = You are the first to finish.
ending-above = Par is { $par }: you beat the computer by { $gap }.
ending-level = Par is { $par }: you matched the computer.
ending-below = Par is { $par }: the computer scored { $gap } more.
ending-streak = 🔥 Your streak is { $days }.
ending-cut_short = This daily was not finished, so it has no place.
ending-sealed = -# Everyone's games can be seen from <t:{ $until }:t>, <t:{ $until }:R>, under **Yesterday**.

card-text = **{ $name }** · { $title }, { $date }: **{ $score }**, par { $par }
card-streak = 🔥 { $days } { $days ->
        [one] day
       *[other] days
    } in a row
card-heading = { $title } daily
card-par = Par { $par }
card-place = Place { $place } of { $players } so far
card-days = { $days ->
        [one] First day
       *[other] { $days } days in a row
    }
card-someone = A player

today-heading = Today so far
today-door =
    {""}**The dailies** · { $date }
    Five minutes and one try each, with the same dice for everyone.
today-line = **{ $title }:** { $scores }
today-score = { $name } { $score }
today-more = { $count } more
today-nobody = nobody yet
today-mine = You scored **{ $score }**.
today-count = { $count } finished.
today-ends = -# Begin by <t:{ $at }:t>, <t:{ $at }:R>. You then have an hour to finish.

past-heading = **{ $title }**, { $date } · par { $par }
past-yesterday = **Yesterday's { $title }** · par { $par }
past-best = best found { $best }
past-number = { $place }\.
past-line = { $mark } { $name } **{ $score }**
past-more = …and { $count } more
past-nobody =
    {""}**{ $title }**, { $date }
    Nobody finished it.
past-option = { $name }: { $score }
past-winner = The winner

post-heading = ## The dailies · { $date }
post-welcome = Two puzzles of five minutes, with the same dice for everyone here and one try each.
post-streaks = 🔥 Streaks: { $streaks }
post-streak = { $name } { $days } ({ $title })
post-week = 🏆 **{ $name }** won last week's { $title } with { $points }.
post-month = 🏆 **{ $name }** won last month's { $title } with { $points }.

tables-week = **The week** · { $span }
tables-month = **The month** · { $span }
tables-title = **{ $title }**
tables-line = { $place }\. { $name } **{ $points }** · played { $days }, won { $wins }
tables-nobody = Nobody has finished one.
tables-method = -# Each day's score is added up. A tie goes to whoever won more days.

form-line = Daily { $title }: streak { $streak }, longest { $longest } · best { $best }, average { FIXED($mean, 1) } · played { $days }
form-alone = **{ $name }**, away from any server
form-none = Dailies: none finished yet
form-days = dailies shown: { $days }
form-legend = Daily { $title }
form-alt = A chart of daily scores. { $lines }.
form-told = { $title } from { $low } to { $high }, and lately { $last }

remind-on = I will send you a message three hours before a streak of yours would end, or earlier if those are your quiet hours.
remind-off = You will get no more reminders of those streaks.
remind-streak = your daily { $title } streak of { $days }
remind-text = 🔥 Play by <t:{ $at }:t>, <t:{ $at }:R>, to keep { $streaks }.

raid-intro = **One troll, six rounds, one try.** The computer scored **{ $par }**, which is par.
raid-rolls = **Rolls left:** { $rolls }.
raid-how = Each round spends one: pick it in the top row. A dot is an action, and × is a blunder.
raid-last = **One roll left:** { $rolls }.
raid-spending = This round: the **{ $total }**, for { $actions } { $actions ->
        [one] action
       *[other] actions
    }.
raid-blunder = This round: the **{ $total }**, a blunder. Waiting spends it safely.
raid-tipsy = This round: the **{ $total }**, a blunder. After so much beer, even waiting does not help.
raid-fighting = This round: the **{ $total }**. A fight needs no roll, so your worst will do.
raid-beer = 🍺 Drink once more, and your { $totals } would blunder.
raid-closes = -# Par { $par }. Finish by <t:{ $at }:t>, <t:{ $at }:R>.
raid-button = { $total }: { $gives }
raid-either = { $total }, { $other }
raid-spent_worst = Each round in which you could give no order spent your worst roll.
raid-spent_best = Each round in which you could give no order spent your best roll.

settings-off = none. `/settings daily:#channel` starts it

button-play = Play
button-meanwhile = Meanwhile: the daily raid
button-wait = Wait, and be rid of it
button-share = Share
button-today = Today's scores
button-yesterday = Yesterday
button-mine = My sheet
button-earlier = ◀ Earlier
button-later = Later ▶
button-others = More players
button-week = Week
button-month = Month
button-remind = Remind me
button-no_reminders = Stop reminders
button-go = Go there
button-stop_post = Stop the daily post
