import asyncio

import pytest

from db import copies
from db.database import Database
from db.engine import backups
from play.dice import decks, lists
from play.dice.saved import Owner
from play.people import privacy
from rules.chance import RandomDice
from rules.refusal import Refusal
from tests.play.dice.test_storage import ANN, BEN

CARDS = [f"card {letter}" for letter in "abcdefgh"]
DICE = RandomDice(1)


@pytest.fixture(autouse=True)
async def a_deck(services):
    await lists.save(services, Owner(ANN.user_id), "cup", "\n".join(CARDS))


async def test_draws_at_once_never_get_the_same_card_and_each_channel_has_its_own(services):
    draws = (decks.draw(services, ANN, "cup", 1, RandomDice(1)) for _ in range(10))
    found = await asyncio.gather(*draws, return_exceptions=True)
    assert sorted(one.cards[0] for one in found if not isinstance(one, Refusal)) == CARDS
    assert (await decks.draw(services, ANN._replace(channel_id=9), "cup", 2, DICE)).left == 6
    await lists.save(services, Owner(ANN.user_id), "cup", "a\nb\nc")
    assert (await decks.look(services, BEN, "cup"))[2:4] == (0, 8)
    assert (await decks.draw(services, ANN._replace(channel_id=9), "cup", 1, DICE)).differs
    await decks.shuffle(services, BEN, "cup")
    assert (await decks.draw(services, BEN, "cup", 1, DICE))[2:] == (2, 3, False)


async def test_an_export_hides_others_draws_and_erasure_takes_the_list_and_its_decks(services):
    await decks.draw(services, ANN, "cup", 1, DICE, hidden_as=1)
    before = await privacy.held_about(services, ANN.user_id)
    assert set(before) == {"dice_user_lists", "dice_decks", "dice_hands"}
    await decks.draw(services, BEN, "cup", 1, DICE, hidden_as=2)
    assert await privacy.held_about(services, ANN.user_id) == before
    await privacy.erase(services, ANN.user_id)
    assert await privacy.held_about(services, ANN.user_id) == {}
    assert await decks.in_use(services, ANN.channel_id) == set()


async def test_a_backup_and_a_copy_hold_lists_decks_and_hands(services, tmp_path):
    await decks.draw(services, ANN, "cup", 1, DICE, hidden_as=1)
    await backups.backup(services.db, tmp_path / "backup.db")
    async with Database(f"{tmp_path}/backup.db") as old, Database(f"{tmp_path}/new.db") as new:
        rows = await copies.copy(old, new, str(tmp_path))
    assert [rows[f"dice_{part}"] for part in ("user_lists", "decks", "piles", "hands")] == [1] * 4
