"""Whom an NPC hunts, and whom first."""

from engine.core.hooks import Event, Exemption
from engine.merchants.base.board.chart import NATIONS, Zone
from engine.merchants.base.board.zone_texts import nation_in_text
from engine.merchants.base.game import BASE
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.voyage.hold import cards_aboard

HUNTED = BASE.clause("bounty-npcs", firm=True)
WAR_HUNT = BASE.clause("war-hunt")
NAVY_ORDER = BASE.clause("npc-hunt-navy")
PIRATE_ORDER = BASE.clause("npc-hunt-pirate")
PIRATE_TIE = BASE.clause("npc-hunt-pirate-tie")
TORTUGA = BASE.clause("text-tortuga")
TRINIDAD = BASE.clause("text-trinidad")

ALSO_HUNTED = Exemption[Caribbean, NpcShip, Captain]("{npc} also hunts {captain}")
SPARED = Exemption[Caribbean, NpcShip, Captain]("{npc} does not hunt {captain}")
HUNTED_FIRST = Exemption[Caribbean, NpcShip, Captain]("{npc} hunts {captain} before all others")
HUNTED_NEXT = Exemption[Caribbean, NpcShip, Captain]("{npc} hunts {captain} before its usual prey")
WEIGHING_LOOT = Event[Caribbean, NpcShip, Captain]("{npc} ranks {captain} by loot")


def hunts(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    """Whether the captain is on this NPC's list, wherever the two may be."""
    if not captain.alive or not (ship.naval or ship.pirate):
        return False
    if SPARED.claimed(t, ship, captain):
        return False
    if ALSO_HUNTED.claimed(t, ship, captain) or t.is_off(HUNTED):
        return True
    if ship.pirate:
        return not captain.pirate
    return captain.pirate or is_enemy(t, ship, captain)


def is_enemy(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return t.war.sets_against(ship.nation, captain) and t.under(WAR_HUNT)


def sheltered(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    """Whether the text of the captain's sea-zone hides the captain from this NPC."""
    if captain.zone is Zone.TRINIDAD:
        return ship.naval and t.under(TRINIDAD)
    if captain.zone is not Zone.TORTUGA:
        return False
    host = nation_in_text(t, Zone.TORTUGA)
    if ship.pirate:
        return captain.nation is host and t.under(TORTUGA)
    return ship.nation is host and captain.pirate and not captain.wanted_by(host) and t.under(TORTUGA)


def hunts_before(t: Caribbean, ship: NpcShip, captain: Captain, rival: Captain) -> bool:
    """Hunt priority, between two captains on the NPC's list. If neither comes before the other, they are tied."""
    lead = urgency(t, ship, captain) - urgency(t, ship, rival)
    if lead == 0:
        lead = rank(t, ship, captain) - rank(t, ship, rival)
    if lead == 0:
        lead = worth(t, ship, captain) - worth(t, ship, rival)
    return lead > 0


def urgency(t: Caribbean, ship: NpcShip, captain: Captain) -> int:
    return 2 if HUNTED_FIRST.claimed(t, ship, captain) else int(HUNTED_NEXT.claimed(t, ship, captain))


def rank(t: Caribbean, ship: NpcShip, captain: Captain) -> int:
    if ship.pirate:
        WEIGHING_LOOT.announce(t, ship, captain)
        return (2 if captain.gold > 0 else int(cards_aboard(t, captain) > 0)) if t.under(PIRATE_ORDER) else 0
    if not t.under(NAVY_ORDER):
        return 0
    return 2 if captain.pirate and captain.wanted_by(ship.nation) else int(is_enemy(t, ship, captain))


def worth(t: Caribbean, ship: NpcShip, captain: Captain) -> int:
    """What settles a tie within a rank."""
    if ship.pirate:
        return (captain.gold if captain.gold > 0 else cards_aboard(t, captain)) if t.under(PIRATE_TIE) else 0
    if not captain.pirate or not t.under(NAVY_ORDER):
        return 0
    if captain.wanted_by(ship.nation):
        return captain.bounties[ship.nation]
    return 0 if is_enemy(t, ship, captain) else sum(captain.bounties[nation] for nation in NATIONS)
