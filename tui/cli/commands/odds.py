"""Give the chance that a move comes out a certain way."""

import shutil
from typing import Annotated

import typer

from engine.core.analysis.odds import Query
from engine.games import GAMES
from tui.cli.options import Houses, Json, Seed, Tactics, Trials, house_of
from tui.cli.output import FINE, say, say_json, say_progress
from tui.views.odds import odds_json, odds_lines


def odds(
    sentences: Annotated[
        list[str], typer.Argument(metavar="SENTENCE...", help="Facts, a move, then the facts whose chance is wanted.")
    ],
    houses: Houses = None,
    as_json: Json = False,
    trials: Trials = None,
    tactics: Tactics = None,
    seed: Seed = 0,
    to_the_end: Annotated[bool, typer.Option("--to-the-end", help="Fight out a battle that has begun.")] = False,
) -> int:
    house = house_of(houses)
    query = Query(sentences, GAMES, house, to_the_end, tactics=tactics or ())
    if not (answer := query.exactly()):
        from proofs.simulate.estimates import estimate

        say_progress("Playing it out.")
        answer = estimate(query, trials, seed)
    if as_json:
        say_json(odds_json(query, answer, seed))
    else:
        for line in odds_lines(query, answer, seed, shutil.get_terminal_size().columns):
            say(*line, wrap=not line.text.startswith(("* ", "  ")))
    return FINE
