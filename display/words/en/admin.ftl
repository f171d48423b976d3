not_listed = <#{ $channel }> is not on the list. To close it, `allow` the channels where games may be played.
many_channels = The list holds at most { $most } channels. Take one off first.

settings =
    {""}**Settings for this server**
    Language: { $language }
    Who may host: { $hosts }
    Where: { $channels }
    Default deadline: { $timing }
    New games: { $threads }
    Raids: { $rules }, with the dice { $dice ->
        [yes] in every post
       *[no] behind **Why?**
    }
    Ratings: { $ratings ->
        [yes] on
       *[no] off
    }
    Daily post: { $daily }
    The dailies' time zone: { $zone }
    -# Limits: { $config-user_open_games } open games and { $config-user_commands_a_minute } commands a minute for each member, { $config-server_open_games } and { $config-server_commands_a_minute } for the server.
no_language = English for everyone, until one is chosen
anyone = anyone
anywhere = any channel
threads = each in a thread of its own
no_threads = in the channel where they are opened

privacy =
    {""}**What this bot stores about you**, on all servers
    { $held }
    -# Your Discord id and display name are kept with your seats and rolls. Of a typed order, only its steps and what your troll says aloud are kept. Your chat is never read. A server's data is deleted { $config-forget_after_days } { $config-forget_after_days ->
        [one] day
       *[other] days
    } after it removes the bot.
nothing = Nothing.
exported = Everything that is stored about you.
ask_erase = Erase it all, for good? Your own games, results, saved rolls and preferences are deleted. The computer takes your seats, and other people's games stay whole without your name. A scenario that you gave to a server stays there, so remove it first if you want it gone. Messages already posted stay in Discord. If you played today's daily, a note of that is kept until the day is over.
erased = Erased.
kept = Nothing was erased.

there-role = <@&{ $id }>
there-channel = <#{ $id }>
there-forum = each in a post of its own in <#{ $id }>
there-daily = in <#{ $id }> at { $time }
there-daily_refused = in <#{ $id }> at { $time }. ⚠️ Discord refused the last one: check my permissions there

gone-role = ⚠️ only members who can manage a channel, because the chosen role has been deleted
gone-channel = ⚠️ a deleted channel
gone-forum = ⚠️ in the channel where they are opened, because the chosen forum has been deleted
gone-daily = ⚠️ none, because its channel has been deleted

clear-hint = Clear a setting
clear-host_role = Let anyone host
clear-channels = Allow games in every channel
clear-channel = Take #{ $name } off the list
clear-gone = Take a deleted channel off the list
clear-timing = Go back to the usual deadline
clear-threads = Open games without threads
clear-rules = Go back to the usual rules
clear-dice = Keep the dice behind Why?
clear-forum = Stop using the forum
clear-ratings = Show ratings
clear-calendar = Go back to UTC
clear-daily = Stop the daily post
clear-hour = Go back to the usual hour
clear-language = Go back to English for everyone

held-people = seats in games
held-holders = results, and seats that you gave up
held-hosted = games you host or play alone
held-named = games that you named
held-guests = lobbies that invited or removed you
held-avoided = people whom you avoid
held-notes = narrations, questions and rulings
held-desks = unfinished rulings, and captions of reports
held-villages = raids whose village you played
held-readings = typed orders that waited for your tap
held-preferences = sets of preferences
held-scenarios = uploaded scenarios
held-opened = notes of which game you last had open
held-drafts = tables that you are editing
held-followers = games that you follow
held-seekers = places in a queue
held-posts = messages on their way to you
held-tallies = ratings and totals
held-rating_changes = changes of rating
held-seasons = seasons that you opened
held-entrants = seasons that you entered
held-sitters = seats that the bot gave you
held-streak_reminders = reminders of streaks
held-dice_rolls = recent public rolls
held-dice_private = private rolls
held-dice_sealed = sealed rolls
held-dice_texts = long rolls kept for Roll again
held-dice_user_lists = saved lists
held-dice_decks = your lists that channels draw from
held-dice_hands = private draws
held-dice_user_saved = saved rolls

button-export = Export it
button-erase = Erase it
button-really = Erase everything
button-keep = Keep it

host-backups = -# What you erase stays in the bot's automatic backups for up to { $days } { $days ->
        [one] day
       *[other] days
    }.
host-policy = Privacy policy: { $url }
host-contact = Who runs this bot: { $who }

test-offer = Test this channel
test-message = A test of what the games need. It is deleted in a moment.
test-thread_name = Trollbridge test
test-well = ✅ { $step }
test-unwell = ❌ { $step }: { $cause }
test-skipped = ➖ { $step }: not tried here
test-refused = Discord said “{ $reason }” (code { $code }). { $mend }
test-no_answer = Discord did not answer in time. Try again.
test-all_well = **Games can be played here.**
test-some_failed = **Some of it failed.** Mend that, then test again.

test-step-post =
    Post a message
    The bot needs View Channel and Send Messages here.
test-step-history =
    Find it again
    The bot needs Read Message History here, or a post may come twice after a crash.
test-step-edit =
    Edit it
    Something removes or locks the bot's messages here.
test-step-upload =
    Post a picture and an embed
    The bot needs Attach Files and Embed Links here.
test-step-layout =
    Redraw a picture in a private sheet
    Splitter will use its plainer form.
test-step-thread =
    Make a thread and post in it
    The bot needs Create Public Threads and Send Messages in Threads.
test-step-tidy =
    Delete the test's messages
    Delete them yourself.

raid_rules-usual = brisk rules from the form, and classic from a command with options
raid_rules-brisk = brisk rules
raid_rules-classic = classic rules
