"""The one glory point that a raid on a port, or its defence, can be worth."""

from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.pieces import Captain, Caribbean, Source, World
from engine.merchants.base.raids import raids
from engine.merchants.variants.port_raid import PORT_RAID, siege
from engine.merchants.variants.port_raid.siege import Combatant, Side, headcount

THRESHOLD = PORT_RAID.clause("glory-threshold", 15)
ONE_GLORY = PORT_RAID.clause("one-glory", 1, fixed=True)
DEFENDER_GLORY = PORT_RAID.clause("defender-glory", 1)
COINS_COUNT = PORT_RAID.clause("coins-count")

SHARED_GLORY = PORT_RAID.dispute(
    "shared-glory",
    (THRESHOLD, ONE_GLORY, DEFENDER_GLORY),
    "When captains share a raid's plunder, is glory measured on each share or on the whole?",
    {
        "own-share": "A captain scores if his own share is enough.",
        "pooled-each": "Every survivor scores if the whole is enough.",
        "pooled-single": "The whole scores once, for the captain whose share is entered as it becomes enough.",
    },
    "A joint raid keeps the usual threshold, which is on a captain's own plunder.",
)


class RaidHaul(Facet, of=World):
    whole_haul = Number()
    haul_scored = Flag()


class HaulShare(Facet, of=Captain):
    haul = Number()
    scored_at_port = Flag()


@siege.BESIEGED.listen
def clear_hauls(t: Caribbean) -> None:
    takings = RaidHaul(t.world)
    takings.whole_haul = 0
    takings.haul_scored = False
    for captain in t.players:
        HaulShare(captain).haul = 0
        HaulShare(captain).scored_at_port = False


def count_haul(t: Caribbean, captain: Captain, gold: int) -> None:
    takings = RaidHaul(t.world)
    HaulShare(captain).haul += gold
    takings.whole_haul += gold
    enough = t.number(THRESHOLD) if t.under(THRESHOLD) else t.number(raids.GLORY, "plunder")
    if takings.whole_haul < enough:
        return
    side = Combatant(captain).side
    alone = headcount(t, side) == 1 and takings.whole_haul == HaulShare(captain).haul
    reading = "own-share" if alone else t.reading(SHARED_GLORY)
    for each in t.players:
        if reading == "pooled-each":
            scores = Combatant(each).side is side
        elif reading == "pooled-single":
            scores = each is captain and not takings.haul_scored
        else:
            scores = each is captain and HaulShare(each).haul >= enough
        if scores:
            score(t, each)


def score(t: Caribbean, captain: Captain) -> None:
    defended = Combatant(captain).side is Side.DEFENDERS
    if not t.under(DEFENDER_GLORY if defended else ONE_GLORY) or HaulShare(captain).scored_at_port:
        return
    HaulShare(captain).scored_at_port = True
    RaidHaul(t.world).haul_scored = True
    award_glory(t, captain, Source.RAID, t.number(DEFENDER_GLORY) if defended else t.number(ONE_GLORY))


def take_coins(t: Caribbean, captain: Captain, gold: int) -> None:
    earn(t, captain, gold, Income.RAID)
    if gold > 0 and t.under(COINS_COUNT):
        count_haul(t, captain, gold)
