"""Notes for an author, on rules that are in order but may not do what was meant. `places` go by clause id."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from engine.core.house.rules import Forbid, HouseRule
from engine.core.house_rules import AddedMove, Proviso
from engine.core.sentences import Form, Kind
from engine.core.text import listed


def reach_of(rule: HouseRule, form: Form, place: str, settled: bool) -> Iterator[str]:
    """What the author might not expect it to act on, or not to. It is `settled` if the rule says which forms count."""
    move = rule.move
    if form is move.forms[0] and not settled:
        given = ((other, {*other.implied, *(blank.fills for blank in other.blanks)}) for other in move.forms[1:])
        if others := [f'"{other.spell({})}"' for other, names in given if names >= set(rule.needs)]:
            yield f"{place}: this also covers {listed(others)}. If it should not, add exactly = true."
    if move.kind is Kind.EFFECT and not isinstance(move, AddedMove):
        yield (
            f"{place}: this is an effect, so the rule acts when the referee or a house rule says it. "
            "It does not act when a printed rule does the same as part of a move; name that move too, or an event."
        )


def overlaps(rules: Sequence[HouseRule], exceptions: Sequence[Proviso], places: Mapping[str, str]) -> Iterator[str]:
    moves = {each: {rule.move for rule in rules if rule.clause is each.clause} for each in exceptions}
    for one, other in combinations(exceptions, 2):
        differing = [id for id, number in one.numbers.items() if other.numbers.get(id, number) != number]
        if differing and moves[one] & moves[other]:
            here, there = places[other.clause.id], places[one.clause.id]
            yield f"{here}: {differing[0]} is also set at {there}. Where both apply, this one wins."


def always_forbidden(rules: Sequence[HouseRule], places: Mapping[str, str]) -> Iterator[str]:
    outright = (rule for rule in rules if isinstance(rule, Forbid) and not rule.premise.conditions.tests)
    bans = {ban.move: ban for ban in outright if len(ban.move.forms) == 1 or not (ban.needs or ban.lacks)}
    for rule in rules:
        if rule.move in bans and not isinstance(rule, Forbid):
            yield f"{places[rule.clause.id]}: its move is always forbidden, at {places[bans[rule.move].clause.id]}."
