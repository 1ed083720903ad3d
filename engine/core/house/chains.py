"""Rules set off rules. A chain that could go on for ever, or too far to follow, is refused."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from engine.core.errors import InputError
from engine.core.house.conditions import Comparison, Fixed, Role
from engine.core.house.outcomes import HouseEffect
from engine.core.house.rules import After, HouseMove, HouseRule
from engine.core.house.scope import MOST_FILLINGS
from engine.core.house.watchers import When
from engine.core.reading.comparisons import compare

LONGEST_CHAIN = 4
MOST_DEEDS = 100

Link = After | When | HouseMove


def require_an_end(
    rules: Sequence[HouseRule], whens: Sequence[When], moves: Sequence[HouseMove], places: Mapping[str, str]
) -> None:
    """`places` says where each clause was written. A rule on an event never sets itself off, so it ends any loop."""
    afters = [rule for rule in rules if isinstance(rule, After)]

    def set_off_by(effect: HouseEffect, chain: list[Link]) -> Iterator[Link]:
        waiting = (rule for rule in whens if rule.move is effect.event and rule not in chain)
        yield from (rule for rule in waiting if _may_match(rule, effect))
        yield from (move for move in moves if move is effect.sentence)
        yield from (rule for rule in afters if rule.move is effect.sentence and _may_match(rule, effect))

    def follow(chain: list[Link], budget: list[int]) -> None:
        place = places[_id(chain[0])]
        if chain[-1] in chain[:-1]:
            loop = chain[chain.index(chain[-1]) :]
            hint = "Take one of the effects out. Conditions are not trusted to stop a loop."
            raise InputError(f"This could go on without end: {_told(loop)}.", hint, places[_id(loop[0])])
        if len(chain) > LONGEST_CHAIN:
            hint = f"Keep a chain to {LONGEST_CHAIN} rules."
            raise InputError(f"This goes too far to follow: {_told(chain)}.", hint, place)
        if prod(link.premise.cases for link in chain) > MOST_FILLINGS:
            hint = "Leave fewer names open in these rules."
            raise InputError(f"This makes more than {MOST_FILLINGS} cases: {_told(chain)}.", hint, place)
        for effect in chain[-1].outcome.effects:
            budget[0] -= 1
            if budget[0] < 0:
                raise InputError(f"{_id(chain[0])} sets off more than {MOST_DEEDS} effects.", "Use fewer.", place)
            for link in set_off_by(effect, chain):
                follow([*chain, link], budget)

    links: tuple[Link, ...] = (*afters, *whens, *moves)
    for link in links:
        follow([link], [MOST_DEEDS])


def _id(link: Link) -> str:
    return (link.under if isinstance(link, HouseMove) else link.clause).id


def _told(chain: Sequence[Link]) -> str:
    return f"{_id(chain[0])} sets off " + ", which sets off ".join(map(_id, chain[1:]))


def _may_match(rule: After | When, effect: HouseEffect) -> bool:
    """Not if they spell out different values, such as Spanish and French favors."""
    for test in rule.premise.conditions.tests:
        if isinstance(test, Comparison) and isinstance(test.term, Role) and isinstance(test.bound, Fixed):
            given = effect.blanks[test.term.index][0] if test.term.index < len(effect.blanks) else None
            if (
                isinstance(given, Fixed)
                and given.given is not None
                and not compare(test.test, given.given, test.bound.given)
            ):
                return False
    return True
