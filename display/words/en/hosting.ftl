unknown_key = { $path } has the unknown key `{ $key }`. Did you mean `{ $nearest }`? See config.example.toml.
bad_config = { $path } cannot be read: { $cause }. Each line is `key = value`, with text in quotes; see config.example.toml.
bad_value = { $path } has a value that cannot be used: { $cause }. See config.example.toml.
bad_level = In { $path }, `log_level` must be one of: { $levels }.
thousands = { $path } has `{ $key } = { $whole }.{ $rest }`, which could mean { $whole } or { $whole }{ $rest }. Write the number with no point.
unset_variable = { $path } uses `{ $name }`, which is not set for the bot. Write the path in full.
key_twice = { $path } gives a key twice, in different spellings. Keep one.
no_port = The bot has no `metrics_port` to be asked on. Set one in the config, and start it again.
no_answer = Nothing answers on port { $port } ({ $cause }). Is the bot running?
bad_shards = In { $path }, each of `shard_ids` must be below `shard_count`. Set both, or neither.
no_token =
    Trollbridge needs a Discord bot token, and has none yet. To get one:
      1. Open https://discord.com/developers/applications and choose New Application.
      2. Under Bot, choose Reset Token and copy it. No privileged intent is needed.
      3. Run this again with `init`, and paste it. Or set DISCORD_TOKEN to it.
    To try the bot first, with no token, run this with `demo`.
offer = Try it now in a simulated Discord, in your browser? (yes/no, or `raid` to play here){ " " }
token_form = That is not a bot token, which has three parts joined by dots. Copy it from Bot, Reset Token at discord.com/developers/applications: not the client secret or the public key.
token_refused = Discord refused the token. Make a new one under Bot, Reset Token at discord.com/developers/applications.
offline = Discord cannot be reached ({ $cause }). Check this machine's network, then start again.
sync_refused = Discord did not take the list of commands, so the old one stays until the next start. Its reason: { $cause }
gateway_down = Discord's gateway does not answer. Trying again in { $seconds } seconds.
needs_shards = This bot is on too many servers for one connection. Set `shard_count` in the config.
invite = Invite the bot to a server: { $url }
backing_off = The bot has started { $starts } times in ten minutes. Waiting { $seconds } seconds, so that Discord does not reset the token.
port_taken = The health endpoint cannot listen on { $host } port { $port }: { $cause }. Choose another `metrics_port`.
backed_up = Backed up to { $path }
restored = There was no database at { $path }, so the backup is now a new one there. If the bot runs in another folder or with another config, its own is unchanged: delete this one, and restore from there.
restored_over = Restored { $path }. Start the bot again. The database that was replaced is kept as { $kept }
copied = Copied { $games } games ({ $rows } rows in all). Point database_url at the new database before you start the bot.

doctor-well = ok    { $name }: { $text }
doctor-unwell = MEND  { $name }: { $text }
doctor-about = { $path }: { $text }
doctor-config = It can be read.
doctor-no_config = There is no such file, so the defaults and the environment are used.
doctor-misnamed = There is a `{ $name }` here, which is not read. Rename it to `{ $wanted }`.
doctor-dot_env = `.env` has a token, but only Docker Compose reads that file. Run `trollbridge init` and paste it there.
doctor-token = It has the form of a bot token. Only Discord can say whether it is current.
doctor-no_token = There is none. Run `trollbridge init`, or set DISCORD_TOKEN.
doctor-database_new = There is none yet. It will be created when the bot first starts.
doctor-database_old = It is sound. It will be backed up and migrated when the bot next starts.
doctor-database_current = It is sound and up to date.
doctor-art = Every built-in map and the Splitter sheet can be drawn.
doctor-no_art = A picture cannot be drawn ({ $cause }). Install Trollbridge again.

init-steps =
    Open https://discord.com/developers/applications and choose New Application.
    Under Bot, choose Reset Token, and copy it.
init-ask = Paste the token (it will not be shown):{ " " }
init-done =
    Wrote { $path }, which only you can read.

    In the portal:
      - Installation: under Guild Install, add the scope "bot", or its Add App link gives no bot.
        Tick User Install too, so that members can take dice and solo games anywhere.
      - Bot: no privileged intent is needed. Leave Requires OAuth2 Code Grant off.
        Switch Public Bot off if only you should invite it.
      - General Information: leave Interactions Endpoint URL empty.

    Invite the bot to your server:
      { $url }

    Then start it from this folder, with no command after its name.

online-login = Discord takes the token, for the bot { $name }.
online-install = It can be added to servers, and by members for themselves.
online-servers_only = It can be added to servers. For members to install it too, tick User Install under Installation.
online-endpoint = Commands go to the Interactions Endpoint URL, and never reach the bot. Clear it under General Information.
online-code_grant = Requires OAuth2 Code Grant is on, so no invite works. Switch it off under Bot.
online-no_servers = It cannot be added to a server. Tick Guild Install under Installation.
online-no_bot = The portal's Add App link installs no bot user. Add the scope `bot` under Installation, or invite with { $url }
online-permissions = The portal's Add App link does not ask for { $missing }. Add those under Installation, or invite with { $url }
online-history = No server keeps it from reading message history.
online-no_history = It lacks Read Message History, so a post may come twice after a crash. An admin can grant that to its role on: { $servers }.
online-commands = All { $count } are registered.
online-none = None is registered yet. The bot does that when it starts.
online-stale = Discord's list differs from this release's, as in { $odd }. Start the bot, and look in its log if this stays.
