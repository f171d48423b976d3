"""The form for a list, and drawing from one."""

from discord import app_commands

from cogs.dice import rolls
from cogs.dice.common import in_time, lists_in_time, our_server, owner_of, remember, roller
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, suggesting
from cogs.ui.taps import box, button, filled, labelling, on_tap, open_form, view_of
from display.dice.lists import cards_pages, face, saved_message
from display.text import clip, fitted, plain, say
from play.dice import decks, lists, records
from play.dice.records import Roller
from play.runtime.language import address
from rules.dice.saved import key
from rules.refusal import Refusal

__all__ = ["ask_for_list", "draw", "show_deck", "suggest_lists"]

_REFUSED_KEPT = 200
_HANDS_SHOWN = 20


def _refused(interaction: Interaction) -> dict[tuple[int, str], dict[str, str]]:
    """What was typed into forms that were refused, by user and name."""
    return interaction.client.services.scratch_pad("lists", _REFUSED_KEPT)


def _drawer(interaction: Interaction) -> Roller:
    """A deck outlasts a roll, so it belongs to no server that the bot is not in."""
    return roller(interaction)._replace(guild_id=our_server(interaction))


@suggesting
async def suggest_lists(interaction: Interaction, typed: str) -> Choices:
    names = await lists_in_time(interaction) | lists.built_in().keys()
    return [
        app_commands.Choice(name=name, value=name) for name in sorted(names) if key(typed) in name
    ]


@on_tap("list_form")
async def ask_for_list(interaction: Interaction, server: str, name: str) -> None:
    """The form holds what was last refused, or else the list as it is."""
    owner, name = owner_of(interaction, server == "1"), lists.list_name(name)
    given = _refused(interaction).get((interaction.user.id, name), {})
    if not given:
        old = await lists.of(interaction.client.services, owner, name) or lists.built_in().get(name)
        if old:
            dice = old.dice + " roll under" * old.under if old.ranged else ""
            given = {"entries": old.source, "dice": dice}
    parts = [
        (labelling("dice.lists.entries_box"), box("entries", given.get("entries", ""), long=True)),
        (labelling("dice.lists.dice_box"), box("dice", given.get("dice", ""), required=False)),
    ]
    await open_form(
        interaction, say("dice.lists.form", name=name), parts, "list_save", server, name
    )


@on_tap("list_save")
async def _on_save(interaction: Interaction, server: str, name: str) -> None:
    owner, given = owner_of(interaction, server == "1"), filled(interaction)
    await acknowledge(interaction)
    _refused(interaction)[interaction.user.id, name] = given
    interaction.extras["mend"] = view_of(button(say("dice.lists.mend"), "list_form", server, name))
    services = interaction.client.services
    listed = await lists.save(services, owner, name, given["entries"], given.get("dice", ""))
    _refused(interaction).pop((interaction.user.id, name), None)
    await answer(interaction, saved_message(name, listed))


async def _announce(interaction: Interaction, pages: list[str], summary: str) -> None:
    for page in pages:
        await answer(interaction, page, private=False)
    services, who = interaction.client.services, roller(interaction)
    await remember(interaction, records.record(services, who, interaction.id, clip(summary, 300)))


async def draw(interaction: Interaction, name: str, count: int, private: bool) -> None:
    """The channel hears of a private draw too, or nobody could trust its reveal."""
    services, who = interaction.client.services, _drawer(interaction)
    drawing = decks.draw(services, who, name, count, rolls.DICE, interaction.id * private)
    drawn = await in_time(interaction, drawing, private=False)
    facts = {"name": plain(who.name), "deck": drawn.name, "left": drawn.left, "size": drawn.size}
    note = [say("dice.decks.not_yours", deck=drawn.name)] * drawn.differs
    if not private:
        pages = cards_pages("\n".join([*note, say("dice.decks.drew", **facts)]), drawn.cards)
        cards = ", ".join(map(face, drawn.cards))
        return await _announce(
            interaction, pages, say("dice.history.drew", deck=drawn.name, cards=cards)
        )
    told = "\n".join([*note, say("dice.decks.drew_hidden", count=count, **facts)])
    await _announce(
        interaction, [told], say("dice.history.drew_hidden", deck=drawn.name, count=count)
    )
    address(private=True)
    for page in cards_pages(say("dice.decks.yours", deck=drawn.name), drawn.cards):
        reveal = button(say("dice.result.reveal"), "hand", interaction.id)
        await answer(interaction, page, view=view_of(reveal))
    return None


async def show_deck(interaction: Interaction, name: str) -> None:
    await acknowledge(interaction)
    services, who = interaction.client.services, _drawer(interaction)
    deck = await decks.look(services, who, name)
    mine = [hand for hand in await decks.hands(services, who) if hand.name == deck.name]
    lines, buttons = [say("dice.decks.state", deck=deck.name, left=deck.left, size=deck.size)], []
    for number, hand in enumerate(mine[:_HANDS_SHOWN], 1):
        cards = clip(", ".join(map(face, hand.cards)), 1000 // len(mine[:_HANDS_SHOWN]))
        lines.append(say("dice.decks.hand", number=number, at=hand.at, cards=cards))
        buttons.append(button(say("dice.decks.reveal", number=number), "hand", hand.number))
    if deck.name in await decks.in_use(services, who.channel_id):
        buttons.append(button(say("dice.decks.shuffle"), "shuffle", deck.name))
    await answer(interaction, "\n".join(fitted(lines, 2000)), view=view_of(*buttons))


@on_tap("hand")
async def _on_reveal(interaction: Interaction, number: str) -> None:
    """The draw is forgotten only once it has been shown."""
    services, who = interaction.client.services, _drawer(interaction)
    mine = await in_time(interaction, decks.hands(services, who), private=False)
    hand = next((hand for hand in mine if hand.number == int(number)), None)
    if hand is None:
        raise Refusal("dice.decks.gone", limit=decks.MAX_HANDS)
    head = say("dice.decks.revealed", name=plain(who.name), deck=hand.name, at=hand.at)
    drew = say("dice.history.drew", deck=hand.name, cards=", ".join(map(face, hand.cards)))
    await _announce(
        interaction, cards_pages(head, hand.cards), say("dice.history.revealed", summary=drew)
    )
    await decks.shown(services, who, hand.number)


@on_tap("shuffle")
async def _on_shuffle(interaction: Interaction, name: str) -> None:
    who = _drawer(interaction)
    deck = await in_time(
        interaction, decks.shuffle(interaction.client.services, who, name), private=False
    )
    told = "dice.decks.shuffled" if deck.size else "dice.decks.put_away"
    text = say(told, name=plain(who.name), deck=name, size=deck.size)
    await _announce(interaction, [text], say("dice.history.shuffled", deck=name))
