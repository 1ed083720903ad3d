"""Odds in words and bars, and as JSON."""

import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from engine.core.analysis.odds import Odds, Query
from engine.core.analysis.odds.plans import in_words
from engine.core.analysis.odds.query import CONFIDENCE
from engine.core.analysis.odds.roll_hint import percent
from engine.core.game import Plan
from engine.core.table import Table
from engine.core.text import listed
from tui.views.lines import GAP, Line

_LONGEST_BAR = 30
_LONGEST_FRACTION = 100


def odds_lines(query: Query, answer: Odds, seed: int = 0, width: int = 80) -> Iterator[Line]:
    yield Line(f"{'About ' if answer.trials else ''}{percent(answer.chance)}: {listed(query.wanted)}", "bold", 0)
    yield Line(_how_sure(query, answer, seed))
    for n in range(len(query.wanted)):
        yield GAP
        yield from _bars(answer, n, width)
    notes = [
        Line(f"{percent(p)} of the time, {words}, and is skipped.", "yellow", 0) for words, p in answer.refusals.items()
    ]
    notes += [Line(f"Tactics: {tactics}", "dim", 0) for tactics in [_tactics_of(query)] if tactics]
    yield from [GAP, *notes] if notes else ()


def _how_sure(query: Query, answer: Odds, seed: int) -> str:
    if answer.trials:
        interval = f"{percent(answer.low)} to {percent(answer.high)}, with {CONFIDENCE:.0%} confidence"
        return f"{interval}, from {answer.trials:,} trials with seed {seed}."
    if not query.walk.met_chance:
        return "No dice are rolled before the next choice, so this is certain."
    exact = _fraction(answer.chance)
    how = ", given the tactics below" * bool(_tactics_of(query))
    if len(exact) > _LONGEST_FRACTION:
        return f"This is exact{how}. --json gives the fraction."
    return f"Exactly {exact}{how}."


def _bars(answer: Odds, fact: int, width: int) -> Iterator[Line]:
    rows = answer.spread(fact)
    label = max(len(each.words) for each in rows)
    longest = max(10, min(_LONGEST_BAR, width - label - 20))
    for each, chance in rows.items():
        text = (
            f"{'*' if each.holds else ' '} {each.words:{label}} {percent(chance):>10} {'█' * round(longest * chance)}"
        )
        yield Line(text.rstrip(), "green" if each.holds else "")


def _tactics_of(query: Query) -> str | None:
    if query.tactics is None or not (query.to_the_end or query.walk.used_tactics):
        return None
    return tactics_in_words(query.table, query.plan, query.to_the_end)


def tactics_in_words(table: Table[Any], plan: Plan, to_the_end: bool) -> str:
    tactics = table.game.tactics
    assert tactics
    return " ".join((*[tactics.to_the_end] * to_the_end, tactics.in_a_round, *in_words(plan, table)))


def _fraction(chance: Fraction) -> str:
    # Python refuses to write out an integer of more than 4,300 digits unless it is told to.
    sys.set_int_max_str_digits(0)
    return str(chance)


def odds_json(query: Query, answer: Odds, seed: int) -> dict[str, object]:
    def shown(chance: Fraction) -> float | str:
        return float(chance) if answer.trials else _fraction(chance)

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
        "tactics": _tactics_of(query),
    }
