"""Say how lines in a person's own words are understood."""

from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.reading.reader import LONGEST_LINE
from engine.core.text import tidy
from tui.cli.options import GameName, Houses, Json, game_of, house_of, umpire_for
from tui.cli.output import FINE, say, say_json
from tui.dashboards import kit_of

_USUAL_PLAYERS = ("Anne", "Marie", "Piet")


def read(
    lines: Annotated[list[str], typer.Argument(metavar="LINE...", help="Each in quotes.")],
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help="It can be given again. Without it: Anne, Marie and Piet."),
    ] = None,
    houses: Houses = None,
    as_json: Json = False,
    game: GameName = None,
) -> int:
    umpire = umpire_for(game_of(game), house_of(houses))
    for name in players or _USUAL_PLAYERS[: umpire.table.seat_count]:
        try:
            umpire.hear(f"{name} is already playing")
        except InputError as error:
            raise error.at(f"--player {tidy(name)}") from None
    readings = []
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise InputError("That is too long for a line.", f"Keep it to {LONGEST_LINE} letters.", f"line {number}")
        found = expand(line, Prompt(umpire), kit_of(umpire.table.game).habits)
        taken = sure(found)
        readings.append((line, taken and taken.sentences, [each.sentences for each in found if each is not taken]))
    if as_json:
        say_json([{"line": line, "sentence": sentence, "offers": offers} for line, sentence, offers in readings])
        return FINE
    for line, sentence, offers in readings:
        say(tidy(line), "bold")
        say(sentence or ("Not sure. It may be:" if offers else "Not understood."), indent=2)
        for offer in () if sentence else offers:
            say(offer, "dim", indent=4)
    return FINE
