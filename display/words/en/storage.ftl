bad_url = The database address cannot be read. Write `sqlite:///trollbridge.db` or `postgresql://user:password@host/name`.
no_driver = PostgreSQL needs the asyncpg package. Install Trollbridge with its `postgres` extra.
full = The bot's disk is full or failing, so nothing was changed. Ask whoever runs the bot to free some space, then try again.
locked = The database is locked by another program, so nothing was changed. Try again in a moment.
read_only = The database is read-only, so nothing was changed. Whoever runs the bot must let it write to the file and its folder.
cannot_open = The database file cannot be opened. Check that the folder in `database_url` exists and that the bot may write to it.
damaged = The database file is damaged, or is not a database. Check `database_url`, or bring back a backup with `trollbridge restore`.
unreachable = The database server cannot be reached or refused the login, so nothing was changed. Check that it is running and that `database_url` is right.
no_certificate = The database address needs the certificate { $path }, which cannot be read. Give your provider's file as `sslrootcert=FILE`, or write `sslrootcert=system`.
untrusted = The database server's certificate could not be checked. Give your provider's file as `sslrootcert=FILE`, and the host's name as the certificate has it.
in_use = The bot or another program has the database open, so nothing was changed. Stop it, then restore.
foreign = That database belongs to another program and was left untouched. Point `database_url` at a new file.
newer = The database is from a newer Trollbridge (schema { $found }; this release knows up to { $known }) and was left untouched. Upgrade Trollbridge, or restore an older backup.
missing = There is no database at { $path }. The bot makes one when it first starts. If it has run, check the name, and the folder that you are in.
empty = That database is empty, so there is nothing to copy. Check `database_url`.
not_empty = The target already holds games, so nothing was copied. Give a new, empty database.
backup_exists = { $path } already exists, and a backup never replaces a file. Choose another name.
not_a_backup = { $path } is damaged or is not a Trollbridge backup, so nothing was changed. Choose another file. A compressed one's name must end in .gz.
little_room = Only { $megabytes } MB are free beside the database. Free some space.
old_sqlite = This Python has SQLite { $found }, and Trollbridge needs { $least } or later. Use a newer Python, such as one that uv installs, or PostgreSQL.
bad_parameter = The database address has `{ $name }`, which cannot be used as it is. Take it out.
