"""The command line, and the options that its commands share."""

from pathlib import Path
from typing import Annotated

import typer

from engine.core.house import load_house
from engine.core.house_rules import House
from engine.games import GAMES

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Houses = Annotated[
    list[Path] | None, typer.Option("--house", metavar="FILE", help="A house-rule file. It can be given again.")
]
Words = Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", help="Words to search for.")]
Seconds = Annotated[
    float, typer.Option(min=0.001, max=86400, help="The limit for each step of a proof, and for each search.")
]


def house_of(paths: list[Path] | None) -> House:
    return load_house(paths or (), GAMES)
