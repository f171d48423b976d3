"""Whose language each reply and post is in."""

import json

from display import messages
from display.text import say
from play.runtime.language import speaking
from play.runtime.workers import Worker
from tests.cogs.daily.test_anywhere import InDirect, away  # noqa: F401
from tests.cogs.table import *

NO_GAME = {"en": "There is no such game", "sv": "Det finns inget", "de": "In diesem Kanal läuft"}


async def language_of(club, name):
    text = await says(club, name, "raid status")
    return next(code for code, start in NO_GAME.items() if text.startswith(start))


async def test_a_private_reply_follows_discord_only_once_the_server_has_chosen(
    club, admin, locales
):
    locales |= {"jo": "de", "pia": "fr", "sam": "en-GB"}
    assert [await language_of(club, name) for name in locales] == ["en", "en", "en"]
    settings = await use(club, "admin", "settings", language="sv")
    assert "Language: Svenska" in words(settings)
    assert [await language_of(club, name) for name in locales] == ["de", "sv", "en"]
    await pick(club, "admin", settings, "language")
    assert await language_of(club, "jo") == "en"


async def test_a_player_can_override_it_and_erasure_forgets_that(club, admin, locales):
    locales["jo"] = "de"
    assert "Språk: Svenska" in await says(club, "jo", "notify", language="sv")
    assert await language_of(club, "jo") == "sv"
    await use(club, "admin", "settings", language="en")
    assert await language_of(club, "jo") == "sv"
    assert "Sprache: wie in deinem Discord" in await says(club, "jo", "notify", language="auto")
    await use(club, "jo", "notify", language="sv")
    await tap(
        club, "jo", await tap(club, "jo", await use(club, "jo", "privacy"), "Radera"), "Radera"
    )
    assert await language_of(club, "jo") == "de"


async def test_direct_messages_follow_discord(club, locales):
    locales["jo"] = "sv-SE"
    club.members["roaming"] = InDirect(club["jo"].user)
    assert "Här spelar du på egen hand" in await says(club, "roaming", "play")
    assert "slår" in words((await club["jo"].user.slash("roll", dice="2T6")).response)


async def test_the_channel_reads_the_servers_whoever_acts(club, admin, locales, unpainted):
    locales |= {"jo": "de", "sam": "en-US"}
    await use(club, "admin", "settings", language="sv")
    for command, options in (
        ("roll", {"dice": "W20 mit Vorteil"}),
        ("volley", {"attacks": "2", "hit": 4}),
    ):
        rolled = words(
            reply(await club["jo"].slash(club.channel, command, **options), private=False)
        )
        assert rolled.startswith(("**jo** slår `", "**jo** avlossar")) and "behält" not in rolled
    assert "würfelt" in await says(club, "jo", "roll", private=True)
    assert "Wie viele Seiten" in await says(club, "jo", "roll", dice="2d")

    await use(club, "jo", "notify", by="dm")
    await begin_raid(club, "sam", "jo")
    assert "Nu väntar runda 1 av 12" in words(posts(club)[-1])
    assert "Was tut" in words(await tap(club, "jo", posts(club)[-1], "Ge order"))
    assert "What does" in words(await tap(club, "sam", posts(club)[-1], "Ge order"))
    assert "**grab pig P2**" in await says(club, "sam", "raid order", order="norpa P2")

    await club.restart()  # the reminder is written long after anyone has acted
    await wait(club, hours=23)
    sent = [r.json["content"] for r in club.env.http_requests if "Der Tisch wartet" in str(r.json)]
    assert len(sent) == 1 and sent[0].startswith("⏰ jo: Der Tisch wartet auf dich")


async def test_a_server_without_the_app_has_chosen_nothing(club, away, locales):  # noqa: F811
    locales["ann"] = "sv-SE"
    rolled = words(reply(await club["roaming"].slash(None, "roll", dice="d6"), private=False))
    assert ("slår" if away == "direct" else "rolls") in rolled


async def test_what_begins_in_private_is_the_servers_once_the_channel_sees_it(
    club, admin, locales, unpainted
):
    locales |= {"jo": "de", "admin": "de"}
    settings = await use(club, "admin", "settings", language="sv")
    hidden = await use(club, "jo", "roll", dice="4d6kh3", private=True)
    assert "würfelt" in words(hidden)
    await club["jo"].click(hidden, custom_id=next(iter(buttons(hidden).values()))["custom_id"])
    assert "**jo** slår" in words(posts(club)[-1]) and "würfelt" not in words(posts(club)[-1])

    await club["admin"].click(settings, custom_id="tb:self_test")
    made = [r.json for r in club.env.http_requests if r.method == "POST" and "/channels/" in r.path]
    with speaking("sv"):
        wanted = {say("admin.test.message"), say("admin.test.thread_name")}
    assert {one.get("content") or one.get("name") for one in made if one} - {None} == wanted


async def test_the_button_under_a_refused_roll_is_the_players(club, admin, locales):
    locales["jo"] = "de"
    await use(club, "admin", "settings", language="sv")
    refused = [await use(club, "jo", "roll", dice="d6 d8", private=on) for on in (False, True)]
    assert [*buttons(refused[0])] == [*buttons(refused[1])] != []


async def test_the_built_in_lists_and_the_computers_styles_are_translated(club, admin, locales):
    locales["jo"] = "de"
    await use(club, "admin", "settings", language="sv")
    odds = await says(club, "jo", "odds", dice="scatter", private=True)
    assert "Volltreffer" in odds and "North" not in odds
    rolled = words(reply(await club["jo"].slash(club.channel, "roll", dice="command+20"), False))
    assert "Tre drag" in rolled or "Tabbe" in rolled

    await use(club, "jo", "raid new", scenario="village")
    offered = await club["jo"].autocomplete(club.channel, "game computer", "style", "gie")
    assert [(one["name"], one["value"]) for one in offered] == [("gierig", "greedy")]
    await use(club, "jo", "game computer", style="Gierig")
    assert (await stored(club)).table.seats[-1].computer == "greedy"


async def test_a_game_has_one_name_for_everyone(club, admin, locales):
    locales["jo"] = "de"
    await use(club, "admin", "settings", language="sv")
    await use(club, "jo", "splitter new")
    name = re.search(r"\*\*(.+?)\*\*", words(posts(club)[-1]))[1]
    assert name in await says(club, "jo", "tables") and name.split()[0] in "".join(
        (messages.FOLDER / "sv" / "club.ftl").read_text()
    )


async def test_a_worker_speaks_the_language_of_whoever_asked():
    worker = Worker(1)
    try:
        with speaking("de"):
            assert await worker.run(say, "raid.button.why") == "Warum?"
        assert await worker.run(say, "raid.button.why") == "Why?"
    finally:
        worker.close()


def synced(club):
    return [r.json for r in club.env.http_requests if r.method == "PUT" and "commands" in r.path]


def described(part):
    yield part
    for inner in part.get("options", ()):
        yield from described(inner)


async def test_commands_keep_their_names_and_are_described_in_each_language(club):
    (commands,) = synced(club)
    for command in commands:
        longest = 0
        for part in described(command):
            texts = part["description_localizations"]
            assert set(texts) == {"sv-SE", "de"} and not part.get("name_localizations"), part[
                "name"
            ]
            assert part["description"] != "…"
            longest += len(part["name"]) + max(map(len, [part["description"], *texts.values()]))
            for choice in part.get("choices", ()):
                names = [choice["name"], *choice.get("name_localizations", {}).values()]
                longest += len(str(choice["value"])) + max(map(len, names))
        assert longest <= 8000
    assert '{"de": "flott", "sv-SE": "raska"}' in json.dumps(commands, sort_keys=True)


async def test_other_languages_are_read_only_when_their_words_change(club, own_words, monkeypatch):
    opened, bundle = set(), messages.FluentBundle
    monkeypatch.setattr(
        messages,
        "FluentBundle",
        lambda of, *a, **named: opened.update(of) or bundle(of, *a, **named),
    )
    await club.restart()
    await use(club, "ann", "play")
    assert len(synced(club)) == 1
    assert opened == {"en_GB"}

    file = own_words / "sv" / "commands.ftl"
    file.write_text(file.read_text().replace("Visa kartan", "Visa mig kartan"))
    await club.restart()
    assert "Visa mig kartan" in str(synced(club)[1])
