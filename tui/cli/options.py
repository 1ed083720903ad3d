"""The options that commands share."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.core.game import Game
from engine.core.house import load_house
from engine.core.house_rules import House
from engine.core.reading.opening import game_named
from engine.core.umpire import Umpire
from engine.games import GAMES

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Houses = Annotated[
    list[Path] | None, typer.Option("--house", metavar="FILE", help="A house-rule file. It can be given again.")
]
Trials = Annotated[int | None, typer.Option(min=1, max=1_000_000, help="How many times to play it, for an estimate.")]
Seed = Annotated[int, typer.Option(help="Picks the dice for an estimate.")]
Tactics = Annotated[
    list[str] | None,
    typer.Option(metavar="WORDS", help='Such as "Anne boards": shoot, board, flee or weapons. It can be given again.'),
]
GameName = Annotated[str | None, typer.Option("--game", metavar="NAME", help="A game's id or title.")]


def _sizes(text: str | range) -> range:
    if isinstance(text, range):
        return text
    found = re.fullmatch(r"\s*(?:([2-9]|10)\s*(?:-|\u2013|\.\.|to)\s*)?([2-9]|10)\s*", text)
    if not found or not (sizes := range(int(found[1] or 2), int(found[2]) + 1)):
        raise typer.BadParameter(f'"{text}" is not a number from 2 to 10, or a range of them such as 3-5.')
    return sizes


Words = Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", help="Words to search for.")]
Seconds = Annotated[
    float,
    typer.Option(min=0.001, max=86400, help="The limit for each step of a proof and each search, or for all of `can`."),
]
Captains = Annotated[
    range,
    typer.Option(
        parser=_sizes, metavar="N|N-N", help="The sizes of table that a proof covers: 2 up to a number, or a range."
    ),
]
Fresh = Annotated[bool, typer.Option("--fresh", help="Neither read nor write the cache of proofs.")]


def house_of(paths: list[Path] | None) -> House:
    return load_house(paths or (), GAMES)


def game_of(name: str | None) -> Game | None:
    return None if name is None else game_named(name, GAMES)


def umpire_for(game: Game | None, house: House, **options: Any) -> Umpire:
    """At an empty table, with the usual variants."""
    umpire = Umpire(GAMES, house, **options)
    if game and game is not umpire.table.game:
        umpire.begin(game, game.default_variants)
    return umpire
