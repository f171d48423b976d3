"""Playing with no eye for the words: by buttons' ids, and by tapping whatever there is."""

from play.splitter import moves
from rules.splitter import game as rules
from rules.splitter.sheet import open_spaces
from tests.cogs.daily.days import play_sheet
from tests.cogs.table import *

# These would end what the tour is showing, or take long.
LEFT_ALONE = {"erase", "end", "leave", "really_leave", "season_leave", "season_off", "start"}
LEFT_ALONE |= {"draft_balance", "clear_setting", "season_hurry", "settle", "real_raid", "propose"}
ORDERING = ("order", "carry_on", "rash")


def verb_of(part):
    return part.get("custom_id", "::").split(":")[1]


def with_verb(message, *verbs):
    return [p for p in parts(message) if verb_of(p) in verbs and not p.get("disabled")]


def answered(result):
    return result.followups[-1] if result.followups else result.response


async def press(club, name, message, *verbs):
    return answered(
        await club[name].click(message, custom_id=with_verb(message, *verbs)[0]["custom_id"])
    )


async def roam(club, name, command, seen, /, depth=3, channel=None, **options):
    """Give a command, and tap every kind of button that it leads to and that is not yet `seen`."""

    async def reach(route):
        message = answered(await club[name].slash(channel or club.channel, command, **options))
        for step in route:
            part = next((p for p in parts(message) if kind_of(p) == step), None)
            if part is None:
                return None
            if part["type"] == 2:
                result = await club[name].click(message, custom_id=part["custom_id"])
            else:
                result = await club[name].select(
                    message, [part["options"][0]["value"]], custom_id=part["custom_id"]
                )
            if result.modal or not (message := answered(result)):
                return None
        return message

    def kind_of(part):
        return part["type"] in (2, 3) and not part.get("disabled") and verb_of(part)

    routes = [()]
    for route in routes:
        if (message := await reach(route)) and len(route) < depth:
            fresh = [
                x
                for x in dict.fromkeys(map(kind_of, parts(message)))
                if x and x not in seen | LEFT_ALONE
            ]
            seen.update(fresh)
            routes += [(*route, verb) for verb in fresh]


async def finish_raid(club, game_id, names):
    """By the first offer, for as long as anyone is asked."""
    for _ in range(40):
        game = await stored(club, game_id)
        if game.status != "running":
            return
        name = next(n for n in names if game.seat_of(club[n].id) in game.awaited)
        post = next(post for post in reversed(posts(club)) if with_verb(post, "orders"))
        panel = await press(club, name, post, "orders")
        asked = verb_of(with_verb(panel, *ORDERING)[0]) == "rash"
        panel = await press(club, name, panel, *ORDERING)
        if asked and with_verb(panel, "order"):
            await press(club, name, panel, "order")
    raise AssertionError("it never ended")


async def whole_raid(club, seen):
    await roam(club, "2", "raid rules", seen, depth=1)
    await use(
        club, "1", "raid new", scenario="village-feast", rules="brisk", name="Грум", edge="south"
    )
    await use(club, "2", "raid join", name="Мама")
    await press(club, "1", posts(club)[-1], "lobby_more")
    await use(club, "1", "raid start")
    for command in ("raid status", "raid score", "raid map", "raid log", "games", "game vote"):
        await roam(club, "1", command, seen, depth=1)
    for order in ("grab P9", "grab a pig, else drink a barrel", "go to the bonfire", "?"):
        await use(club, "1", "raid order", order=order, preview=True)
    await roam(club, "1", "raid order", seen, depth=2)
    await finish_raid(club, 1, "12")
    await delivered(club)
    for post in [post for post in posts(club) if with_verb(post, "why")][1:3]:
        await press(club, "2", post, "why")


async def splitter_season(club, seen):
    await use(club, "1", "season new", game="splitter", rounds=1)
    for name in "23":
        await press(club, name, posts(club)[-1], "season_join")
    await roam(club, "1", "season standings", seen, depth=1)
    await press(club, "1", await use(club, "1", "season standings"), "season_hurry")
    (table,) = club.channel.threads
    await roam(club, "1", "splitter sheet", seen, depth=1, channel=table)
    while (
        game := await which_game.shared(club.bot.services, Who(0, club.guild.id), table.id)
    ) and game.status == "running":
        seat = game.awaited[0]
        space = open_spaces(game.state.sheet, rules.cells_of(game.state, seat))[0]
        await moves.place(
            club.bot.services, game, Who(game.people[seat].user_id, club.guild.id), space
        )
    await delivered(club)
    await wait(club, seconds=15)


async def dailies(club, seen):
    await use(club, "0", "settings", daily=club.channel, hour=9)
    await play_sheet(club, "1")
    await roam(club, "1", "splitter daily", seen, depth=2)
    await roam(club, "2", "raid daily", seen, depth=1)
    await wait(club, days=1, hours=2)
    await roam(club, "1", "splitter daily", seen, depth=1, yesterday=True)


async def the_rest(club, seen):
    for command in ("help", "stats", "notify", "privacy", "tables", "leaderboard", "scenario list"):
        await roam(club, "1", command, seen, depth=2)
    await roam(club, "0", "play", seen)
    await roam(club, "0", "settings", seen, depth=1)
    await roam(club, "0", "scenario edit", seen, depth=1, name="hamlet")
    await roam(club, "3", "roll", seen, dice="4d6kh3!; d20 vs 12")
    await roam(club, "3", "odds", seen, dice="2d6", target=7)
