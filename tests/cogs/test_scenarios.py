import asyncio

import discord
import pytest

from play.core import settings
from play.core.game import Who
from play.raid import library, uploads
from rules.raid.design.checks import WORDS
from rules.refusal import Refusal
from tests.cogs.table import begin_raid, here, reply, says, use, words

FARM = b"table = { width = 20, depth = 20 }\nloot.pig.at = [[10, 10]]\n"


async def upload(club, who, data=FARM, filename="farm.toml"):
    return await use(club, who, "scenario upload", file=(filename, data))


async def download(club, **options):
    result = await club["ann"].slash(club.channel, "scenario download", name="farm", **options)
    return await reply(result).attachments[0].read()


def give_role(club, name, **allowed):
    role = club.guild.create_role(name, permissions=discord.Permissions(**allowed))
    club.members[name] = club.guild.add_member(club.env.create_user(name), roles=[role])
    return role


async def test_upload_list_preview_download_and_remove(club):
    saved = await upload(club, "ann", FARM.decode().encode("utf-16"))
    assert "/raid new scenario:farm" in words(saved)
    assert saved.attachments[0].filename.endswith(".png")
    assert "`farm` Farm, by ann" in await says(club, "bo", "scenario list")
    seen = await use(club, "bo", "scenario preview", name=" Farm")
    assert "20″ by 20″, 1 pig" in words(seen) and seen.attachments
    assert await download(club, as_uploaded=True) == FARM
    whole = await download(club)
    assert b"stamina = 4" in whole and "Replaced" in words(await upload(club, "ann", whole))
    assert "removed" in await says(club, "ann", "scenario remove", name="farm")
    assert "no scenario called" in await says(club, "bo", "scenario preview", name="farm")


async def test_a_game_keeps_its_own_copy(club):
    await upload(club, "ann")
    await begin_raid(club, "ann", scenario="farm")
    before = (await here(club)).state
    await upload(club, "ann", FARM + b"loot.pig.carried = 50\nrounds = 1")
    await use(club, "ann", "scenario remove", name="farm")
    await club.restart()
    assert (await here(club)).state == before
    await use(club, "ann", "raid order", order="wait")
    raid = (await here(club)).state
    assert (raid.round, raid.field.scenario.loot["pig"].carried) == (2, 5)


async def test_servers_do_not_see_each_others(club):
    await upload(club, "ann")
    guild = club.env.create_guild()
    away = {"channel": guild.create_text_channel("other")}
    club.members["cy"] = guild.add_member(club.env.create_user("cy"))
    assert "farm" not in await says(club, "cy", "scenario list", **away)
    for command in ("preview", "download", "remove", "balance"):
        told = await says(club, "cy", f"scenario {command}", name="farm", **away)
        assert "no scenario called" in told
    theirs = ("farm.toml", FARM + b"rounds = 3")
    assert "Saved" in await says(club, "cy", "scenario upload", file=theirs, **away)
    assert await download(club, as_uploaded=True) == FARM


async def test_only_its_owner_or_a_manager_may_replace_or_remove(club):
    give_role(club, "boss", manage_guild=True)
    await upload(club, "ann")
    assert "somebody else's" in words(await upload(club, "bo", FARM + b"rounds = 3"))
    assert "somebody else's" in await says(club, "bo", "scenario remove", name="farm")
    assert await download(club, as_uploaded=True) == FARM
    assert "removed" in await says(club, "boss", "scenario remove", name="farm")
    assert "cannot be removed" in await says(club, "boss", "scenario remove", name="troy")


async def test_only_hosts_may_upload(club):
    role = give_role(club, "host")
    await settings.save(club.bot.services, club.guild.id, settings.Settings(host_role=role.id))
    assert str(role.id) in words(await upload(club, "ann"))
    assert "Saved" in words(await upload(club, "host"))


async def test_refused_files_are_not_kept(club):
    assert "over 256 KB" in words(await upload(club, "ann", b"#" * 300_000))
    assert "comes with the bot" in words(await upload(club, "ann", FARM, "Village.toml"))
    assert "comes with the bot" in words(await upload(club, "ann", FARM + b'name = "random"'))
    loud = "".join(f'"@everyone`{n}" = 1\n' for n in range(30)).encode()
    told = words(await upload(club, "ann", loud))
    assert "is not known" in told and "@everyone" not in told
    assert "None yet" in await says(club, "ann", "scenario list")


async def test_a_title_stays_text(club):
    told = words(await upload(club, "ann", FARM + b'title = "@everyone {0} **"\nabout = "<@1>"'))
    assert "@everyone" not in told and r"{0} \*\*" in told and "<@1>" not in told


async def test_random_and_balance(club, monkeypatch):
    monkeypatch.setattr("play.raid.balance.SHORT_RUN", 2)
    assert "village-7" in await says(club, "ann", "scenario preview", name="random", seed=7)
    report = await use(club, "ann", "scenario balance", name="hamlet")
    assert "2 games" in words(report) and report.attachments[0].filename == "balance.png"


async def test_a_random_village_is_sized_to_the_party(club):
    await begin_raid(club, "ann", "bo", scenario="random", seed=7)
    assert (await here(club)).state.field == library.random_field(7, 2)


async def test_a_server_keeps_25_even_if_they_come_at_once(services):
    def keep(name):
        return uploads.keep(services, Who(1, 5), False, library.from_file(FARM, name), FARM)

    results = await asyncio.gather(*(keep(f"f{n}") for n in range(27)), return_exceptions=True)
    assert results.count(False) == 25 == len(await uploads.owners(services, 5))
    assert await keep("f0") is True
    with pytest.raises(Refusal, match=r"scenario\.full"):
        await keep("more")


async def test_the_wordiest_scenario_fits_discords_limits(club):
    def named(letter):
        return f'name = "{letter * 32}"\nplural = "{letter * 31}s"\n'

    text = f'title = "{"*" * 60}"\nabout = "{"_" * 400}"\nloot.pig = false\nloot.barrel = false\n'
    text += f"[troll]\n{named('t')}names = {[c * 32 for c in 'klmnopqr']}\n"
    text += f"[gnome]\n{named('u')}at = {[[5 + 2 * n, 40] for n in range(20)]}\n"
    for row, c in enumerate("abcdefhi"):
        text += f"[loot.{c * 32}]\n{named(c)}carried = 99\nbashed = -99\ndrunk = 0\n"
        text += f"at = {[[5 + 2 * n, 6 + 3 * row] for n in range(20)]}\n"
    text += f'[terrain."{"ö " * 15}öö"]\nkind = "obstacle"\nrect = [10, 31, 6, 6]\n[words]\n'
    text += "".join(f'{word} = "{"w" * 60}"\n' for word in WORDS)
    assert "Saved" in words(await upload(club, "ann", text.encode()))
    await begin_raid(club, "ann", "bo", scenario="farm")
    for command in ("status", "score", "map", "order", "log"):
        await use(club, "ann", f"raid {command}")
    await use(club, "ann", "raid order", order=f"grab {'a' * 32}, then climb {'ö ' * 15}öö")
    await use(club, "bo", "raid order", order="drink B1")
    assert (await here(club)).state.round == 2
