"""Fight each ship against each other, and give the attacker's chances."""

from typing import Annotated

import typer

from proofs.simulate import duels
from tui.cli.options import Houses, Json, Seed, Tactics, house_of
from tui.cli.output import FINE, say, say_json, say_progress
from tui.views.matchups import grid, matchups_json, notes


def matchups(
    facts: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FACT]...", help="Further facts. Anne attacks, and Marie defends."),
    ] = None,
    houses: Houses = None,
    as_json: Json = False,
    seamanship: Annotated[int, typer.Option(min=1, max=10, help="That of both captains.")] = duels.USUAL_SKILL,
    leadership: Annotated[int, typer.Option(min=1, max=10, help="That of both captains.")] = duels.USUAL_SKILL,
    tactics: Tactics = None,
    trials: Annotated[int | None, typer.Option(min=1, max=40_000, help="How many times to fight each duel.")] = None,
    seed: Seed = 0,
) -> int:
    house = house_of(houses)
    say_progress("Fighting the duels.")
    found = duels.matchups(house, facts or (), (seamanship, leadership), tactics or (), trials, seed)
    if as_json:
        say_json(matchups_json(found))
        return FINE
    for line in grid(found):
        say(*line, wrap=False)
    for note in notes(found):
        say(note, "dim")
    return FINE
