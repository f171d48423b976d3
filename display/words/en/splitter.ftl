## Refusals.

unknown_sheet = There is no sheet called `{ $typed }`. Choose `A` or `B`.
unknown_sheet_or_file = `{ $typed }` is neither a printed sheet nor a file. Give `A`, `B` or the file of a custom sheet.
unreadable_space = I can't read `{ $typed }` as a space. Give a column and a row, such as `C3`.
no_space = This sheet has no space at { $space }. Columns are lettered from the left and rows numbered from the top.
filled = { $space } already holds a { $number }. Choose an empty space.
seat_count = Splitter is for 1 to { $limit } players, not { $found }.
over = This game is over. Start another with `/splitter new`.
begun = This game has already begun. `/splitter sheet` shows your roll.
not_begun = No dice have been rolled yet. Begin with `/splitter start`.
not_playing = You are not playing in this game. `/splitter standings` lets you follow it.
sheet_full = Your sheet is full. The result comes when the others have finished.
stale = That was for roll { $turn }, and you are on roll { $now }, so nothing changed. `/splitter sheet` shows where you are.
answered = You have already placed roll { $now }. Undo it to move it, or wait for the others.
final_own = At your own pace a move is final as soon as it is made, so there is no undo.
final_together = Everyone has answered that roll, so it is final. The game is on roll { $now }.
nothing_to_undo = You have not placed roll { $now } yet, so there is nothing to undo.
nothing_to_take_back = That is not your last move, so nothing changed. `/splitter sheet` shows where you are.
not_rolled = There is no { $number } to place. The dice show { $first } and { $second }.
too_long = That is too long to be a sheet (over { GROUPED($limit) } characters). Give just its rows.
row_count = This sheet has { $wanted } rows, but I found { $found }. Put each row on its own line, or put `/` between rows.
outside = Row { $row }, column { $column } is not a space, but it holds `{ $typed }`. That row's shape is `{ $shape }`, with a dot for each gap.
missing = Row { $row }, column { $column } needs a number. That row's shape is `{ $shape }`, with a dot for each gap.
not_a_face = Row { $row }, column { $column } holds `{ $typed }`. Write a number from 1 to 6.
too_wide = Row { $row } runs past column H. A row has at most 8 places, dots included.
custom_rows = A custom sheet has 1 to { $limit } rows, but I found { $found }. Write rows such as `.o*oo*o.`, each on its own line or with `/` between.
ragged = Row { $row } has { $found } { $found ->
        [one] place
       *[other] places
    }, but row 1 has { $wanted }. Fill it out with dots.
not_a_mark = Row { $row }, column { $column } holds `{ $typed }`. Use `o` for a space, `*` for a star, `H` for a heart and `.` for a gap.
odd_width = The mirror line needs an even number of columns, not { $found }. Add or remove one.
not_mirrored = The outline is not mirrored: there is a space at { $space } but none at { $opposite }. Add one or remove the other.
empty_row = Row { $row } has no spaces. Remove it.
heart_count = A sheet has three hearts or none, not { $found }.

rules =
    ## Splitter
    A roll-and-write game by Stefan Nikolic (NSV, 2021).
    {""}**Each turn** two dice are rolled for everyone. Pick an empty space: one die goes there, and the other goes in its mirror image across the middle line. You choose which way round.
    {""}**Make groups.** Equal numbers that touch side to side form a group, even across the middle. Corners don't count.
    {""}**The size must match the number.** A lone 1 scores 1, two 2s score 2, and so on up to six 6s for 6. One too few or too many scores nothing.
    {""}**★ Stars** double the scoring group that covers them.
    {""}**♥ Hearts** (sheet B) give 5 if all three hold the same number, in a group or not.
    The game ends when the sheets are full, after 22 rolls on A or B. The highest total wins, and ties share the place.
    -# In the picture, solid groups score, outlined ones still can, and striped ones are spoiled. Rings mark the last move. On the buttons, ♡ is a heart on the opposite half.

status-scoring = Scoring
status-possible = Still possible
status-spoiled = Spoiled

sheet-printed = Sheet { $name }
sheet-custom = Custom sheet
sheet-player = Player { $number }
sheet-turn = { $sheet } · roll { $turn } of { $turns }
sheet-placed = { $sheet } · { $turn } of { $turns } placed
sheet-points = points
sheet-last = Last move
sheet-heading = { $title }. { $progress }. Score: { $total }.
sheet-to_place = To place: { $first } and { $second }.
sheet-last_move = Last move: { $move }.
sheet-move = { $first } in { $space } and { $second } in { $opposite }
sheet-row = Row { $row }: { $spaces }.
sheet-empty = empty
sheet-star = star
sheet-heart = heart
sheet-group = { $number } at { $spaces }
sheet-groups = { $status }: { $groups }.
sheet-mirror = Column A mirrors H, B mirrors G, C mirrors F and D mirrors E.
sheet-all = Splitter sheets side by side. { $totals }.
sheet-total = { $title }: { $total }

score-number = { $number }s: { $points }
score-stars = stars: { $points }
score-hearts = hearts: { $points }
score-nothing = no scoring groups
score-breakdown = **{ $total }** ({ $parts })
score-standing = { $place }\. { $name }: { $breakdown }

advice-hint = Try { $move }. With strong play from there, expect about { FIXED($expected, 0) } points.
advice-best_found = Best found with these dice: **{ $total }**.
advice-optimal = Best possible with these dice: **{ $total }**. No sheet can beat it.
advice-mistake = Costliest move: roll { $turn }, { $played }. Writing { $better } was worth about { FIXED($cost, 1) } more.
advice-no_mistake = The computer found no move that cost much.

share-heading = **Splitter daily** { $day } · { $sheet }
share-result = { $bar } **{ $total }**
share-streak = 🔥 { $days } days in a row

simulate-result = { $sheet }, level { $level }, games: { GROUPED($games) }. Mean { FIXED($mean, 2) } ± { FIXED($error, 2) }, from { $low } to { $high }.

table-title = Splitter: { $sheet }
table-together = Played **together**: everyone answers each roll before the next one comes.
table-own = Played at your **own pace**: everyone gets the same rolls, in one sitting each.
table-roll =
    ## Splitter: roll { $turn } of { $turns }
    { $first } and { $second }
table-own_heading = ## Splitter: { $sheet }, at your own pace
table-progress = { $name } { $done }/{ $turns }
table-seal = -# Dice seal `{ $commitment }`
table-place = **Roll { $turn } of { $turns }.** Tap where the { $first } goes. The { $second } goes opposite, as the small numbers show.
table-pick = **Roll { $turn } of { $turns }:** { $first } and { $second }. Tap a space. You then choose which goes there, and the other goes opposite.
table-hearts = The three ♥ spaces give 5 points if they all hold the same number.
table-aim = Equal numbers that touch score if there are exactly that many: three 3s, say. A ★ doubles its group.
table-confirm = **Which way round?** Nothing is written yet.
table-confirm_double = **Write it?** Nothing is written yet.
table-would = { $move }: score **{ $total }**
table-way = { $first } | { $second }
table-closes = -# Finish by <t:{ $at }:t>, <t:{ $at }:R>.
table-confirm_on = Each tap on the grid shows the move and its score before it is written.
table-confirm_off = A tap on the grid is written at once.
table-ask_hint = **Take a hint?** This game will then stay off the leaderboards.
table-ask_undo = **Rub out your last move?** The same rolls come again, and this game will stay off the leaderboards.
table-place_double = **Roll { $turn } of { $turns }.** Tap a space. It and its mirror image both get a { $first }.
table-last = **The last roll.** Which way round do { $first } and { $second } go?
table-placed = Placed. You can undo it until everyone has answered.
table-full = Your sheet is full. The result comes when the others have finished.
table-result = Result
table-review = With hindsight
table-mistake = **{ $name }**: { $text }
table-hinted = -# Played with hints, so it stays off the leaderboards.
table-best_title = Best found
table-form = Score a paper sheet
table-box = The rows, with a dot for each gap
table-secret = That sheet would give the rolls away, so it stays hidden until everyone has finished.
table-not_your_sheet = That button belongs to another player's sheet. `/splitter sheet` opens yours.
table-no_hints = Hints are for games with no other people in them, and not for the daily. Try `/splitter solo`.
table-no_roll = You have no roll to place just now. `/splitter sheet` shows where you are.
table-no_yesterday = You did not play yesterday's daily. `/splitter daily` opens today's.

button-sheet = Open my sheet
button-swap = Swap the dice
button-undo = Undo
button-refresh = Refresh
button-hint = Hint
button-text = As text
button-review = Best found
button-right = E–H
button-left = A–D
button-more = More…
button-more_solo = Undo, hint…
button-dots = •••
button-back = Back
button-way = { $first } in { $space } → { $total }
button-confirm_on = Confirm each move
button-confirm_off = Stop confirming
button-really_hint = Take the hint
button-really_undo = Undo it

## What the club, the menus and the dailies say of this game.

game-title = Splitter
game-short = Splitter
game-tags = splitter
game-about = **Splitter**: a short puzzle with two dice, the same rolls for everyone.
game-learn = Splitter's rules fit on one page.

game-seasons-splitter = Splitter
# What a season's founder may choose. A second line says more.
game-terms-sheets =
    Sheets
    The rounds go through them in turn. With none chosen, both.
game-sheets-A = Sheet A
game-sheets-B = Sheet B

game-daily-name = Splitter
game-daily-about = **Splitter:** write two dice at a time, and build groups.
game-daily-play = Play Splitter
game-daily-past = Everyone's sheets
game-daily-choose = See a player's sheet
