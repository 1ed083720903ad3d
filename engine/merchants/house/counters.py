"""Where a house's counters can lie, how long they last, and the dice that its cards give."""

from engine.core.hooks import Hook
from engine.core.house_rules import CARD, Counter
from engine.core.markers import settled
from engine.core.pieces import Facet, Number, Row
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.skills import EXTRA_DICE, Skill, rating
from engine.merchants.base.combat.battle import BATTLE_ENDING
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.rounds.actions import ROUND_ENDS, TURN_ENDS
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES, TURN_LAPSES


class PortCounters(Facet, of=Port):
    house_counters = Row[Counter, int](lambda table: table.house.counters.get("port", ()), Number(kept=True))


HOLDERS = {"port": ("zone", PortCounters.house_counters)}
LIFETIMES: dict[str, tuple[Hook[..., None], ...]] = {
    "a battle": (BATTLE_ENDING,),
    "a turn": (TURN_ENDS, TURN_LAPSES),
    "a round": (ROUND_ENDS, ROUND_LAPSES),
    "a captain": (captains.DYING, captains.STATED_DEAD),
}


def is_alive(t: Caribbean, captain: Captain) -> bool:
    return captain.alive


@settled
def cards_with_dice(t: Caribbean) -> tuple[Counter, ...]:
    return tuple(card for card in t.house.counters.get(CARD, ()) if card.dice)


@EXTRA_DICE.adjust
def dice_from_cards(t: Caribbean, captain: Captain, skill: Skill) -> int:
    if not t.house.counters:
        return 0
    extra = 0
    for card in cards_with_dice(t):
        if card.dice.get(skill, 0) != 0 and captain.house_cards[card] > 0 and t.under(card.clause):
            extra += card.dice.get(skill, 0)
    return extra if extra >= 0 or captain.in_battle else max(extra, 1 - rating(captain, skill))
