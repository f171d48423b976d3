## Refusals.

reserved = This table belongs to a season, and its seats are given out. `/season standings` lets you join for the next round.
matched = The queue seated this table, and its seats are given out. **Find me a game** in `/play` finds you another.
which_lobby = There are several lobbies under this channel. Tap the one that you want to join.
thread_forgotten = I no longer have that game's options. Please open it again, and then tap this button.
name_long = That name has { $length } characters, and there is room for { $limit }. Try a shorter one.
out_of_sight = Those games are played in a channel that you cannot see, so I have not signed you up. An admin can let you in.
hidden = That game is in a channel that you cannot see. `/tables` lists those that you can.

lobby =
    {""}**{ $name }**
    { $about }
forum_post = **{ $name }** is played in this post.
joined_in = You are in, as **{ $name }**. The game is in <#{ $channel }>.
following = You follow **{ $name }**. It is listed in `/play`, and I will send you its result.
not_following = You no longer follow **{ $name }**.
no_thread = A table is waiting for its thread, and I try again every five minutes. { $why }

## A copy of a notice, by direct message.

direct-there =
    { $text }
    -# Answer in <#{ $channel }>.
direct-gone =
    { $text }
    -# The channel for this has been deleted. Use `/play` on that server.

paces-live = live
paces-daily = daily
paces-slow = slow

## A forum's tag is used if it has one of these names, whatever its case.

tags-season = season, saga, league, tournament
tags-lobby = open, lobby, looking for players, lfg
tags-running = playing, running, in progress, ongoing
tags-over = finished, over, done, ended

names-made = The { $first } { $last }
names-thread = { $name } · { $title }
names-form = Name this game
names-box = Its name
names-done = The game is now called **{ $name }**.
names-not_thread = The game is now called **{ $name }**. Discord would not rename its thread just now, so try again in ten minutes.
names-firsts = Muddy, Mossy, Hungry, Sleepy, Crooked, Golden, Grumpy, Thirsty, Lucky, Frosty, Rowdy, Sly, Stolen, Wobbly, Midnight, Smoky, Bold, Soggy, Merry, Rusty, Whispering, Lost, Stubborn, Tipsy
names-lasts = Piglet, Barrel, Bridge, Turnip, Kettle, Lantern, Toadstool, Badger, Porridge, Boulder, Clog, Haystack, Raven, Cauldron, Pinecone, Goat, Ladle, Millstone, Elk, Dumpling, Mitten, Owl, Sledge, Herring

help-text =
    ## Trollbridge
    { $play } is all that you need: your games, finding one, and your record.
    {""}**Tomtar och Troll**: your troll raids a gnome village. { $raid_tutorial } teaches it in five minutes.
    {""}**Splitter**: write two dice into mirrored spaces. There is a new sheet each day.
    {""}**Dice**: { $roll }, and { $dice_help } for the notation.
    -# Also: { $tables } · { $raid_order } · { $game_deadline } · { $privacy }

door-alone = -# Here you play alone. Games with other people are on the servers that have added me.
door-nothing = **Nothing awaits you.** Tap **Learn** for a five-minute lesson, or **Find me a game**.
door-more = -# And { $count } more in `/games`.
door-following = **You follow**
door-lobbies = **Looking for players**
door-starting = **Start a game**
door-learn = **Learn**
door-server =
    { $settings }
    -# `/settings` changes these.
door-public =
    ## Trollbridge
    Board games by post: a move or two a day, whenever it suits you. Only you see what these buttons show.
door-posted = Posted. Its buttons work for good, so you may want to pin it.

tables-title = **Tables on this server**
tables-none = There are none to show. Tap **Find me a game**, or start one from the **Menu**.
tables-pick = Look at a game, or follow it

past-title = **Past games**
past-none = There are none to show.
past-pick = See a game's result and report

line-lobby =
    🪑 [**{ $name }**]({ $link }) · { $title }
    { $count } of { $seats } seats · { $timing } · { $players }
line-running =
    🎲 [**{ $name }**]({ $link }) · { $standing }
    { $players }
line-over =
    🏁 [**{ $name }**]({ $link }) · { $title }
    <t:{ $at }:d> · won by { $winners }
line-nobody = nobody

result-title = 🏁 **{ $name }**, a game of { $title } in <#{ $channel }>, is over.
result-closed = **{ $name }** in <#{ $channel }> is over, with no result.
result-line = { $place }\. { $name } · { $score }
result-own = { $name }
result-quit = { $name } (left the game)
result-stand_in = a stand-in for { $name }

invite-ask = Whom shall I invite? They are pinged in the game's channel, with a button to join.
invite-ask_private = Whom shall I invite? **Only they can join.** They are pinged in the game's channel.
invite-pick = Members or roles
invite-new = { $names }: { $host } invites you to **{ $game }**.
invite-rematch = { $names }: { $host } wants a rematch, in **{ $game }**.
invite-sent = The invitation is on its way.
invite-beyond_me = { $role } may not be mentioned by everyone, and I lack the Mention Everyone permission, so it would ping nobody. Choose members, or ask an admin to change either.
invite-nobody = Those are bots, or have seats already. Choose someone else.
invite-closed_role = I cannot ping { $role } for you. Choose members, or a role that anyone may mention.
invite-too_many = One game can invite { $most } members and roles at most. Others can find it with `/tables`.

avoid-about =
    {""}**Avoid someone**
    I never seat you with these people in the queue or a season, and they cannot join a lobby that you host. Nobody is told. If a season has no table for you without them, you sit that round out.
avoid-pick = People to avoid
avoid-none = You avoid nobody.
avoid-some = People whom you avoid: { $count }.

queue-ask =
    {""}**Find me a game**
    Pick a game and a pace. I ask you before you are seated, and offer computers if nobody comes.
    -# A turn has 10 minutes if live, a day if daily, and three days if slow.
queue-label = { $game }, { $pace }
queue-counted = { $label } ({ $count } waiting)
queue-waiting = 🔎 You are in the queue for { $title }, { $timing }. A table takes { $enough } players. Your place lapses <t:{ $until }:R>.
queue-called = 🔔 A table of { $title } is ready for you. The offer ends <t:{ $until }:R>.
queue-others = 🔎 You have confirmed a table of { $title }. The others' time to answer ends <t:{ $until }:R>.
queue-call = { $names }: { $count } players are ready for { $title }, { $timing }. Are you in? The offer ends <t:{ $until }:R>.
queue-computers = { $names }: not enough people have come for { $title }, { $timing }. Shall computers fill the table? The offer ends <t:{ $until }:R>.
queue-confirmed = You are in. The table opens in a thread once the others have answered. If too few do, you keep your place in the queue.
queue-all_in = You are in, and the table is opening in a thread.
queue-apart = The players for this table asked in different channels, and none of those is open to all of you. Tap **Find me a game** in a channel that everyone can see, pick the same pace, and confirm there.
queue-still_waiting = You keep your place in the queue, and I will ask again when there are enough people.
queue-left = You have left the queue.
queue-not_called = That offer has ended, or was made to others. **Find me a game** in `/play` shows where you stand.
queue-expired = { $names }: no table came together in time, so you are no longer in the queue.
queue-unanswered = { $names }: a table was ready, but I did not hear from you, so you are no longer in the queue.
queue-unopened = Your table could not be opened, since I found no channel for it. **Find me a game** in `/play` puts you in the queue again.
queue-seated = 🎲 **{ $name }**, a game of { $title }, has begun in <#{ $channel }>.

rating-sure = { $rating }
rating-unsure = { $rating }?
rating-none = unrated
rating-title = **Ratings**
rating-change = { $name } · { $rating } ({ SIGNED($step) })
rating-key = -# A rating with ? is provisional, until its player has { $games } rated games.
rating-board = **{ $title }: leaderboard**
rating-place = { $place }. **{ $name }** · { $rating } · { $wins } won of { $contests } · best { $best }
rating-own = 📈 { $title }: rated **{ $rating }** after { $games } games, at best { $peak }
rating-provisional = 📈 { $title }: rated **{ $rating }?**, provisional after { $games } of { $settled } games
rating-rebuilt = Ratings and totals have been worked out afresh from this server's results.

chart-games = rated games: { $games }
chart-legend = { $game } { $rating }
chart-line = { $game } from { $first } to { $last }
chart-alt = A chart of ratings: { $lines }.

record-moves = ⏱️ Made { $share }% of their own moves in shared games ({ $own } of { $all }).
record-left = ⏱️ Made { $share }% of their own moves in shared games ({ $own } of { $all }). Games left early: { $quits }.
record-awards = **Awards**
record-rivals = **Against others** (ahead–level–behind)
record-rival = { $name } · { $ahead }–{ $level }–{ $behind }

award-first_win = 🥇 { $game }: a first win
award-wins = 🥇 { $game }: { $n } { $n ->
        [one] win
       *[other] wins
    }
award-run = 🔥 { $game }: { $n } wins in a row
award-giant = 🗡️ { $game }: beat someone rated { $n } higher
award-record = ⛰️ { $game }: the server's best score, { $n }
award-games = 🪵 { $game }: { $n } games played
award-punctual = ⏰ { $game }: { $n } moves, and none missed

season-no_deadline = A season needs a deadline, so that it can run itself. Give a `pace`, such as `24h`.
season-bad_signup = I cannot read `{ $text }` as a length of time for the sign-up. Try `2 days` or `6h`.
season-already = This channel has a season already. `/season standings` shows it, and another channel can have its own.
season-many = This server has { $most } seasons, which is the most allowed. Finish one, or call one off.
season-begun = The season has begun, so its terms stay as they are.
season-term = { $label }: { $chosen }
season-standing = { $place }\. { $name }{ "\u200E" } · { $total }
season-unseated = Round { $round } of **{ $title }** has no table for you that keeps apart those who asked for it, so you sit it out.
season-plays-yes = I play too
season-plays-no = I only organise
season-over = That season is over. `/season new` opens another.
season-last_round = The last round has begun, so it is too late to join this season.
season-full = All { $most } places in this season are taken. You can join if someone leaves.
season-not_founder = Only whoever opened the season, or a member who can manage this channel, can do that.
season-playing = A round is being played. The next begins by itself when its tables have finished.
season-too_few = A season needs { $fewest } players, and has { $count } so far. Others can join with **Season** in `/play`.
season-none = This server has no season. In one, I seat whoever signs up at new tables each round, keep the score and crown a champion. Start one with the button, or with `/season new`.
season-title = { $game } season { $number }
season-saga_title = Saga { $number }
season-game = Season { $number }, round { $round }, table { $table }
season-saga_game = Saga { $number }, raid { $round }, table { $table }
season-terms =
    ## { $title }
    Rounds: { $rounds } · { $timing }
season-signup =
    { $terms }
    Each round I seat you at a new table, in a thread. The first begins <t:{ $at }:R>, if { $fewest } or more have joined.
season-signed_up =
    The first round begins <t:{ $at }:R>, if { $fewest } or more have joined.
    {""}**So far ({ $count }):** { $names }
season-round = **Round { $round }**
season-table = { $mark } <#{ $channel }> · { $names }
season-unopened = ⏳ { $names }
season-closes = A table that is still playing <t:{ $at }:R> is ended as it stands, unless it has been given more time.
season-next = The next round begins <t:{ $at }:R>.
season-after = **{ $title }**: the standings after round { $round } of { $rounds }.
season-sitting_out = Sitting out from here on: { $names }.
season-way_back = **Join the season** brings anyone back.
season-champion = 👑 { $names } { $count ->
        [one] is the champion
       *[other] are the champions
    } of **{ $title }**, with a score of { $count ->
        [one] { $points }
       *[other] { $points } each
    }!
season-tie_broken =
    { $text }
    -# Level on points: { $names }. The dropped round breaks a tie, and then the games' own scores do.
season-no_champion = **{ $title }** is over, and has no champion.
season-erased_champion = **{ $title }** is over. It was won by a former player.
season-own = You are in place { $place }, with a score of { $points }.
season-in = ✅ You are in the season.
season-out = You are sitting out. Your points stay, and so does any seat that you have now.
season-points = A table gives from 25 points for first place down to 1 for last, and your worst round is dropped.
season-points_once = A table gives from 25 points for first place down to 1 for last.
season-lost = ⏸️ This season's channel has been deleted, so it waits. Whoever opened it, or a member who can manage a channel, can move it here or call it off.
season-lost_direct = The channel of **{ $title }** on { $server } has been deleted, so the season waits. Use `/season standings` in another channel there, where its founder or a moderator can move it.
season-hurried = The round is beginning. Its tables will be posted in the season's channel.
season-ask_off = Call the season off? It cannot be undone, and there will be no champion. Games that have begun go on.
season-done_off = The season has been called off.

season-told-round = **{ $title }**: round { $round } of { $rounds } has begun.
season-told-moved = **{ $title }** has moved to this channel.
season-told-too_few = **{ $title }** needs { $fewest } players, so the sign-up stays open. I will look again <t:{ $at }:R>.
season-told-never_began = **{ $title }** did not find { $fewest } players, and is called off.
season-told-called_off = **{ $title }** has been called off. Games that have begun go on.

## Each field has a label and a line under it.

season-form-game = Game
season-form-rounds =
    Rounds
    Everyone plays one game in each.
season-form-pace =
    Time for a turn
    Such as 24h. Left empty, this server's usual.
season-form-play = Do you play?
season-form-signup =
    Time to sign up
    Such as 3 days. Left empty, two days.

picture-after = after round { $round } of { $rounds }
picture-final = final standings
picture-total = total
picture-key = Each player's worst round is struck out.
picture-player = A player
picture-row = { $place }. { $name }, { $total }
picture-alt = { $title }, { $when }: { $rows }

saga-not_in = You have no troll in this saga. **Season** in `/play` lets you join.
saga-no_more_raids = The saga's last raid has begun, so a knack would come too late. Nothing was spent.
saga-has_it = Your troll has that knack already. Nothing was spent.
saga-has_most = A troll can have { $most } knacks at most. Nothing was spent.
saga-too_poor = A knack costs { $price }, and your hoard is { $hoard }. Points from the next raid will add to it.
saga-about = Your troll keeps its hoard and its scars from raid to raid, and can buy knacks.
saga-next = The next raid begins <t:{ $at }:R>. Until then, your troll can spend its hoard on a knack.
saga-finale = The last raid counts double, or treble if no more than three play it.
saga-hoard = 💰 Hoard: **{ $hoard }**. A knack costs { $price }.
saga-knacks = ✨ It has { $knacks }.
saga-scar = 🩹 Its last raid left it with { $scar }, for one raid.
saga-shop = Buy a knack for { $price }
saga-ask = Buy { $knack } for { $price }? It counts from the next raid to the end of the saga, and cannot be sold.

troll-nameless = A nameless troll
troll-unnamed = Give your troll a name, and it keeps that name and its look in every raid.
troll-box = Its name. Its look goes with it
troll-raids = Raids
troll-wins = Wins
troll-loot = Points
troll-best = Best haul
troll-bare = Room for a season's cups
troll-trophies-1 = 🏆 Champion of { $title }
troll-trophies-2 = 🥈 Second in { $title }
troll-trophies-3 = 🥉 Third in { $title }
troll-alt = The card of { $name }. Raids: { $raids }. Wins: { $wins }. Points in all: { $loot }. Best haul: { $best }. Cups: { $cups }.

button-season = Season
button-new_season = Start a season
button-season_join = Join the season
button-season_leave = Leave the season
button-hurry = Begin the round now
button-season_terms = Choose tables and rules
button-avoid = Avoid someone
button-private = Let in only the invited
button-public = Let anyone in
button-season_move = Move it here
button-call_off = Call it off
button-really_off = Call the season off
button-keep = Keep it
button-troll = My troll
button-card = Troll's card
button-spend = Spend my hoard
button-name_troll = Name my troll
button-buy = Buy it
button-record = My record
button-leaders = Leaderboard
button-todays = Today's daily
button-rivals = All opponents
button-recount = Rebuild ratings
button-play = Play
button-menu = ◀ Menu
button-mine = My games
button-find = Find me a game
button-tables = Open tables
button-start = Start a game
button-daily = The dailies
button-solo_raid = Raid alone
button-learn = Learn
button-settings = Settings
button-server = This server
button-privacy = My data
button-post_door = Post the menu here
button-new_raid = A raid
button-editor = Make my own village
button-new_splitter = Splitter with others
button-solo_splitter = Splitter alone
button-tutorial = Play the raid's lesson
button-splitter_rules = Splitter's rules
button-join = Join { $name }
button-accept = Take a seat
button-invite = Invite
button-rename = Rename
button-thread = Open mine in a thread
button-past = Past games
button-newer = ◀ Newer
button-older = Older ▶
button-follow = Follow
button-unfollow = Stop following
button-unseek = Leave the queue: { $game }
button-right_now = Start a raid myself
button-ready = I am in
button-confirm = I am in: { $game }
button-not_now = Not now
button-wait_for_people = Wait for people
