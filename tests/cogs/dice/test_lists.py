from tests.cogs.dice.test_commands import said
from tests.cogs.dice.test_panel import panel
from tests.cogs.table import buttons, posts, says, use


async def paste(club, member, name, entries, **options):
    form = await member.slash(club.channel, "dice paste", name=name, **options)
    return await member.submit_modal(form, {"entries": entries, "dice": ""})


async def test_a_table_is_mended_rolled_on_by_anyone_from_a_panel_and_forgotten(club, host, script):
    refused = await paste(club, host, "Morale", "2-4 Retreat\n6-12 @everyone **Charge**")
    assert "no entry for 5" in said(refused, True)
    form = await host.click(refused.response, label="Mend the list")
    assert "2-4 Retreat" in str(form.modal)
    saved = await host.submit_modal(
        form, {"entries": "2-5 Retreat\n6-12 @everyone *Go*", "dice": ""}
    )
    assert "a table for `2d6`" in said(saved, True)
    script(2, 3, 1, 1)
    rolled = said(await host.slash(club.channel, "roll", dice="morale+1 left flank"))
    assert rolled.endswith("2d6 (2, 3) + 1 = **6** → **@\u200beveryone \\*Go\\***")
    assert "**27.78%** Retreat" in said(await host.slash(club.channel, "odds", dice="morale"))
    await host.slash(club.channel, "dice panel", rolls="morale; morale-1")
    await club.restart()
    assert said(await club["Ann"].click(panel(club), label="morale-1")).endswith("**Retreat**")
    assert "`morale`" in said(await host.slash(club.channel, "dice list"), True)
    await host.slash(club.channel, "dice forget", name="morale")
    assert "No list" in said(await club["Ann"].click(panel(club), label="morale"), True)


async def test_a_die_with_its_own_faces_is_thrown_several_times(club, script):
    await paste(club, club["Ann"], "average", "2\n3\n3\n4\n4\n5")
    script(1, 6, 3)
    rolled = said(await club["Ann"].slash(club.channel, "roll", dice="3 average"))
    assert rolled == "**Ann** rolls `3x average`\n**2**\n**5**\n**3**\nTotal: 10"


async def test_a_private_draw_is_announced_kept_and_revealed_weeks_later(club, host, script):
    await paste(club, host, "cup", "2x Ambush\nRain", server=True)
    script(3, 1, 1)
    assert "Rain" in await says(club, "Ann", "dice draw", name="cup", private=True)
    assert posts(club)[-1].content == "🔒 **Ann** draws 1 from `cup` in private. Left: **2** of 3."
    await club.restart()
    club.clock.jump(days=40)
    assert (
        said(await club["Ben"].slash(club.channel, "dice draw", name="cup", count=2)).count(
            "Ambush"
        )
        == 2
    )
    assert "only 0 of 3" in await says(club, "Ben", "dice draw", name="cup")
    assert "Rain" not in await says(club, "Ben", "dice deck", name="cup")
    deck = await use(club, "Ann", "dice deck", name="cup")
    assert said(await club["Ann"].click(deck, label="Reveal 1")).endswith("**Rain**")
    assert "revealed already" in said(await club["Ann"].click(deck, label="Reveal 1"), True)
    assert "All 3 are back" in said(await club["Ann"].click(deck, label="Shuffle all back"))
    assert "**3** of 3" in await says(club, "Ben", "dice deck", name="cup")


async def test_a_panel_tells_its_buttons_apart_and_warns_of_a_doubtful_roll(club, host):
    put_up = await host.slash(club.channel, "dice panel", rolls="2d6+3 fire; 1d8 fire; d20 hide 7")
    assert list(buttons(panel(club))) == ["2d6+3 fire", "1d8 fire", "hide 7"]
    assert "⚠️ `7` was taken as a comment" in said(put_up, True)


async def test_a_saved_roll_left_in_a_comment_is_noted(club, script):
    await use(club, "Ann", "dice save", name="dmg", roll="2d6")
    script(4)
    assert "⚠️ `dmg`" in said(await club["Ann"].slash(club.channel, "roll", dice="d20 dmg"))
