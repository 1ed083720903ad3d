"""How a raid on a port ends: who plunders whom."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Choice, Facet, Number, Row
from engine.merchants.base.board.demand import change_fortune
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Raider, RaidStage, Target
from engine.merchants.base.voyage.ships import Track, Vessel, left
from engine.merchants.variants.port_raid import PORT_RAID, siege
from engine.merchants.variants.port_raid.haul import COINS_COUNT, count_haul, take_coins
from engine.merchants.variants.port_raid.siege import Combatant, Side, Siege, headcount
from engine.merchants.variants.port_raid.wreck import RaidWreck, forget_wreck, moor, offer_wrecks

POOR_NO_GOLD = PORT_RAID.clause("poor-no-gold")
POOR_CARGO = PORT_RAID.clause("poor-keep-cargo", fixed="It is a reminder of something done on the board.")
SUCCESS_PLUNDER = PORT_RAID.clause("success-plunder")
FAILURE_PLUNDER = PORT_RAID.clause("failure-plunder")
SUNK = PORT_RAID.clause("sunk-no-plunder")
DEFENDERS_SPLIT = PORT_RAID.clause("defenders-split", firm=True)
DEFENDERS_DISAGREE = PORT_RAID.clause("defenders-disagree", firm=True)
RAIDERS_SPLIT = PORT_RAID.clause("raiders-split", firm=True)
DEAD_RAIDER_SPARED = PORT_RAID.clause("dead-raider-spared")
DEAD_DEFENDER_SPARED = PORT_RAID.clause("dead-defender-spared")
SPARE_PORT = PORT_RAID.clause("defenders-spare-port", fixed="The table does not know the value of the port's cards.")
POVERTY = PORT_RAID.clause("poverty")

SIDES = (Side.RAIDERS, Side.DEFENDERS)

# For each defender who is alive when the last raider is gone.
HELD = Event[Caribbean, Captain]("{captain} holds a port against a raid")
PAID_ONLY_ON_ASKING = Exemption[Caribbean, Captain, Captain]("{captain} gets the gold of {raider} only by asking")


class Spoils(Facet, of=World):
    # The gold aboard each side's dead, and how many they are.
    fallen_gold = Row(SIDES, Number())
    fallen = Row(SIDES, Number())
    winners = Choice(Side, Side.NEITHER)
    unshared = Number()


@siege.BESIEGED.listen
def open_account(t: Caribbean) -> None:
    spoils = Spoils(t.world)
    for side in SIDES:
        spoils.fallen_gold[side] = 0
        spoils.fallen[side] = 0
    spoils.winners = Side.NEITHER
    spoils.unshared = 0


def set_aside(t: Caribbean, captain: Captain) -> None:
    """A captain who is about to die in a duel. One whom a fact has taken off his side is nobody's plunder."""
    side = Combatant(captain).side
    if side is Side.NEITHER:
        return
    moor(t, captain)
    Spoils(t.world).fallen_gold[side] += captain.gold
    Spoils(t.world).fallen[side] += 1
    t.remind(f"Set aside all that {captain} has aboard, until the raid is over.")


@raids.PLUNDER_IGNORED.claim
def find_it_bare(t: Caribbean, captain: Captain) -> bool:
    bare = Raid(t.world).raid_target is Target.PORT and Siege(t.world).was_poor and t.under(POOR_NO_GOLD)
    if bare:
        t.cite(POOR_CARGO)
    return bare


@raids.HAS_OWN_RAID_GLORY.claim
def sack(t: Caribbean, captain: Captain, plunder: int) -> bool:
    if Raid(t.world).raid_target is not Target.PORT:
        return False
    spoils = Spoils(t.world)
    if spoils.winners is Side.NEITHER:
        spoils.winners = Side.RAIDERS
        if spoils.fallen[Side.RAIDERS] > 0:
            t.cite(DEAD_RAIDER_SPARED)
        if spoils.fallen[Side.DEFENDERS] > 0 and t.under(SUCCESS_PLUNDER):
            spoils.unshared = spoils.fallen_gold[Side.DEFENDERS]
            offer_wrecks(t, Side.RAIDERS, Side.DEFENDERS)
        if t.is_off(DEAD_RAIDER_SPARED):
            spoils.unshared += spoils.fallen_gold[Side.RAIDERS]
        if t.under(POVERTY):
            change_fortune(t, captain.waters, Fortune.POOR)
    coins = 0
    if headcount(t, Side.RAIDERS) == 1 or not t.under(RAIDERS_SPLIT):
        coins = spoils.unshared
        spoils.unshared = 0
    if spoils.unshared > 0:
        t.remind(f'The defenders had {spoils.unshared} gold. Give shares, as in "{captain} plunders 1 gold".')
    earn(t, captain, coins, Income.PLUNDER)
    count_haul(t, captain, plunder + (coins if coins > 0 and t.under(COINS_COUNT) else 0))
    return True


@raids.FAILED.listen
@raids.RETREATED.listen
def beat_off(t: Caribbean, captain: Captain) -> None:
    raid, spoils = Raid(t.world), Spoils(t.world)
    if raid.raid_target is not Target.PORT:
        return
    if Vessel(captain).damage[Track.HULL] > 0 and left(t, captain, Track.HULL) == 0:
        t.cite(SUNK)
        if t.is_off(SUNK):
            set_aside(t, captain)
    Combatant(captain).side = Side.NEITHER
    if raid.raid_stage is RaidStage.WON or any(Raider(each).raiding and each is not captain for each in t.players):
        return
    spoils.winners = Side.DEFENDERS
    if spoils.fallen[Side.DEFENDERS] > 0:
        t.cite(DEAD_DEFENDER_SPARED)
    survivors = headcount(t, Side.DEFENDERS)
    if survivors > 0 and spoils.fallen[Side.RAIDERS] > 0 and t.under(FAILURE_PLUNDER):
        t.cite(SPARE_PORT)
        spoils.unshared = spoils.fallen_gold[Side.RAIDERS]
        offer_wrecks(t, Side.DEFENDERS, Side.RAIDERS)
        if survivors > 1:
            t.remind(f"The raiders had {spoils.unshared} gold. Say who plunders how much, or that they cannot agree.")
    if t.is_off(DEAD_DEFENDER_SPARED):
        spoils.unshared += spoils.fallen_gold[Side.DEFENDERS]
    for each in t.players:
        if Combatant(each).side is Side.DEFENDERS:
            HELD.announce(t, each)
    pay_last_defender(t, captain)


@GAME.move("{captain} plunders {count} gold", under=siege.AS_LOCATION)
def take_share(t: Caribbean, captain: Captain, count: int) -> None:
    """An agreed share of the gold that was aboard the losers of a raid on a port."""
    spoils, side = Spoils(t.world), Combatant(captain).side
    clause = RAIDERS_SPLIT if side is Side.RAIDERS else DEFENDERS_SPLIT
    if side is Side.NEITHER or side is not spoils.winners:
        t.withhold(clause, f"{captain} has not just won a raid on a port, or the defence of one.")
    if count > spoils.unshared:
        t.withhold(clause, f"There is {spoils.unshared} gold left to share.")
    t.rely_on(clause)
    spoils.unshared -= count
    take_coins(t, captain, count)


@GAME.move("the defenders cannot agree", under=DEFENDERS_DISAGREE)
def fall_out(t: Caribbean) -> None:
    """On how to share the dead raiders' plunder, which is then lost."""
    spoils = Spoils(t.world)
    if spoils.winners is not Side.DEFENDERS or spoils.fallen[Side.RAIDERS] == 0 or headcount(t, Side.DEFENDERS) < 2:
        t.refuse(DEFENDERS_DISAGREE, "No defenders have plunder to share.")
    if spoils.unshared < spoils.fallen_gold[Side.RAIDERS] or RaidWreck(t.world).wreck_touched:
        t.refuse(DEFENDERS_DISAGREE, "A share has been taken, so they have agreed.")
    spoils.unshared = 0
    spoils.fallen[Side.RAIDERS] = 0
    forget_wreck(t)
    t.remind("Discard all that the raiders had aboard.")


def pay_last_defender(t: Caribbean, raider: Captain) -> None:
    """One survivor has nobody to agree with."""
    spoils = Spoils(t.world)
    if headcount(t, Side.DEFENDERS) == 1:
        for captain in t.players:
            # One who is in a battle at sea may go down with the raider.
            at_sea = captain.in_battle and not Combat(t.battle).ashore
            defending = Combatant(captain).side is Side.DEFENDERS and not at_sea
            if defending and not PAID_ONLY_ON_ASKING.claimed(t, captain, raider):
                take_coins(t, captain, spoils.unshared)
                spoils.unshared = 0
