"""Ratings as players see them."""

import re

from tests.cogs.club.test_door import make_admin, through_door
from tests.cogs.table import *


async def test_a_result_shows_each_change_and_a_server_can_switch_ratings_off(club):
    await begin_splitter(club, "ann", "bob", pace="own")
    await tap(club, "bob", await use(club, "bob", "splitter quit"), "Leave the game")
    while (await stored(club)).status != "over":
        await place(club, "ann")
    result = posts(club)[-1].content
    rating, step = map(int, re.search(r"ann · (\d+)\? \(\+(\d+)\)", result).groups())
    assert rating == 1500 + step and f"{1500 - step}? (-{step})" in result
    record = await through_door(club, "ann", "My record")
    for part in (f"**{rating}?**", "a first win", "100% of their own moves", "· 1–0–0"):
        assert part in record.content
    assert f"from 1500 to {rating}" in record.attachments[0].description
    leaders = await tap(club, "ann", await tap(club, "ann", record, "Leaderboard"), "Splitter")
    assert f"1. **ann** · {rating}?" in leaders.content and "2. **bob**" in leaders.content

    make_admin(club)
    await use(club, "boss", "settings", ratings=False)
    record = await use(club, "ann", "stats")
    board = await club["ann"].slash(club.channel, "leaderboard", game="splitter")
    assert not record.attachments and "1 played" in record.content
    assert str(rating) not in record.content + words(reply(board, private=False))
    await use(club, "boss", "settings", ratings=True)
    await through_door(club, "boss", "Settings", "This server", "Rebuild")
    assert f"**{rating}?**" in await says(club, "bob", "stats", player=club["ann"])
