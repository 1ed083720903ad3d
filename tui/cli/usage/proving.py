"""The commands that call the solver."""

from typing import Annotated

import typer

from tui.cli.usage.options import Houses, Json, Seconds, app, house_of

Captains = Annotated[int, typer.Option(min=2, max=10, help="The size of table that a proof covers.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Neither read nor write the cache of proofs.")]


@app.command()
def prove(
    laws: Annotated[
        list[str] | None, typer.Argument(metavar="[LAW]...", help="Ids of laws, claims or games; every law if none.")
    ] = None,
    claims: Annotated[bool, typer.Option("--claims", help="Refute the tempting claims that are false.")] = False,
    house: Houses = None,
    json: Json = False,
    captains: Captains = 4,
    seconds: Seconds = 60,
    fresh: Fresh = False,
) -> None:
    """Prove laws about the rules, or find a game that breaks them."""
    from tui.cli.commands import proving

    raise typer.Exit(proving.prove_laws(laws or [], house_of(house), captains, seconds, json, claims, not fresh))


@app.command()
def can(
    sentences: Annotated[list[str], typer.Argument(metavar="SENTENCE...", help="Facts, each in quotes.")],
    house: Houses = None,
    json: Json = False,
    captains: Captains = 4,
    seconds: Seconds = 60,
    fresh: Fresh = False,
) -> None:
    """Find a game in which some facts hold together, or prove that there is none."""
    from tui.cli.commands import proving

    raise typer.Exit(proving.can_hold(sentences, house_of(house), captains, seconds, json, not fresh))
