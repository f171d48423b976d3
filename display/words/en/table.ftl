## Refusals.

no_game = There is no game here. Open one with `/raid new` or `/splitter new`.
no_game_of_kind = There is no such game in this channel. Open one with `/{ $kind } new`, or find yours with `/games`.
no_such_game = That game is not on this server, or has been deleted. `/games` lists yours.
not_yours = That is someone else's own game. Start yours with `/raid solo` or `/splitter solo`.
newer = That game was saved by a newer Trollbridge. Ask whoever runs the bot to upgrade it.
channel_taken = This channel already has a game, and there is room for one at a time. Join it, play in a thread or another channel, or have its host end it.
not_started = The game has not started yet. The host starts it with the Start button.
started = The game has already started. `/games` shows whose turn it is.
closed = That lobby was closed before the game began. Open a new one with `/raid new` or `/splitter new`.
over = That game is over. Open another with `/{ $kind } new`.
not_over = That game is still going. A rematch can begin once it is over.
stale = That was meant for an earlier turn, so nothing was changed. Use the buttons on the latest post.
just_resolved = The turn has just resolved by itself, so nothing was forced.
stranger = You have no seat in this game. Take one with `/{ $kind } join`.
onlooker = You have no seat in this game. Open your own with `/{ $kind } new` in another channel, or `/{ $kind } solo`.
not_seated = You have no seat in this game, so there is nothing to leave.
seated = You are already in, as **{ $name }**. `/{ $kind } quit` gives up the seat.
not_host = Only the host, or a member who can manage this channel, can do that. A player can ask the table with `/game vote`. If the game stands still for two weeks, another player may take over with `/game host`.
no_host = This table has no host. Its players decide together, with `/game vote`, or else a member who can manage this channel does.
unseated = You no longer have a seat in this game. `/{ $kind } new` opens another, in another channel.
left_already = You have left this game, and its players are still playing for a result. Only they can call it off.
not_invited = This table is not open to you. Ask its players for an invitation, or open another.
was_shown_out = The host has removed you from this lobby. Only their invitation lets you back in.
cannot_sit = { $name } cannot take a seat at this table. Choose someone else.
cannot_see = { $name } cannot see this game's channel. Choose someone who can, or ask an admin to let them in.
move_unseen = { $name } could not see the game here. Use `/game move` in a channel that all its players can see.
away_rival = In a ranked game you can mark a rival away only with `hold`, and for at most { $days } days, until they have missed a turn. They can do more themselves, with `/notify away`.
nobody = Nobody has joined yet. Take a seat with `/{ $kind } join`, then start.
full = All { $seats } { $seats ->
        [one] seat
       *[other] seats
    } are taken. Open another table in a new thread.
own_full = This table has room for { $most } computer players at most. Ask for fewer, or choose another scenario.
too_late = This game has begun, and nobody can join it now. Ask a player to `/game handover` their seat, or open another table.
own_game = That is for games shared in a channel. This one is yours alone.
name_long = That name has { $length } characters, and there is room for { $limit }. Try a shorter one, such as Grum.
name_odd = A name may have letters, digits, spaces, hyphens and apostrophes, so that others can type it. Try one such as Old Mossback.
name_taken = Someone here is already called { $name }. Choose another name.
no_such_computer = There is no computer player called { $style } in this game. Choose one of: { $styles }.
no_such_seat = Nobody here is called { $text }. Choose one of: { $names }.
seats_changed = The seats have just changed, so nothing was done. Look at the table and try again.
already_computer = The computer already plays that seat. `/game handover` can give it to a person.
has_seat = { $name } already has a seat in this game. Choose someone else.
not_a_member = That person is not a member of this server. Choose one from the list.
not_a_person = A bot cannot take a seat. Choose a person, or use `/game computer`.
host_must_play = { $name } has no seat in this game. Choose one of the players.
no_returns = You are out of this raid. Only `/game returns` would let `/raid join` bring you back.
not_paused = The game is not paused, so there is nothing to resume.
no_deadline = This turn has no deadline to extend. Set one with `/game deadline`.
daily_closed = That daily has closed. `/{ $kind } daily` opens today's.
daily_over = You have finished that daily. `/{ $kind } daily` shows today's.
daily_erased = You have had your one try today, though its result was erased. There are new rolls tomorrow.
daily_sealed = Others may still be playing the same dice, so this stays secret until <t:{ $until }:f>.
sealed = A game can be exported once it is over. Until then its file would give away the dice.
bad_span = I cannot read `{ $text }` as a time. Try `10m`, `24h` or `2 days`. A deadline can also be `daily 20:00 Europe/Stockholm`, a bank such as `72h + 12h up to 120h`, or `none`.
bad_bank = In `{ $text }` the bank's limit is less than what goes into it. Try `72h + 12h up to 120h`.
bad_night = I cannot read `{ $text }` as a night of at most 14 hours. Try `23-7`, `23-7 Europe/Stockholm` or `none`.
night_needs_span = The clock can stop at night only if a turn has a length, such as `12h`, or a time bank. Set one in the `time` option.
no_timing = The pace is now: { $timing }. Give a `time` or a `night` to change it.
span_range = `{ $text }` is out of range. Choose from 1 minute to 30 days.
bad_zone = I do not know the time zone `{ $text }`. Did you mean `{ $nearest }`?
bad_quiet = I cannot read `{ $text }` as quiet hours. Try `22-7`, `10pm-7:30am` or `none`.
bad_away = I cannot read `{ $text }` as days away that are still to come. Try `tomorrow`, `3 days`, `next week`, `20 jan to 27 jan`, `sat sun` or `none`.
away_figures = `{ $text }` could have the day or the month first. Write the month's name, as in `2 March to 4 March`.
away_open = Until when? Add the last day or a length to `{ $text }`, such as `for 2 weeks`.
away_always = That is every day of the week, so you would never be back. Give dates instead, or `/game leave`.
away_long = `{ $text }` is more than a year. Give a shorter time, or `/game leave`.
away_from_now = A host can mark a player away only from today on. Try `3 days` or `until 3 February`.
away_marked_long = A host can mark a player away for 60 days at most. For longer, use `/game handover` or `/game remove`.
bad_cover = I do not know `{ $text }` as cover for your days away. Choose `hold`, `usual`, or a stand-in: { $styles }.
not_away = You are not away today, and have no seat in a game on this server, so nothing was changed. `/notify` shows your days away.
all_away = Every player is away, so the game cannot go on yet. It wakes by itself when one returns, or uses `/game back`.
was_removed = You were removed from this game. Only `/game handover` can give your seat back.
seat_taken = You have had a seat in this game, and { $name } now plays it. Ask for it back with `/game handover`.
had_seat = { $name } has already played seat { $seat } in this game, and can be given only that one.
seat_finished = That seat has nothing left to play, so it stays with whoever played it.
unclear = Which game do you mean? Nothing has been done yet.
unclear_one = The game that you last had open is no longer being played here. Do you mean this one? Nothing has been done yet.
elsewhere = That game is played in <#{ $channel }>. Use the command there.
host_role = On this server only <@&{ $role }> may open games. Ask one of them, or an admin.
wrong_channel = Games are not allowed in this channel. Try <#{ $channel }>.
user_games = That would be more than { $limit } open games for one player on this server. Please finish or leave one first: `/games` lists them.
server_games = This server has { $limit } open games, which is the most allowed. Please finish or end one first.
permissions = I could not run a game here without these permissions: { $missing }. Ask an admin to grant them, or use another channel.
no_thread = I cannot open a thread here. Ask an admin to grant Create Public Threads and Send Messages in Threads, or make a thread yourself and open the game in it.
no_bot_user = This server has my commands but not the bot itself, so I cannot post a game here. Ask an admin to add me with this link: <{ $link }>
private_thread = I cannot post in a private thread until I am brought into it. Mention me here first, then try again.
threadless = This kind of channel has no threads. Open the game in a text channel or a forum.
many_threads = This server has as many open threads as Discord allows. Close one, or use another channel.
many_news_threads = This server has as many open threads in announcement channels as Discord allows. Close one, or use an ordinary channel.
no_post = I cannot make a post in <#{ $channel }>. Ask an admin to grant me View Channel and Send Messages there.
forum_tag = Posts in <#{ $channel }> need a tag, and I may use none of them. Ask an admin to add a tag that everyone may use, or to stop requiring one.
thread_filtered = This server's AutoMod blocked the name of the new thread. Try again for another name, or ask an admin to exempt my role from that rule.
channels_gone = The channels that allowed games have been deleted. An admin can allow others, or clear the list, with `/settings`.
host_role_gone = The role that may open games has been deleted, so only members who can manage a channel may. An admin can clear that with `/settings`.
thread_rate = Discord allows no more new threads here just now. Try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
not_admin = Only a member who can manage this server can do that. Ask one of them.
which_game = Say which game to bring here: choose it in the `game` option. Only its host, or a member who can manage channels, can move one.
cannot_undo = There is no earlier turn to go back to.

held-paused = The game is paused, so nothing was changed. `/game resume` goes on with it, or asks the table to.
held-idle = The game is paused because everyone is away. `/game back` wakes it.
held-parked = The game is parked because I cannot post in its channel. An admin can mend my permissions, or `/game move` can bring it to another channel.
held-broken = This game hit a bug and is set aside as it stood (error `{ $error_id }`). Tell whoever runs the bot. `/game resume` tries it again.

name-shared = { $title } (shared game { $id })
name-solo = { $title } (solo)
name-tutorial = { $title } (tutorial)
name-daily = { $title } (daily)
name-footer = -# { $game }

people-someone = A player
people-with_piece = { $name } (**{ $piece }**)
people-away = { $name } (away until <t:{ $back }:f>)
people-banked = { $name } (due <t:{ $due }:R>)
people-computer = { $style } computer
people-erased = a former player
people-absent = { $name } (away)

timing-none = no deadline
timing-span = { $span } a turn
timing-bank = a time bank of { $span }, plus { $gain } a turn, up to { $most }
timing-night = { $pace }, with the clock stopped from { $dusk } to { $dawn } { $zone }
timing-daily = turns end at { $time } { $zone } each day
timing-day = { $n } { $n ->
        [one] day
       *[other] days
    }
timing-hour = { $n } { $n ->
        [one] hour
       *[other] hours
    }
timing-minute = { $n } { $n ->
        [one] minute
       *[other] minutes
    }

board-lobby =
    ## { $title }
    { $about }
    {""}**Players ({ $count } of { $seats })**
    { $players }
    { $host } · { $timing }
    -# Dice seal `{ $commitment }`
board-host = Hosted by { $host }
board-no_host = No host
board-private = by invitation only
board-round_closes = -# The season's round ends sooner, <t:{ $at }:R>, and this game then ends as it stands.
board-empty = Nobody yet.
board-waiting = ⏳ Waiting for { $names }
board-until = until <t:{ $deadline }:f> (<t:{ $deadline }:R>)
board-paused = ⏸️ Paused.
board-idle = ⏸️ Nobody is playing, so the clock is stopped. A move, or `/game back`, starts it again.
board-idle_until = ⏸️ Everyone is away, so the clock is stopped until <t:{ $back }:f>. `/game back` starts it sooner.
board-parked = ⏸️ Parked.
board-broken = ⚠️ Set aside after an error.
board-closed = This lobby was closed before the game began.
board-over = 🏁 The game is over.
board-retired = -# Done. The game goes on below.
board-seal = Dice seal { $commitment }
board-proof =
    -# Seed `{ $seed }`
    -# Log digest `{ $digest }`
    -# `/export game:{ $id }` gives the file that proves the dice.
board-unranked = -# Unranked: { $reasons }.
board-unsent = A report could not be posted here (error `{ $error_id }`). The game goes on: `/game catchup` shows where it stands.

unranked-ended = ended early
unranked-forced = resolved with orders missing
unranked-returned = a fallen player returned
unranked-umpired = the umpire took a hand
unranked-chair = it had an umpire
unranked-removed = the host took a seat from its player
unranked-hinted = played with hints
unranked-undone = a move was undone
unranked-voted = by the table's vote
unranked-custom = played on a custom table
unranked-tutorial = a lesson

notice-desk_opened = The host has opened the umpire's desk, so the game is now unranked.
notice-village_given = The village now has a player, who orders its defenders in secret. Each round waits for them.
notice-village_back = The village has no player any more, so its defenders go by their rolls.
notice-left = { $leaver } has left the table. The computer plays on in their seat, as { $names }.
notice-removed = { $leaver } has been removed by the host. The computer plays on in their seat, as { $names }.
notice-removed_voted = The table has voted to replace { $leaver }. Anyone can take their seat, as { $names }, and the computer plays it until then.
notice-left_finished = { $leaver } has left the table with nothing left to play, and keeps their result.
notice-taken = { $players } has taken the open seat.
notice-vote =
    🗳️ { $proposer } asks: **{ $motion }**
    -# It passes if everyone who is not absent agrees. It lapses <t:{ $until }:R>.
notice-vote_resume =
    🗳️ { $proposer } asks: **{ $motion }**
    -# It passes if half of those who are not absent agree. It lapses <t:{ $until }:R>.
notice-vote_failed = 🗳️ The table has said no.
notice-vote_lapsed = 🗳️ The vote has lapsed, and nothing is changed.
notice-paused_voted = ⏸️ The table has paused the game. `/game resume` asks to go on.
notice-timing_voted = The table has changed the pace: { $timing }.
notice-extended_voted = The table has moved the deadline to <t:{ $deadline }:f>.
notice-unranked = The table has agreed to play on unranked.
notice-called_off = The table has called the game off.
notice-called_off_ranked = The table has called the game off. Its leader had no say, so it is ranked as it stands.
notice-replaced = { $leaver } has been replaced by the host. { $players } now plays that seat.
notice-returned = { $players } is back in their seat.
notice-came_last = -# { $leaver } left the game, and so comes last.
notice-result_kept = -# { $leaver } played most of { $names }, and keeps that result.
notice-mostly_stood_in = -# A stand-in played most turns for { $players }. That counts as a game, but never as a win.
notice-away = { $players } is away until <t:{ $back }:f>. { $cover }
notice-marked = The host says that { $players } is away until <t:{ $back }:f>. { $cover }
notice-holding = The table is held for { $players }, until <t:{ $deadline }:f>.
notice-idle = ⏸️ Everyone was away, so the clock was stopped.
notice-resumed = ▶️ The game goes on.
notice-abandoned = Nobody has come back in four weeks, so the game ends as it stands.
notice-round_closed = The season's round has run out of time, so this game ends as it stands.
notice-remembers_rich = Word of the last raid's rich haul has spread, and there are more guards.
notice-remembers_poor = The last raid took so little that the village has grown careless, and there is more to take.
notice-moved_away = { $game } has moved to <#{ $channel }>.
notice-taken_back = The umpire has taken a turn back. All orders are cleared, so everyone is asked again.
notice-taken_back_rulings = The umpire has taken a turn back, and with it the rulings made since ({ $count }). All orders are cleared, so everyone is asked again.
notice-host = { $players } is now the host.
notice-woke = ▶️ Someone is back, so the game goes on.
notice-absent = { $players } has missed two turns, so a stand-in now acts without waiting. Any move, or `/game back`, takes the seat again.
notice-paused = ⏸️ The host has paused the game.
notice-timing = The host has changed the pace: { $timing }.
notice-extended = The host has moved the deadline to <t:{ $deadline }:f>.
notice-forced = The host has resolved the turn. Stand-ins act for anyone missing.
notice-returns = Fallen players may now come back with `/raid join`. That makes the game unranked.
notice-no_returns = Fallen players may no longer come back.
notice-broken = ⚠️ This game hit a bug and is set aside as it stood (error `{ $error_id }`). Tell whoever runs the bot. `/game resume` tries it again.

## Nothing has been done yet.

ask-unrank = That makes the game **unranked**, for good. Go ahead?
ask-end = This game is ranked. If you end it, it is scored as it stands and **you come last,** as if you had quit. The table can call it off at no cost.
ask-hand_over = This is a season's game. Unless you have played most of it, handing it over gives you **0 points** for this round. Go ahead?

vote-about =
    {""}**Ask the table**
    A vote passes when everyone who is not absent agrees. One No ends it. A game that is called off is unranked, unless its leader is absent.
vote-now = 🗳️ **{ $motion }** The vote lapses <t:{ $until }:R>.
vote-alone = Nobody else has a vote, so this ends the game at once. It will count for nobody, unless a player who has finished leads it.
vote-asked = The table has been asked.
vote-carried = The vote is over. The table is told what came of it.
vote-counted = Your vote is counted.
vote-stopped = You have said no, and that ends the vote.
vote-open = The table is voting on something else until <t:{ $until }:f>. `/game vote` shows it.
vote-over = That vote is over. `/game vote` can begin another.
vote-too_soon = You have just asked the table. You can ask again <t:{ $at }:R>.
vote-not_missing = Only a player who has missed two turns in a row can be replaced.
vote-leader_absent = The game's leader is absent, so it cannot be unranked. Wait for them, or call it off with `/game vote`.
vote-too_quick = While a player is absent, a turn cannot be made shorter than a day. Choose `24h` or more.

vote-needed-unrank = That would unrank a game that you are playing, so the table must agree to that first.
vote-needed-pace = You are playing in this ranked game, so the table must agree to that pace.
vote-needed-pause = The table has ended a pause of yours, so it must agree to another.
vote-needed-extend = You have kept this ranked game waiting for two weeks in all, so the table must agree to more.

vote-motion-pause = Pause the game?
vote-motion-resume = Go on with the game?
vote-motion-extend = Give this turn { $span } more?
vote-motion-pace = Change the pace to { $timing }?
vote-motion-replace = Replace { $name }?
vote-motion-call_off = Call the game off?
vote-motion-unrank = Play on unranked?

vote-button-alone = End it now
vote-button-pause = Ask the table to pause
vote-button-resume = Ask the table to go on
vote-button-extend = Ask the table for more time
vote-button-pace = Ask the table for another pace
vote-button-replace = Ask the table to replace them
vote-button-call_off = Ask the table to call it off
vote-button-unrank = Ask the table to play unranked

cover-hold = The table will wait for them, while they have days left to hold it.
cover-usual = A stand-in moves for them if a deadline passes.
cover-picked = Their stand-in plays the turns that they would miss.
cover-wait = With no deadline, the table waits for them.

asleep-paused = 💤 This game is still paused. Any player can use `/game resume`, which asks the table if need be.
asleep-no_deadline = 💤 Nobody has moved for a week or more, and there is no deadline. With `/game vote`, the table can set a pace, or replace whoever is missing.
asleep-idle = 💤 This game is still waiting for its players to come back.
asleep-forsaken = 💤 Nobody is playing this game. It ends as it stands after four weeks of that, unless someone moves or uses `/game back`.
asleep-parked = 💤 This game was parked because I could not post here. `/game resume` goes on with it.
asleep-broken = 💤 This game is still set aside after an error. `/game resume` tries it again.

call-absent = { $names }: you have missed two turns, so a stand-in now acts without waiting. Any move, or `/game back`, takes the seat again.
call-vote = 🗳️ { $names }: the table is voting. `/game vote` shows on what.
call-host = { $names }: you are now the host.
call-marked = { $names }: the host has told the table that you are away. Any move, or `/game back`, says otherwise.
call-asleep = 💤 { $names }: this game has stood still for a week or more. The latest post says how to wake it.
call-handed_turn = { $names }: you have been handed a seat in this game, and it is your move{ $until }. `/game leave` gives it up.
call-still_parked = Your game of { $title } is still parked, because I cannot post in <#{ $channel }>. `/game move` can bring it to another channel.
call-turn = { $names }: it is your move{ $until }.
call-reminder = ⏰ { $names }: the table is waiting for you{ $until }. After that a stand-in moves.
call-idle = ⏸️ { $names }: nobody is playing, so the clock is stopped. A move, or `/game back`, starts it again.
call-resumed = ▶️ { $names }: the game goes on{ $until }.
call-moved = { $names }: the game has moved to this channel.
call-handed = { $names }: you have been handed a seat in this game. `/game leave` gives it up.
call-over = 🏁 { $names }: the game is over.
call-fallen = ☠️ { $names }: that was the end of { $pieces }. Points already earned are kept, and you will hear how the game ends.
call-direct =
    { $text }
    { $title } in <#{ $channel }>
call-parked = I can no longer post in <#{ $channel }>, so your game of { $title } is parked with nothing lost. Mend my permissions, and it goes on within an hour, or at once with `/game resume`. Or use `/game move` in another channel.

done-opened = Your table is open in <#{ $channel }>, and you have the first seat. Press Start when everyone is in. `/{ $kind } quit` leaves you as host only.
done-joined = You are in, as **{ $name }**.
done-left = You have left { $game }.
done-started = The game has begun!
done-ask_end = End { $game } for everyone? It cannot be undone, and the result is unranked.
done-ask_end_own = End your game of { $game }? It cannot be undone, and the result is unranked.
done-ask_end_daily = Give up { $game }? **There is no second try,** and it counts for no place or streak.
done-ask_leave = Leave { $game }? The computer takes your seat and you come last, unless you return with `/{ $kind } join`. `/game handover` gives it to a person instead.
done-ask_leave_last = Leave { $game }? You are its last player, so **it ends for good,** unranked.
done-ask_leave_finished = Leave { $game }? You have nothing left to play, so you keep your result.
done-ask_leave_season = In the season you get **0 points** for this round, and sit out until you join it again.
done-again = The game has moved on, so nothing was done. Please give that command again.
done-ask_undo = Take back the last turn? Every order is cleared, standing ones too, and everyone is asked again. There will be new dice, and the game becomes unranked.
done-undo_rulings = These later rulings go with it:
done-ended = { $game } has been ended.
done-kept = The game goes on.
done-timing = Done: { $timing }.
done-paused = The game is paused. `/game resume` starts it again.
done-resumed = The game goes on.
done-extended = The deadline is now <t:{ $deadline }:f>.
done-resolved = The turn has been resolved.
done-removed = { $name } has been removed.
done-handed = The seat now belongs to { $name }.
done-host = { $name } is now the host.
done-moved = The game is now played in this channel.
done-computer = **{ $name }** takes a seat.
done-taken_up = -# This is the solo game that you already had. Its **End** button makes room for a new one.
done-home = Welcome back. Your absence is over.
done-back_in = - { $game } in <#{ $channel }>
done-marked = { $name } is marked as away until <t:{ $back }:f>.
done-unmarked = { $name } is no longer marked as away.
done-now_unranked = They were still playing, so the game is now unranked.
done-keep_waiting = The game waits, and you stay its host. I will ask again in a week.
done-taken_over = You are now the host. `/game` has what you need to move the game on.
done-meant = Your commands here now mean { $game }. Please give that one again.
done-back = Welcome back. The table will wait for you again in:
done-returns = Fallen players may come back.
done-no_returns = Fallen players may not come back.
done-export = { $game }. Check it with `trollbridge verify { $filename } --digest { $digest }`

button-end_own = End
button-board = Go to the board
button-back = I am back
button-resume = Resume
button-keep_waiting = Keep waiting
button-take_over = Take over as host
button-change = Change
button-again = Try again
button-join = Join
button-leave = Leave
button-start = Start
button-more = More…
button-computer = Add a computer player
button-another = Open another table
button-end = End the game
button-really_leave = Leave the game
button-keep = Keep playing
button-go_ahead = Go ahead
button-yes = Yes
button-no = No
button-take_seat = Take the seat
button-rematch = Rematch
button-open = Open the game
button-open_numbered = Open { $number }
button-catch_up = Since my last turn

games-no_server = here
games-round = round { $round }
games-score = { $n } { $n ->
        [one] point
       *[other] points
    }
games-paused = ⏸️ paused
games-idle = ⏸️ everyone is away
games-parked = ⏸️ parked
games-broken = ⚠️ set aside
games-none = You have no open games on this server. `/play` finds you one.
games-title = **Your games**
games-line = { $number }. { $mark } { $mode ->
        [solo] { $title } (solo)
        [tutorial] { $title } (tutorial)
        [daily] { $title } (daily)
       *[shared] { $title }
    } · { $link }{ $state }
games-awaits = **your move**
games-lobby = in the lobby
games-choice = { $id }: { $kind } in #{ $channel }
games-lost_channel = a lost channel

stats-title = **{ $name } on this server**
stats-line = { $title }: { $games } played, { $wins } won, best { $best }, average { FIXED($mean, 1) }
stats-line_solo = { $title }: { $games } played, { $wins } won of { $contests } against people, best { $best }, average { FIXED($mean, 1) }
stats-stood_in = { $count } mostly by a stand-in
stats-none = { $title }: no ranked games yet
stats-board =
    {""}**{ $title }: leaderboard**
    -# Ranked games only. A win counts against other people, and a tie splits it.
stats-place = { $place }. **{ $name }** · { $wins } won of { $contests } · best { $best } · average { FIXED($mean, 1) }
stats-empty = No ranked games have been finished here yet.
stats-daily = **Today's daily { $title }**
stats-daily_place = { $place }\. **{ $name }** · { $score } · streak { $streak }
stats-daily_of = **The daily of { $date }**
stats-daily_of_empty = Nobody has finished it.
stats-daily_empty = Nobody has finished today's yet. Be the first with `/{ $kind } daily`.

preferences-summary =
    {""}**How I reach you**, on every server
    Turns and reminders: { $notify }
    Time zone: { $zone }
    Quiet hours: { $quiet }
    Away: { $away }
    Language: { $language }
preferences-no_language = your Discord's, on servers that have chosen one and in direct messages
preferences-ping = a ping in the channel
preferences-dm = a direct message
preferences-none = none
preferences-dates = { $first } to { $last }
preferences-weekly = { $weekday }s

preferences-ways-ping = A ping in the channel
preferences-ways-dm = A direct message
preferences-ways-none = Nothing

preferences-covers-hold = Hold the table for me
preferences-covers-usual = The usual stand-in, at each deadline
preferences-covers-cautious = A cautious stand-in, without waiting
preferences-covers-greedy = A greedy stand-in, without waiting
preferences-covers-bully = A bully of a stand-in, without waiting
preferences-covers-drunkard = A drunkard of a stand-in, without waiting
preferences-covers-best = The best stand-in, without waiting

preferences-cover-usual = While you are away, a stand-in moves only if a deadline passes. Tap **Change** to hold the table instead, or to pick your stand-in.
preferences-cover-hold = While you are away, the table is held for you, for up to { $days } days in each game. After that a stand-in moves at each deadline.
preferences-cover-picked = While you are away, your { $style } stand-in moves as soon as the others have, unless you will be back before the deadline.

## Each field has a label and a line under it.

form-title = How I reach you
form-now = Now: { $now }
form-by = Turns and reminders
form-zone =
    Time zone
    A city, such as Stockholm. Empty boxes change nothing.
form-quiet =
    Quiet hours
    Such as 22-7, or none. Pings wait until they are over.
form-away =
    Days away
    Such as tomorrow, next week, 20 jan to 27 jan, sat sun, or none.
form-cover =
    While you are away
    No stand-in moves early if you will be back before the deadline.
