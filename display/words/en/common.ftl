unreadable = Cannot read { $path }: { $cause }. Check the name and its permissions.
unwritable = Cannot write { $path }: { $cause }. Choose a folder that exists and that you may write to.
user_rate = That is more than { $limit } { $limit ->
        [one] command
       *[other] commands
    } in a minute. Please catch your breath, and try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
server_rate = This server has sent more than { $limit } { $limit ->
        [one] command
       *[other] commands
    } in a minute. Please try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
bug = Something went wrong on our side. Whoever runs the bot can find it in the log under `{ $error_id }`.
unknown_button = This bot does not know that button. `/help` lists what it can do.
stopping = The bot is restarting, and nothing was changed. Try again in a minute.
in_hand = I am still working on { $most } things for you. Ask for this again when one of them is done.
worker_lost = The bot's machine is short of memory, and nothing was changed. Try again in a minute.
working = ⏳ Working on it: { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } so far.
queued = ⏳ Others asked first. Waiting for your turn: { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } so far.
no_upload = -# Discord refused the upload, so the picture or file is left out.
discord_failed = Discord did not answer me just now. Please try again in a moment.
saved_unshown = That is saved, though I could not show it to you just now. There is no need to send it again.
saved_bug = That is saved, though I could not show it to you. Whoever runs the bot can find the cause in the log under `{ $error_id }`.
under = under { $chance }
over = over { $chance }
# The computer's styles of play, as its players are named.
style-random = Random
style-cautious = Cautious
style-greedy = Greedy
style-drunkard = Drunkard
style-bully = Bully
style-easy = Easy
style-normal = Normal
style-best = Best
# As Discord's own settings name them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages In Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
