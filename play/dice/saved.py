"""Saved rolls. A user's own come before the server's of the same name."""

from functools import partial

from db import decks
from db import dice as store
from db.dice import Owner as Owner
from db.dice import Roller
from play.runtime.language import understood
from play.runtime.services import Services
from rules.dice.notation import Roll
from rules.dice.other_languages import read_in
from rules.dice.parser import parse
from rules.dice.saved import LABELLED, checked_name, key, read_among, unlabelled
from rules.dice.scanner import UnknownName
from rules.refusal import Refusal

MAX_SAVED = 50


def storable(typed: str) -> str:
    """Without what a database cannot hold: NUL, and halves of surrogate pairs."""
    return typed.replace("\0", " ").encode("utf-8", "replace").decode().strip()


def owners_of(who: Roller) -> list[Owner]:
    """Whose rolls and lists a name may mean, the nearest first."""
    return [Owner(who.user_id), *([Owner(who.guild_id, is_server=True)] if who.guild_id else [])]


async def shelves(services: Services, who: Roller) -> tuple[dict[str, str], dict[str, str]]:
    """The user's rolls and the server's."""
    async with services.db.read() as connection:
        mine, *servers = [await store.saved(connection, owner) for owner in owners_of(who)]
    return mine, next(iter(servers), {})


async def read(services: Services, who: Roller, typed: str) -> Roll:
    """Parse a roll, going to the database only if it may name a saved one."""
    text = storable(typed)
    try:
        roll = parse(text)
        if not (roll.may_name or LABELLED.search(text) or any(part.loose for part in roll.parts)):
            return roll
    except Refusal as refusal:
        # A roll saved as `adv` or `dis` comes before our own meaning of the word.
        named = isinstance(refusal, UnknownName) or "adv" in key(text) or "dis" in key(text)
        if not (named or LABELLED.search(text) or understood()):
            raise
    mine, servers = await shelves(services, who)
    async with services.db.read() as connection:
        lists = {
            name for owner in owners_of(who) for name in await decks.list_names(connection, owner)
        }
    try:
        among = partial(read_among, saved=servers | mine, lists=lists)
        return read_in(understood(), among, unlabelled(text, servers | mine))
    except UnknownName as refusal:
        if key(refusal.facts["word"]) in lists:
            raise Refusal("dice.lists.alone", name=key(refusal.facts["word"])) from None
        raise


async def save(
    services: Services, who: Roller, owner: Owner, name: str, typed: str
) -> tuple[str, str]:
    """Other names in it are written out now, so saved rolls can never refer in a circle."""
    name = checked_name(name)
    text = (await read(services, who, typed)).text
    async with services.db.write() as connection:
        if name in await decks.list_names(connection, owner):
            raise Refusal("dice.lists.is_a_list", name=name)
        if len((await store.saved(connection, owner)).keys() - {name}) >= MAX_SAVED:
            raise Refusal("dice.saved.full", limit=MAX_SAVED)
        await store.save(services.db, connection, owner, name, text)
    return name, text


async def forget(services: Services, owner: Owner, typed: str) -> str:
    name = key(storable(typed))
    if not (
        await store.forget(services.db, owner, name) or await decks.forget(services.db, owner, name)
    ):
        raise Refusal("dice.saved.missing", name=name)
    return name
