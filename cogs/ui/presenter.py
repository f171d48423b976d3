"""What a game gives the table to show. Each game's cog registers one `Presenter`."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from cogs.ui.replies import Interaction
from display.paint import Picture
from display.text import explain
from play.core.game import Game
from play.runtime.services import Services
from rules.refusal import Refusal

PARCHMENT = discord.Colour(0x6B8E3A)


@dataclass
class Letter:
    """A message for a channel. `pings` are seats, and each player's own wishes still apply."""

    text: str = ""
    embeds: Sequence[discord.Embed] = ()
    pictures: Sequence[Picture] = ()
    view: discord.ui.View | None = None
    pings: Sequence[int] = ()
    is_board: bool = False  # later changes are shown by editing this one's text and buttons
    # For a notice, which has no seats:
    people: Mapping[int, str] = field(default_factory=dict)  # to call, as each has chosen
    roles: Sequence[int] = ()
    edits: int | None = None  # the message whose embeds it replaces
    on_sent: Callable[[int], Awaitable[None]] | None = None  # with the message's id; maybe twice
    on_refused: Callable[[], Awaitable[None]] | None = None


def framed(title: str | None, text: str | None, picture: Picture | None = None) -> discord.Embed:
    embed = discord.Embed(title=title, description=text, colour=PARCHMENT)
    return embed.set_image(url=f"attachment://{picture.filename}") if picture else embed


class Presenter(ABC):
    @abstractmethod
    def about(self, game: Game[Any]) -> tuple[str, str]:
        """The lobby's title, and a line or two under it."""

    def lobby_items(self, game: Game[Any]) -> list[discord.ui.Item[Any]]:
        """The game's own in the lobby: one button, and any menus. With any, it has More…"""
        return []

    def lobby_more(self, game: Game[Any]) -> tuple[str, list[discord.ui.Item[Any]]]:
        """What the lobby's More… says, and its buttons beside Invite and Rename."""
        return self.about(game)[1], []

    @abstractmethod
    def board(self, game: Game[Any], now: int) -> Letter:
        """The text and buttons of the message that is edited in place, once the game has begun."""

    @abstractmethod
    async def news(self, services: Services, game: Game[Any], number: int) -> Letter:
        """The post for a log entry."""

    async def news_since(
        self, services: Services, game: Game[Any], first: int, last: int
    ) -> Letter:
        """One post for several entries, between which nobody was asked anything."""
        return await self.news(services, game, last)

    async def report(self, services: Services, game: Game[Any]) -> Letter | None:
        """A last post, after the one that ends the game."""
        return None

    async def keepsake(self, services: Services, game: Game[Any], export: bytes) -> Letter | None:
        """Text and files that `/export` adds to the export itself."""
        return None

    async def posted(self, services: Services, game: Game[Any]) -> None:
        """Called after the channel has been shown a new position."""
        return

    @abstractmethod
    async def open(self, interaction: Interaction, game: Game[Any]) -> None:
        """Answer with the user's private way into the game."""

    async def catch_up(self, interaction: Interaction, game: Game[Any]) -> None:
        await self.open(interaction, game)

    def ways_to_start(self, row: int) -> list[discord.ui.Item[Any]]:
        """Its row of buttons under "Start a game"."""
        return []

    def way_alone(self, row: int) -> discord.ui.Item[Any] | None:
        """The menu's button for a game against the computer."""
        return None

    def way_to_learn(self) -> discord.ui.Item[Any] | None:
        return None

    async def teach(self, interaction: Interaction) -> None:
        """Answer a button with the verb `learn` and the game's name."""
        raise Refusal("common.unknown_button")

    async def daily_picture(
        self, services: Services, game: Game[Any], name: str, best: Any
    ) -> Picture | None:
        """Someone's daily, once the day has closed. `best` is from the game's `Daily.best`."""
        return None

    async def bulletin_picture(
        self, services: Services, game: Game[Any], name: str, best: Any
    ) -> Picture | None:
        """Yesterday's winner's, for the daily post. Draw it with the idler."""
        return None

    def own_daily(self, game: Game[Any], row: int) -> discord.ui.Item[Any] | None:
        """A button for a player's own daily, once the day has closed."""
        return None

    def explain(self, refusal: Refusal, game: Game[Any]) -> str:
        return explain(refusal)


PRESENTERS: dict[str, Presenter] = {}


def presenter_of(game: Game[Any]) -> Presenter:
    return PRESENTERS[game.kind.name]
