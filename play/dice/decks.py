"""Drawing from a list without putting back. Each channel has its own copy, until it shuffles."""

from typing import NamedTuple

import msgspec

from db import decks as store
from db.decks import Deck
from db.dice import Roller
from play.dice import lists
from play.dice.saved import storable
from play.runtime.services import Services
from rules.chance import Dice
from rules.dice.lists import deal
from rules.dice.saved import key
from rules.refusal import Refusal

__all__ = [
    "MAX_DECKS",
    "MAX_HANDS",
    "Drawn",
    "Hand",
    "draw",
    "hands",
    "in_use",
    "look",
    "shown",
    "shuffle",
]

MAX_DECKS = 25  # for each channel
MAX_HANDS = 200  # for each user, whose oldest makes way


class Drawn(NamedTuple):
    name: str
    cards: list[str]
    left: int
    size: int
    differs: bool = False  # from the list that the drawer has under this name


class Hand(NamedTuple):
    """A private draw that has not been revealed."""

    number: int
    name: str
    cards: list[str]
    at: int


async def _fresh(services: Services, who: Roller, name: str) -> Deck | None:
    found = await lists.find(services, who, name)
    return Deck(found[1] or None, msgspec.json.encode(found[0])) if found else None


async def _deck(services: Services, who: Roller, name: str) -> Deck:
    """The channel's comes first, so that all who draw there draw from the same."""
    if found := await store.deck(services.db, who.channel_id, name) or await _fresh(
        services, who, name
    ):
        return found
    raise Refusal("dice.lists.missing", name=name)


def _left(pile: bytes | None, size: int) -> list[int]:
    return list(range(size)) if pile is None else msgspec.json.decode(pile, type=list[int])


async def in_use(services: Services, channel_id: int) -> set[str]:
    async with services.db.read() as connection:
        return await store.deck_names(connection, channel_id)


async def look(services: Services, who: Roller, typed: str) -> Drawn:
    name = key(storable(typed))
    size = len(lists.decode((await _deck(services, who, name)).document).cards)
    async with services.db.read() as connection:
        pile = await store.pile(connection, who.channel_id, name)
    return Drawn(name, [], len(_left(pile, size)), size)


async def draw(
    services: Services, who: Roller, typed: str, count: int, dice: Dice, hidden_as: int = 0
) -> Drawn:
    """With `hidden_as`, a number that rises with time, the cards are kept to be revealed."""
    name, db = key(storable(typed)), services.db
    deck, own = await _deck(services, who, name), await _fresh(services, who, name)
    async with db.write() as connection:
        if len(await store.deck_names(connection, who.channel_id) - {name}) >= MAX_DECKS:
            raise Refusal("dice.decks.full", limit=MAX_DECKS)
        cards = lists.decode((await store.hold(db, connection, who, name, deck)).document).cards
        left = _left(await store.pile(connection, who.channel_id, name), len(cards))
        if len(left) < count:
            raise Refusal("dice.decks.too_few", name=name, left=len(left), size=len(cards))
        places, left = deal(left, count, dice)
        await store.put_pile(db, connection, who.channel_id, name, msgspec.json.encode(left))
        drawn = [cards[place] for place in places]
        if hidden_as:
            hand = store.Hand(
                hidden_as, who.channel_id, name, msgspec.json.encode(drawn), services.now()
            )
            await store.add_hand(connection, who, hand)
            for old in (await store.hands_of(connection, who.user_id))[MAX_HANDS:]:
                await store.drop_hand(connection, who.user_id, old.id)
    return Drawn(name, drawn, len(left), len(cards), bool(own and own.document != deck.document))


async def shuffle(services: Services, who: Roller, name: str) -> Drawn:
    """All go back, as the list is now. The deck of a forgotten list goes, with a size of 0."""
    owner = (await _deck(services, who, name)).user_id or 0
    fresh = await _fresh(services, who._replace(user_id=owner), name)
    if fresh and fresh.user_id:  # which others could not begin again
        await store.put_deck(services.db, who, name, fresh)
    else:
        await store.drop_deck(services.db, who.channel_id, name)
    size = len(lists.decode(fresh.document).cards) if fresh else 0
    return Drawn(name, [], size, size)


async def hands(services: Services, who: Roller) -> list[Hand]:
    """The user's in this channel, the newest first."""
    async with services.db.read() as connection:
        found = await store.hands_of(connection, who.user_id)
    return [
        Hand(hand.id, hand.name, msgspec.json.decode(hand.cards), hand.drawn_at)
        for hand in found
        if hand.channel_id == who.channel_id
    ]


async def shown(services: Services, who: Roller, number: int) -> None:
    async with services.db.write() as connection:
        await store.drop_hand(connection, who.user_id, number)
