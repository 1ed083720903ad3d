"""Find a game in which some facts hold together, or prove that there is none."""

from dataclasses import asdict
from typing import Annotated

import typer

from engine.core.text import listed
from proofs.prove import possibility
from proofs.prove.answers import Possibility
from proofs.prove.prover import SEATS
from tui.cli.options import Captains, Fresh, Houses, Json, Seconds, house_of
from tui.cli.output import FINDING, FINE, say, say_json, say_progress

_ANSWERS = {Possibility.POSSIBLE: "bold green", Possibility.IMPOSSIBLE: "bold red", Possibility.UNKNOWN: "bold yellow"}


def can(
    sentences: Annotated[list[str], typer.Argument(metavar="SENTENCE...", help="Facts, each in quotes.")],
    without: Annotated[
        list[str] | None, typer.Option(metavar="MOVE", help="Leave out games that use this move. It may be repeated.")
    ] = None,
    no_cards: Annotated[bool, typer.Option("--no-cards", help="Leave out games that need a card's effect.")] = False,
    houses: Houses = None,
    as_json: Json = False,
    captains: Captains = SEATS,
    seconds: Seconds = 60,
    fresh: Fresh = False,
) -> int:
    def progress(words: str) -> None:
        say_progress(f"{words} (Ctrl-C stops it)...")

    answer = possibility.can(
        sentences, house_of(houses), captains, seconds, progress, not fresh, without or (), not no_cards
    )
    if as_json:
        say_json(asdict(answer))
    else:
        say(answer.verdict.capitalize(), _ANSWERS[answer.verdict])
        say(answer.understood, "dim", indent=2)
        say(answer.game or answer.scope, indent=2, wrap=not answer.game)
        if answer.laws:
            say(f"It rests on {listed(answer.laws)}.", "dim", indent=2)
    return FINDING if answer.verdict is Possibility.UNKNOWN else FINE
