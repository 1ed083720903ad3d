"""The rules never break down."""

from engine.merchants.base.combat.hits import Gunnery, is_firing
from engine.merchants.base.combat.stations import Order, Orders
from engine.merchants.base.pieces import Caribbean, Npc
from proofs.laws.law import no_crash
from proofs.laws.merchants.book import BOOK


def shooting_has_a_target(t: Caribbean) -> bool:
    """A ship that has chosen to shoot has chosen at whom."""
    return all(Orders(each).target is not None for each in t.fighters if Orders(each).order is Order.SHOOT)


@BOOK.lemma(shooting_has_a_target)
def shots_have_a_mark(t: Caribbean) -> bool:
    """A ship whose shots are in the air has aimed them at another."""
    return all(Gunnery(each).mark is not None for each in t.fighters if is_firing(each))


def somebody_attacks(t: Caribbean) -> bool:
    """A captain defends only against a captain or an NPC."""
    return t.battle.defender is None or t.battle.attacker is not None or t.battle.npc is not Npc.NOBODY


BOOK.law(shots_have_a_mark, somebody_attacks, on_steps=True)(no_crash)
