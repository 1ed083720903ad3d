"""`odds`."""

import shutil
from fractions import Fraction
from functools import partial

from engine.core.analysis.odds import Odds, Query
from engine.core.analysis.odds.query import sampled
from engine.core.analysis.odds.walk import WalkEnd
from engine.core.house_rules import House
from engine.games import GAMES
from tui.cli.output import FINE, say, say_json
from tui.cli.progress import spread
from tui.views.charts import fraction, odds_lines, tactics_of

_BATCH = 25
# A query gets quicker as it remembers what the rules did, so each process keeps its own.
_queries: dict[object, Query] = {}


def odds(sentences: list[str], house: House, trials: int, seed: int, to_the_end: bool, as_json: bool) -> int:
    query = Query(sentences, GAMES, house, to_the_end)
    answer = query.exactly()
    if answer is None:
        batches = [range(first, min(first + _BATCH, trials)) for first in range(0, trials, _BATCH)]
        work = partial(_trials, sentences, to_the_end, seed)
        answer = sampled(each for batch in spread(work, batches, house, "Playing it out", 6) for each in batch)
    if as_json:
        say_json(_as_json(query, answer, seed))
    else:
        for line in odds_lines(query, answer, seed, shutil.get_terminal_size().columns):
            say(*line, wrap=not line.text.startswith(("* ", "  ")))
    return FINE


def _trials(sentences: list[str], to_the_end: bool, seed: int, numbers: range, house: House) -> list[WalkEnd]:
    key = (tuple(sentences), to_the_end, house.sources)
    if key not in _queries:
        _queries[key] = Query(sentences, GAMES, house, to_the_end)
    return _queries[key].trials(seed, numbers)


def _as_json(query: Query, answer: Odds, seed: int) -> dict[str, object]:
    def shown(chance: Fraction) -> float | str:
        return float(chance) if answer.trials else fraction(chance)

    head: dict[str, object] = {"exact": shown(answer.chance)}
    if answer.trials:
        head = {
            "estimate": answer.estimate,
            "low": answer.low,
            "high": answer.high,
            "trials": answer.trials,
            "seed": seed,
        }
    spreads = (answer.spread(n) for n in range(len(query.wanted)))
    return {
        **head,
        "outcomes": [{each.words: shown(p) for each, p in spread.items()} for spread in spreads],
        "refusals": {words: shown(p) for words, p in answer.refusals.items()},
        "tactics": tactics_of(query),
    }
