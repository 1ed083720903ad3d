"""Favors."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.pieces import Caribbean
from engine.merchants.seas import favors as plain
from engine.merchants.variants.favors import FAVORS, holding
from engine.merchants.variants.favors.holding import NationFavors
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.reading import pairs


@BOOK.law(about=(holding.CAP,), tries=(holding.gain_favors, holding.buy_favors))
def favor_cap(t: Caribbean) -> bool:
    """With Favors 2.0, a captain holds 0 to 5 favors of each nation, so never more than 20."""
    return not t.playing(FAVORS) or all(0 <= NationFavors(c).favors[n] <= 5 for c in t.players for n in NATIONS)


@BOOK.law(about=(plain.BUY,), tries=(plain.gain_plain_favors, plain.buy_plain_favors))
def plain_favor_cap(t: Caribbean) -> bool:
    """A captain holds 0 to 5 of the base game's favors."""
    return all(0 <= plain.PlainFavors(c).plain_favors <= 5 for c in t.players)


# The laws that need only this would be left undecided by a house rule that raises the cap, if they leant on the cap.
def no_favors_owed(t: Caribbean) -> bool:
    """Nobody holds fewer than no favors."""
    return all(NationFavors(c).favors[n] >= 0 for c in t.players for n in NATIONS)


@BOOK.law(no_favors_owed, on_steps=True, about=(plain.LOST_AT_DEATH,), tries=(holding.gain_favors, perish))
def favors_die_with_the_captain(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Favors 2.0, a captain's death leaves his player no favors."""
    return not t.playing(FAVORS) or all(
        NationFavors(captain).favors[nation] == 0
        for captain, was in pairs(t, before)
        if was.alive and not captain.alive
        for nation in NATIONS
    )
