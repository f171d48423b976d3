player = Player { $number }
resumed = Carrying on with your saved game. Use --new to start afresh.
saved = Saved. The same command carries on.
ask_end = End this game for good? (yes/no){ " " }
no_human = At least one of --players must be `human`. For computers alone, use `simulate`.

raid-welcome =
    Type an order in plain words, such as: run over the bridge and grab a pig.
    Also: status, score, why, rules WORD, preview ORDER, end, quit.
raid-map = The map is in { $path }
raid-place = { $name } comes in from the { $edge }. How many inches along that edge? (Enter for anywhere){ " " }
raid-order = { $name }>{ " " }
raid-standing = Still to do: { $order }. Press Enter to carry on.
raid-choose = Which one?{ " " }
raid-bad_along = `{ $text }` is not a number of inches. Type one such as 24, or just press Enter.

splitter-welcome =
    Type the space for the first die, such as c3. The second goes in its mirror image.
    Also: hint, rules, end, quit.
splitter-picture = The sheet is drawn in { $path }
splitter-place = Roll { $turn } of { $turns }: { $first } and { $second }. Where does the { $first } go?{ " " }
no_language = There is no such language. Choose one of: { $languages }.
