"""The matchups that a house rule moves, and where a new ship stands for its price."""

from collections.abc import Iterator

from engine.core.text import counted, listed
from proofs.house_check.balance import Balance, Matchup, Rating
from proofs.simulate.estimates import TWO_POINTS
from tui.views.lines import Line
from tui.views.report.screen import clipped

_METHOD = "Simulated to within 2 points, with Seamanship 2, Leadership 2 and the usual tactics, as by `matchups`."


def in_brief(balance: Balance) -> Iterator[Line]:
    for rating in [each for each in balance.ratings if each.new][:1]:
        yield clipped(Line(_standing(rating, balance.ratings), indent=0), 3)
    if moved := balance.moved:
        yield Line(
            f"{counted(len(moved), 'matchup moves', 'matchups move')}. Most of all, {_shift(moved[0])}", indent=0
        )
    if balance.trouble:
        yield clipped(Line(f"The ships' matchups were not worked out. {balance.trouble}", "yellow", 0))


def in_full(balance: Balance) -> Iterator[Line]:
    lines = [
        *(Line(_standing(each, balance.ratings)) for each in balance.ratings if each.new),
        *(Line(f"The {_priced(each)} wins {each.wins:.0%}.", indent=4) for each in balance.ratings),
        *(Line(f"Now {_shift(each)}") for each in balance.moved),
    ]
    yield from [*lines, Line(_METHOD, "dim")] if lines else ()
    if balance.trouble:
        yield Line(f"They were not worked out. {balance.trouble}", "yellow")


def balance_json(balance: Balance) -> dict[str, object]:
    return {
        "matchups": [
            {
                "attacker": each.attacker,
                "defender": each.defender,
                "before": each.before and each.before.wins,
                "after": each.after.wins,
                "loses_before": each.before and each.before.loses,
                "loses_after": each.after.loses,
            }
            for each in (*balance.moved, *balance.added)
        ],
        "ships": [vars(each) for each in balance.ratings],
    }


def _shift(matchup: Matchup) -> str:
    assert matchup.before
    before, after = matchup.before, matchup.after
    wins = abs(after.wins - before.wins) == matchup.shift
    verb, old, new = ("wins", before.wins, after.wins) if wins else ("loses", before.loses, after.loses)
    return f"a {matchup.attacker} that attacks a {matchup.defender} {verb} {new:.0%} in place of {old:.0%}."


def _standing(rating: Rating, ratings: list[Rating]) -> str:
    printed = [each for each in ratings if not each.new]
    weaker, stronger = ([each for each in printed if (each.wins < rating.wins) is side] for side in (True, False))
    near = [
        *(f"above the {_priced(each)} at {each.wins:.0%}" for each in weaker[-1:]),
        *(f"below the {_priced(each)} at {each.wins:.0%}" for each in stronger[:1]),
    ]
    told = f"The {_priced(rating)} wins {rating.wins:.0%} of its duels: {listed(near)}."
    if not (price := rating.price):
        return told
    clear = [each for each in printed if abs(each.wins - rating.wins) > TWO_POINTS]
    if dearer := [each.ship for each in weaker if each in clear and each.price and each.price > price]:
        return f"{told} It does better than the dearer {listed(dearer)}."
    cheaper = [each.ship for each in stronger if each in clear and each.price and each.price < price]
    equal = [each.ship for each in printed if each not in clear and each.price and each.price > price]
    if cheaper:
        return f"{told} It does worse than the cheaper {listed(cheaper)}."
    return told + f" It does as well as the dearer {listed(equal)}." * bool(equal)


def _priced(rating: Rating) -> str:
    return rating.ship + f" ({rating.price} gold)" * bool(rating.price)
