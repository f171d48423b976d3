### The battle report that a raid ends in.

title = Battle report
alt = Battle report: { $title }.
computer = computer
quote = { $name }: “{ $line }”
attached = The HTML file is the battle report, turn by turn. It opens in any browser, even offline. The zip has it as Markdown with pictures, for a blog or a forum.
written = The battle report is in { $path }.
ending = A report is written as HTML, Markdown or a picture, and `{ $path }` names none of them. Try `--out report.html`, `--out report.md` or `--out report.png`.
not_host = Only this raid's host can edit its report. `/export` gives it as it stands.
many_moments = A report can have { $most } moments. Choose fewer.
altered = That export was altered after it was made. `trollbridge verify` says where, and `/export` gives a fresh one.
other_game = That is an export of { $kind }, and only a raid has a battle report. Give a raid's export.
unreadable = That export holds something that this release cannot show: { $cause }. Upgrade Trollbridge.

when-start = Before the raid
when-round = Round { $round }
when-end = The end

## One phrasing of each is picked. A deed's last is plain, for when its jokes are used up.
## They may use the scenario's own words, such as `$gnomes`.

caption-peace = All is quiet. It will not last.
caption-entry-1 = { $name } comes in from { THE($edge) }.
caption-entry-2 = { $name } turns up in { THE($edge) }, uninvited.
caption-theft-1 = { $name } thumps { $other } and makes off with { $loot }.
caption-theft-2 = So much for friendship: { $name } robs { $other } of { $loot }.
caption-theft-3 = { $other } did the carrying. { $name } takes { $loot } anyway.
caption-theft-4 = { $name } robs { $other } of { $loot }.
caption-stunt-1 = { $name } tries something that is in no rule book.
caption-stunt-2 = { $name } has an idea, and it works.
caption-flop-1 = It seemed a good idea to { $name } at the time.
caption-flop-2 = { $name } has an idea, and it fails.
caption-ruling-1 = Nobody saw this coming.
caption-ruling-2 = The umpire takes a hand.
caption-betrayal-1 = { $name } and { $other } had a pact. { $name } has other ideas.
caption-betrayal-2 = { $name } breaks a pact with { $other }.
caption-foiled-1 = { $name } goes for { $other }, who was waiting for just that.
caption-foiled-2 = { $name } loses to { $other }'s guard.
caption-fall-1 = { $name } goes down, and stays down.
caption-fall-2 = It is all too much for { $name }, who keels over.
caption-fall-3 = { $name } falls.
caption-escape-1 = { $name } is off home with { $loot }.
caption-escape-2 = { $name } leaves with { $loot }, and no goodbyes.
caption-escape-3 = { $name } gets away with { $loot }.
caption-exit = { $name } goes home empty-handed.
caption-fumble-1 = { $name } blunders, and drops { $loot }.
caption-fumble-2 = { $name } had { $loot } a moment ago. Then came the blunder.
caption-fumble-3 = { $name } drops { $loot }.
caption-blunder-1 = { $name } blunders, with great confidence.
caption-blunder-2 = { $name }'s feet have a plan of their own.
caption-blunder-3 = { $name } blunders.
caption-grab-1 = { $name } grabs { $loot }. Nobody was using it.
caption-grab-2 = { $name } tucks { $loot } under one arm.
caption-grab-3 = { $name } grabs { $loot }.
caption-drink-1 = { $name } empties { $loot } in one go.
caption-drink-2 = Raiding is thirsty work: { $name } drains { $loot }.
caption-drink-3 = { $name } drinks { $loot }.
caption-bash-1 = { $name } meets { $loot }, and only { $name } walks away.
caption-bash-2 = { $name } { $bashes } { $loot }.
caption-brawl-1 = { $name } picks a fight with { $other }.
caption-brawl-2 = { $name } and { $other } talk it over with their fists.
caption-brawl-3 = { $name } fights { $other }.
caption-rout-1 = { $name } flattens { $n } { $gnomes } in one go.
caption-rout-2 = { $name } swings, and there are { $n } fewer { $gnomes }.
caption-rout-3 = { $name } fells { $n } { $gnomes }.
caption-kill-1 = { $name } swings, and there is one { $gnome } fewer.
caption-kill-2 = One { $gnome } stands too close to { $name }.
caption-kill-3 = { $name } fells one { $gnome }.
caption-mobbed-1 = { $n } { $gnomes } would like a word with { $name }.
caption-mobbed-2 = { $name } is set upon by { $n } furious { $gnomes }.
caption-mobbed-3 = { $name } is fighting { $n } { $gnomes }.
caption-scuffle = { $name } comes to blows with the locals.
caption-walk-1 = { $name } stomps on.
caption-walk-2 = { $name } has somewhere to be.
caption-walk-3 = { $name } walks on.
caption-idle-1 = { $name } takes in the view.
caption-idle-2 = { $name } stands and thinks. It takes a while.
caption-idle-3 = { $name } waits.
caption-lift-1 = Heave! { $name } and { $other } have { $loot } between them.
caption-lift-2 = { $name } and { $other } lift { $loot }.
caption-gift = { $name } gives { $loot } to { $other }.
caption-drop = { $name } lets go of { $loot }.
caption-stranded = Time is up for { $name }, who loses { $loot }.
caption-won = { $name } wins with { points }, and empty hands.
caption-laden = { $name } wins with { points }, and { $loot } to show for it.
caption-shared = { $name } share the win, with { points } each.
caption-team = { $name } win together, with { points }.
caption-all_quit = Everyone has gone home, and nobody wins.
caption-short = The clan falls short, and goes home hungry.
points = { $points } { $points ->
        [one] point
       *[other] points
    }

noise-theft = YOINK!
noise-betrayal = TRAITOR!
noise-foiled = CLANG!
noise-fall = THUD!
noise-escape = BYE!
noise-fumble = OOPS!
noise-blunder = WHOA!
noise-grab = MINE!
noise-lift = HEAVE!
noise-stranded = NOOO!
noise-drink = GLUG!
noise-bash = BONK!
noise-brawl = BIFF!
noise-rout = WHAM!
noise-kill = BOP!
noise-mobbed = OW! OW!

book-skip = Step through every turn
book-moments = How it went
book-chart = The race
book-turns = Turn by turn
book-turn = Turn
book-earlier = ◀ Earlier
book-later = Later ▶

## The report as Markdown.

post-title = { $title }: a battle report
post-played = { $name }, played by { $player }
post-computer = { $name }, played by the computer
post-alt = { $when }. A close-up of the table: { $scene }
post-raider = Raider
post-points = Points

editor-open = Edit the report
editor-about = **The report's moments.** Each is a picture with a caption. `/export` and `trollbridge raid report` use what you choose here.
editor-line = { $number }\. **{ $when }** · { $caption }
editor-choose = Choose the moments
editor-recaption = Change a caption
editor-form = A caption
editor-label =
    What does the picture show?
    Leave it empty for the usual caption
editor-get = Get the report
editor-ready = Upload the pictures to your blog or forum, and paste in the Markdown.
