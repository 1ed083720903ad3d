"""Give the chance that a move comes out a certain way."""

import shutil
from functools import partial
from typing import Annotated

import typer

from engine.core.analysis.odds import Query
from engine.core.analysis.odds.query import sampled
from engine.core.analysis.odds.walk import WalkEnd
from engine.core.house_rules import House
from engine.games import GAMES
from tui.cli.options import Houses, Json, house_of
from tui.cli.output import FINE, say, say_json
from tui.cli.progress import spread
from tui.views.odds import odds_json, odds_lines

_BATCH = 25
# A query gets quicker as it remembers what the rules did, so each process keeps its own.
_queries: dict[object, Query] = {}


def odds(
    sentences: Annotated[
        list[str], typer.Argument(metavar="SENTENCE...", help="Facts, a move, then the facts whose chance is wanted.")
    ],
    houses: Houses = None,
    as_json: Json = False,
    trials: Annotated[
        int, typer.Option(min=1, max=1_000_000, help="How many times to play it, for an estimate.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="Picks the dice for an estimate.")] = 0,
    to_the_end: Annotated[bool, typer.Option("--to-the-end", help="Fight out a battle that has begun.")] = False,
) -> int:
    house = house_of(houses)
    query = Query(sentences, GAMES, house, to_the_end)
    answer = query.exactly()
    if answer is None:
        batches = [range(first, min(first + _BATCH, trials)) for first in range(0, trials, _BATCH)]
        work = partial(_trials, sentences, to_the_end, seed)
        answer = sampled(each for batch in spread(work, batches, house, "Playing it out", 6) for each in batch)
    if as_json:
        say_json(odds_json(query, answer, seed))
    else:
        for line in odds_lines(query, answer, seed, shutil.get_terminal_size().columns):
            say(*line, wrap=not line.text.startswith(("* ", "  ")))
    return FINE


def _trials(sentences: list[str], to_the_end: bool, seed: int, numbers: range, house: House) -> list[WalkEnd]:
    key = (tuple(sentences), to_the_end, house.sources)
    if key not in _queries:
        _queries[key] = Query(sentences, GAMES, house, to_the_end)
    return _queries[key].trials(seed, numbers)
