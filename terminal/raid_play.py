"""A raid at the terminal."""

import math
from collections.abc import Sequence
from pathlib import Path

from display import table
from display.raid import aftermath, pacts, position, rulebook, turn
from display.raid.cast import Cast
from display.raid.orders import order_text
from display.raid.prospects import forecast
from display.raid.reading import answer_lines, branch_lines, meaning_text, notes_text, question_text
from display.raid.refusals import explain_in
from display.raid.why import why_lines
from display.text import say
from play.core import proof, turns
from play.core.game import Game
from play.core.kind import Options
from play.raid import confirmations, history, library, raids
from play.runtime.services import Services
from play.seating import lobby, seats
from rules.raid import legality
from rules.raid.orders import Order
from rules.raid.reading import Asked, Bargain, Question, Reading
from rules.raid.space.geometry import hundredths
from rules.raid.state import Raid
from rules.refusal import Refusal
from terminal.session import NO_SERVER, player, prompt, saved_game
from terminal.shell import show, write_file


async def open_raid(
    services: Services,
    scenario: str,
    players: Sequence[str] | None,
    name: str | None,
    afresh: bool,
    brisk: bool = False,
) -> Game[Raid]:
    field = library.named_or_file(scenario)
    options: Options = {"rules": "brisk"} if brisk else {}
    game = lobby.new_game("raid", field.document, options, player(), NO_SERVER, "solo")
    players = players or ["human", *["greedy"] * min(3, field.scenario.seats - 1)]
    if "human" not in players:
        raise Refusal("terminal.no_human")
    for seat, style in enumerate(sorted(players, key=lambda style: style != "human")):
        if style == "human":
            seats.seat_player(game, player(seat), None if seat else name)
        else:
            seats.seat_computer(game, style)
    if saved := await saved_game(services, "raid", afresh):
        show(say("terminal.resumed"))
        return await turns.let_computers_play(services, saved)
    return await lobby.open_own(services, game, player())


class Sitting:
    def __init__(self, services: Services, game: Game[Raid], map_file: Path) -> None:
        self.services = services
        self.game = game
        self.map_file = map_file
        self.cast = Cast(game.state.field, game.names)
        self.told = game.table.news  # the next post to show
        self.pacts_told: set[tuple[int, str]] = set()  # in each round

    async def play(self, export: Path | None) -> None:
        show(say("terminal.raid.welcome"))
        await self._tell()
        while self.game.status == "running":
            try:
                if not await self._ask(self.game.awaited[0]):
                    return show(say("terminal.saved"))
            except Refusal as refusal:
                show(explain_in(refusal, self.cast.field, self.game.names))
                self.game = await saved_game(self.services, "raid", False) or self.game
            await self._tell()
        played = await history.as_played(self.services, self.game)
        show("\n".join(aftermath.report_lines(self.cast, [(t.raid, t.events) for t in played])[1:]))
        show(table.proof_text(self.game).rsplit("\n", 1)[0])
        if export:
            write_file(export, await proof.export(self.services, self.game))
        return None

    async def _tell(self) -> None:
        if news := await history.turns(self.services, self.game, self.told):
            report = turn.report(news, self.game.names)
            write_file(self.map_file, report.picture.data)
            text = report.text.removesuffix(self.cast.say("story.placing")).strip()
            show(f"\n== {report.title} ==\n{text}")
            print(say("terminal.raid.map", path=self.map_file))
            self.told = news[-1].number + 1

    def _tell_of_pacts(self, lines: Sequence[str]) -> None:
        for line in lines:
            if (self.game.state.round, line) not in self.pacts_told:
                self.pacts_told.add((self.game.state.round, line))
                show(line)

    async def _ask(self, seat: int) -> bool:
        """One line from one player. False if they want to stop."""
        game, cast, who = self.game, self.cast, player(seat)
        troll = game.state.trolls[seat]
        entering = troll.status == "entering"
        if standing := legality.still_possible(game.state, seat, troll.standing):
            show(say("terminal.raid.standing", order=order_text(cast, standing)))
        self._tell_of_pacts(pacts.standing_lines(cast, game.state, seat))
        key = "terminal.raid.place" if entering else "terminal.raid.order"
        line = prompt(say(key, name=cast.names[seat], edge=troll.edge))
        if line is None:
            return False
        if await self._aside(seat, line):
            return True
        if entering:
            self.game = await raids.place(self.services, game, who, _along(line))
        else:
            await self._order(seat, line or ("carry on" if standing else ""))
        return True

    async def _aside(self, seat: int, line: str) -> bool:
        """Answer anything that is not an order."""
        game, cast = self.game, self.cast
        word, _, rest = line.partition(" ")
        match word.lower(), rest:
            case "status" | "look", "":
                show("\n".join(position.status_lines(cast, game.state, seat)))
            case "score", "":
                show("\n".join(position.score_lines(cast, game.state)))
            case "map", "":
                print(say("terminal.raid.map", path=self.map_file))
            case "why" | "why?" | "log", "":
                last = await history.latest(self.services, game)
                show("\n".join(why_lines(cast, last.events, last.raid)))
            case "help" | "?", "":
                show(say("terminal.raid.welcome"))
            case "rules", _:
                show(rulebook.rule_text(rest, game.state.field, game.state.brisk))
            case "preview", _:
                if isinstance(reading := self._read(seat, rest), Question):
                    if order := self._choose(seat, reading.options):
                        self._preview(seat, order)
                elif reading:
                    self._preview(seat, reading.order)
            case "end", "":
                if (prompt(say("terminal.ask_end")) or "").lower().startswith("y"):
                    self.game = await lobby.end(self.services, game, player())
            case _:
                return False
        return True

    async def _order(self, seat: int, text: str) -> None:
        game, cast = self.game, self.cast
        try:
            if not (reading := self._read(seat, text)):
                return None
        except Bargain as bargain:
            self.game = await raids.bargain(self.services, game, player(seat), bargain.move)
            self._tell_of_pacts(pacts.outcome_lines(cast, self.game.state, bargain.move))
            return await self._order(seat, bargain.rest) if bargain.rest else None
        if isinstance(reading, Question):
            order = self._choose(seat, reading.options)
        elif confirmations.needs_tap(game, seat, reading):
            order = self._confirm(seat, reading)
        else:
            order = reading.order
        if order:
            said = meaning_text(cast, game.state, seat, order)
            show(cast.say("preview.given", name=cast.names[seat], order=said))
            for line in branch_lines(cast, game.state, seat, order):
                show(line)
            self.game = await raids.give(
                self.services, game, player(seat), order, speech=reading.speech
            )
        return None

    def _read(self, seat: int, text: str) -> Reading | Question | None:
        """Shows the reader's notes, or its question. A question of the player's is answered."""
        raid, names = self.game.state, self.game.names
        try:
            reading = raids.read(self.game, player(seat), text)
        except Asked as asked:
            if asked.order:
                self._preview(seat, asked.order)
            else:
                show("\n".join(answer_lines(asked, raid, names, seat)))
            show(say("orders.confirm.answered"))
            return None
        if isinstance(reading, Question):
            show(question_text(reading, raid.field, names))
        else:
            for note in notes_text(reading, raid.field, names):
                show(note)
        return reading

    def _preview(self, seat: int, order: Order) -> None:
        raid, cast = self.game.state, self.cast
        lines, picture = forecast.forecast(raid, self.game.names, seat, order)
        write_file(self.map_file, picture.data)
        said = meaning_text(cast, raid, seat, order)
        show("\n".join([said, *branch_lines(cast, raid, seat, order), *lines]))

    def _listed(self, seat: int, orders: Sequence[Order], first: int) -> dict[str, Order]:
        options = {str(number): order for number, order in enumerate(orders, first)}
        for number, order in options.items():
            show(f"  {number}. {meaning_text(self.cast, self.game.state, seat, order)}")
        return options

    def _choose(self, seat: int, orders: Sequence[Order]) -> Order | None:
        return self._listed(seat, orders, 1).get(prompt(say("terminal.raid.choose")) or "")

    def _confirm(self, seat: int, reading: Reading) -> Order | None:
        self._preview(seat, reading.order)
        options = self._listed(seat, reading.others, 2)
        line = prompt(say("orders.confirm.terminal")) or ""
        return reading.order if line.lower() in ("y", "yes", "1") else options.get(line)


def _along(line: str) -> int | None:
    try:
        inches = float(line.rstrip('"″ ').replace(",", ".")) if line else None
    except ValueError:
        inches = math.nan
    if inches is not None and not abs(inches) < 1e6:
        raise Refusal("terminal.raid.bad_along", text=line)
    return None if inches is None else hundredths(inches)
