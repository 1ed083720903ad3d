"""The rules lawyer's commands."""

from pathlib import Path
from typing import Annotated

import typer

from tui.cli.usage.options import Houses, Json, Words, app, house_of


@app.command()
def run(
    features: Annotated[list[Path] | None, typer.Argument(metavar="[FEATURE]...", help="Files or folders.")] = None,
    house: Houses = None,
    json: Json = False,
) -> None:
    """Run scenarios. With no file, run the whole rulebook."""
    from tui.cli.commands import run as scenarios

    raise typer.Exit(scenarios.run(features or [], house_of(house), json))


@app.command()
def rules(words: Words = None, house: Houses = None, json: Json = False) -> None:
    """List the clauses, or search them, best match first."""
    from tui.cli.commands import lookup

    raise typer.Exit(lookup.rules(words or [], house_of(house), json))


@app.command()
def disputes(words: Words = None, house: Houses = None, json: Json = False) -> None:
    """List or search the disputed passages, each with a situation on which its readings differ."""
    from tui.cli.commands import lookup

    raise typer.Exit(lookup.disputes(words or [], house_of(house), json))


@app.command()
def ask(
    sentences: Annotated[list[str], typer.Argument(metavar="SENTENCE...", help="Facts, then a move, each in quotes.")],
    house: Houses = None,
    json: Json = False,
) -> None:
    """Set the facts and judge the moves."""
    from tui.cli.commands import ask as asking

    raise typer.Exit(asking.ask(sentences, house_of(house), json))


@app.command()
def sentences(words: Words = None, house: Houses = None, json: Json = False) -> None:
    """List what can be said, or search it."""
    from tui.cli.commands import lookup

    raise typer.Exit(lookup.sentences(words or [], house_of(house), json))


@app.command()
def audit(
    names: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Games, variants or clauses.")] = None,
    house: Houses = None,
    json: Json = False,
    games: Annotated[
        int | None,
        typer.Option(min=0, max=10_000, help="The most random games to play. 0 plays none.", show_default="3 a clause"),
    ] = None,
) -> None:
    """Show that scenarios pin each clause, and which clauses random play reaches."""
    from tui.cli.commands import audit as auditing

    raise typer.Exit(auditing.audit(names or [], house_of(house), games, json))


@app.command()
def odds(
    sentences: Annotated[
        list[str], typer.Argument(metavar="SENTENCE...", help="Facts, a move, then the facts whose chance is wanted.")
    ],
    house: Houses = None,
    json: Json = False,
    trials: Annotated[
        int, typer.Option(min=1, max=1_000_000, help="How many times to play it, for an estimate.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="Picks the dice for an estimate.")] = 0,
    to_the_end: Annotated[bool, typer.Option("--to-the-end", help="Fight out a battle that has begun.")] = False,
) -> None:
    """Give the chance that a move comes out a certain way."""
    from tui.cli.commands import odds as chances

    raise typer.Exit(chances.odds(sentences, house_of(house), trials, seed, to_the_end, json))


@app.command()
def book(
    game: Annotated[str, typer.Argument(help='The game and its variants, as in "a game of M&M with Surrender".')] = "",
    house: Houses = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write, in place of printing.")] = None,
    prove: Annotated[bool, typer.Option("--prove", help="Prove the laws first, to mark the clauses.")] = False,
) -> None:
    """Print the rulebook as one web page."""
    from tui.cli.commands import book as booking

    raise typer.Exit(booking.book(game, house_of(house), out, prove))
