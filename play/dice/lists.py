"""Saved lists. A name means the user's own roll or list, then the server's, then one of ours."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from db import decks, dice
from db.dice import Owner, Roller
from play.dice.saved import owners_of, storable
from play.runtime.services import Services
from rules.dice.lists import Call, DiceList, call_of, name_in
from rules.dice.parser import sound
from rules.dice.pasted import read_list
from rules.dice.saved import checked_name
from rules.refusal import Refusal

__all__ = ["MAX_LISTS", "built_in", "call_in", "decode", "find", "list_name", "names", "of", "save"]

MAX_LISTS = 50


@cache
def built_in() -> dict[str, DiceList]:
    texts = tomllib.loads((files("play.dice") / "lists.toml").read_text("utf-8"))
    return {name: read_list(text) for name, text in texts.items()}


def decode(document: bytes) -> DiceList:
    return msgspec.json.decode(document, type=DiceList)


def list_name(typed: str) -> str:
    """Raises Refusal unless a list may be saved under it."""
    name = checked_name(storable(typed))
    if sound(name):  # as `adv` is
        raise Refusal("dice.lists.bad_name", name=name)
    return name


async def names(services: Services, who: Roller) -> list[set[str]]:
    """Of the user's lists, and of the server's if there is one."""
    async with services.db.read() as connection:
        return [await decks.list_names(connection, owner) for owner in owners_of(who)]


async def of(services: Services, owner: Owner, name: str) -> DiceList | None:
    async with services.db.read() as connection:
        document = await decks.saved(connection, owner, name)
    return decode(document) if document else None


async def find(services: Services, who: Roller, name: str) -> tuple[DiceList, int] | None:
    """The list, and the user whose it is or else 0. None if the name is a roll's, or nothing's."""
    async with services.db.read() as connection:
        for owner in owners_of(who):
            if document := await decks.saved(connection, owner, name):
                return decode(document), 0 if owner.is_server else owner.id
            if name in await dice.saved(connection, owner):
                return None
    return (built_in()[name], 0) if name in built_in() else None


async def call_in(services: Services, who: Roller, typed: str) -> Call | None:
    """None unless the text begins with a list's name."""
    name = name_in(text := storable(typed))
    found = await find(services, who, name) if name else None
    return call_of(text, *found) if found else None


async def save(
    services: Services, owner: Owner, name: str, text: str, typed_dice: str = ""
) -> DiceList:
    name, listed = list_name(name), read_list(storable(text), storable(typed_dice))
    async with services.db.write() as connection:
        if name in await dice.saved(connection, owner):
            raise Refusal("dice.lists.is_a_roll", name=name)
        if len(await decks.list_names(connection, owner) - {name}) >= MAX_LISTS:
            raise Refusal("dice.lists.full", limit=MAX_LISTS)
        await decks.save(services.db, connection, owner, name, msgspec.json.encode(listed))
    return listed
