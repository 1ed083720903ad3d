"""The house-rule author's commands."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import InputError
from tui.cli.usage.options import Houses, Json, Seconds, Words, app, house_of

house_app = typer.Typer(rich_markup_mode=None, no_args_is_help=True)
app.add_typer(house_app, name="house", help="Start a house-rule file, or list the numbers that one can change.")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"
    MARKDOWN = "markdown"


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="HOUSE.toml", help="The house-rule file to check.")],
    house: Houses = None,
    game: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A saved game to judge again. It can be given again.")
    ] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Record the differences as meant, beside the file.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Play the scenarios, and leave out the proofs.")] = False,
    in_full: Annotated[bool, typer.Option("--all", help="Show every changed scenario, accepted or not.")] = False,
    format: Annotated[Format, typer.Option(case_sensitive=False, help="How to write the report.")] = Format.TEXT,
    json: Json = False,
    seconds: Seconds = 60,
) -> None:
    """Show all that a house rule changes: scenarios, odds, laws and saved games."""
    from tui.cli.commands import check as checking

    if json and format not in (Format.TEXT, Format.JSON):
        raise InputError(f"--json and --format {format} ask for different things.", "Keep one of the two.")
    if accept and watch:
        raise InputError("--accept cannot go with --watch.", "Read the report first, and then accept it.")
    job = checking.Check(
        file, house or [], game or [], accept, quick, in_full, Format.JSON if json else format, seconds
    )
    raise typer.Exit(job.watch() if watch else job.run())


@house_app.command()
def new(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Where to write it.")] = None,
    clause: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A clause to start from. It can be given again.")
    ] = None,
    json: Json = False,
) -> None:
    """Write a commented house-rule file to start from. No file is overwritten."""
    from tui.cli.commands import house as starting

    raise typer.Exit(starting.new(file, clause or [], json))


@house_app.command()
def numbers(words: Words = None, house: Houses = None, json: Json = False) -> None:
    """List or search the numbers that a house rule can change, each with its clause."""
    from tui.cli.commands import house as starting

    raise typer.Exit(starting.numbers(words or [], house_of(house), json))
