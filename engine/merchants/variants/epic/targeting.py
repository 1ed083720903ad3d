"""Whom an NPC aims at, and when it holds its fire."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.combat import orders, stations
from engine.merchants.base.combat.orders import has_declared, require_before_the_rolls
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Order, Orders, Stage, at_odds, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.hunting import hunts, rank, urgency, worth
from engine.merchants.base.npcs.npc_scouting import are_foes
from engine.merchants.base.npcs.npcs import could_collect
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip, Ship, Station
from engine.merchants.base.voyage.ships import ship_of
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import MANY_SHIPS, for_each_fighter
from engine.merchants.variants.piracy.npc_hunting import is_renegade
from engine.merchants.variants.team.conduct import refuse_hostility

NPC_TARGETING = EPIC.clause("npc-targeting")
WAR_TARGETING = EPIC.clause("war-targeting")
VALUES = EPIC.clause("bounty-values", sloop=5, brig=10, frigate=15, man_o_war=20)
HOLDS_FIRE = EPIC.clause("npc-holds-fire")
ALLOWS_RISK = EPIC.clause("player-allows-risk")

UNLISTED = EPIC.dispute(
    "unlisted-ship-values",
    (VALUES, NPC_TARGETING),
    "What is a bounty worth on a flute, a carrack, a caravel or a galleon, none of which is priced?",
    {
        "by-class": "A starting ship counts as a sloop, and a galleon as a frigate.",
        "worthless": "Nothing.",
        "ask": "The text is silent, so the table picks the target.",
    },
    "The values that are given follow the classes of ship, and the galleon counts as large elsewhere.",
)

_CLASSES = (Ship.SLOOP, Ship.BRIG, Ship.FRIGATE, Ship.MAN_O_WAR)
_LISTED = {**{ship: ship for ship in _CLASSES}, Ship.CLIPPER: Ship.BRIG, Ship.GALLEASS: Ship.FRIGATE}
# More than any lower part of a priority can come to.
_TIER = 1000


class FirePermission(AtStation, of=Station):
    may_risk_hitting = for_each_fighter()


def flag_value(t: Caribbean, fighter: Fighter) -> int:
    ship = ship_of(t, fighter)
    if ship in _LISTED:
        kind = _LISTED[ship]
    elif t.reading(UNLISTED) == "by-class":
        kind = Ship.FRIGATE if ship is Ship.GALLEON else Ship.SLOOP
    else:
        if t.reading(UNLISTED) == "ask":
            t.withhold(VALUES, f"Nothing says what a bounty on a {ship} is worth.", silent=True)
        return 0
    return sum(t.number(VALUES, each.word) for each in _CLASSES if each is kind)


def price_on(t: Caribbean, ship: NpcShip, foe: Fighter) -> int:
    own = foe.bounties[ship.nation] if ship.naval else 0
    # An NPC pirate is paid by no nation that wants it too.
    flags = own if own > 0 else sum(foe.bounties[n] for n in NATIONS if not (ship.pirate and ship.bounties[n] > 0))
    return flags * flag_value(t, foe) if flags > 0 and t.under(VALUES) else flags


def is_worth_collecting(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    """It is hunted for its bounties, and not for treason."""
    return could_collect(t, ship, captain) and (is_renegade(t, ship) or not captain.pirate)


def priority(t: Caribbean, ship: NpcShip, foe: Fighter) -> int:
    """Its hunt priority as one number. An enemy who is not on its list comes last."""
    captain, other = foe.as_captain, foe.as_npc
    if other is not None and ship.naval and other.naval and are_foes(t, ship, other):
        return 100 * _TIER if t.under(WAR_TARGETING) else _TIER
    if other is not None and ship.naval and other.pirate:
        return (3 if other.bounties[ship.nation] > 0 else 1) * _TIER + price_on(t, ship, other)
    if captain is None or not hunts(t, ship, captain):
        return 0
    if ship.pirate and urgency(t, ship, captain) == 1 and is_worth_collecting(t, ship, captain):
        return 11 * _TIER + price_on(t, ship, captain)
    tier = 1 + rank(t, ship, captain) + 10 * urgency(t, ship, captain)
    by_bounties = ship.naval and worth(t, ship, captain) > 0
    return tier * _TIER + (price_on(t, ship, captain) if by_bounties else min(_TIER - 1, worth(t, ship, captain)))


def is_shielded(t: Caribbean, fighter: Fighter, target: Fighter) -> bool:
    """A shot at the target might hit somebody whom this NPC would spare."""
    return any(
        not (FirePermission(fighter).may_risk_hitting[other] and t.under(ALLOWS_RISK))
        for other in t.fighters
        if stations.on_one_deck(target, other) and is_fighting(other) and not at_odds(t, fighter, other)
    )


@orders.ORDERED.listen
def aim_by_priority(t: Caribbean, fighter: Fighter) -> None:
    ship, target, order = fighter.as_npc, Orders(fighter).target, Orders(fighter).order
    if ship is None or target is None or not Combat(t.battle).crowded or order not in (Order.SHOOT, Order.BOARD):
        return
    if order is Order.SHOOT and is_shielded(t, fighter, target):
        t.refuse(HOLDS_FIRE, f"The shot might hit somebody to whom {fighter} is not hostile.")
    for other in t.fighters:
        rival = other is not target and stations.can_be_reached(other) and at_odds(t, fighter, other)
        open_to_it = rival and not (order is Order.SHOOT and is_shielded(t, fighter, other) and t.under(HOLDS_FIRE))
        if open_to_it and t.under(NPC_TARGETING) and priority(t, ship, other) > priority(t, ship, target):
            t.refuse(NPC_TARGETING, f"{other} comes first for {fighter}.")


@orders.ORDERED.listen
def mind_the_bystanders(t: Caribbean, fighter: Fighter) -> None:
    captain, target = fighter.as_captain, Orders(fighter).target
    if captain is None or target is None or Orders(fighter).order is not Order.SHOOT or not Combat(t.battle).crowded:
        return
    for other in t.players:
        exposed = stations.on_one_deck(target, other) and is_fighting(other) and not at_odds(t, captain, other)
        if exposed and not FirePermission(captain).may_risk_hitting[other]:
            t.remind(f'{other} may be hit. To allow it, say "{other} lets {captain} fire into the crew combat".')
            refuse_hostility(t, captain, other)


@GAME.move("{captain} lets {fighter} fire into the crew combat", under=ROUND)
def give_leave(t: Caribbean, captain: Captain, fighter: Fighter) -> None:
    """The captain takes the risk of a stray hit, for the rest of the battle."""
    if fighter is captain or not (is_fighting(captain) and is_fighting(fighter) and Combat(t.battle).crowded):
        t.refuse(ROUND, f"{captain} and {fighter} are not both in a battle of more than two ships.")
    if FirePermission(fighter).may_risk_hitting[captain]:
        t.refuse(ROUND, f"{captain} has said so already.")
    FirePermission(fighter).may_risk_hitting[captain] = True


def enemies_in_reach(t: Caribbean, fighter: Fighter) -> int:
    return sum(stations.can_be_reached(other) and at_odds(t, fighter, other) for other in t.fighters)


@GAME.move("{fighter} stands by", under=MANY_SHIPS)
def stand_by(t: Caribbean, fighter: Fighter) -> None:
    """In place of an action, for a ship with no enemy, or an NPC that dare not fire at any."""
    require_before_the_rolls(t, fighter)
    if not Combat(t.battle).crowded or not stations.is_at_sea(fighter) or has_declared(fighter):
        t.refuse(ROUND, f"{fighter} has no order to give in a battle of more than two ships.")
    for other in t.fighters:
        enemy = stations.can_be_reached(other) and at_odds(t, fighter, other)
        if enemy and (fighter.as_captain is not None or not is_shielded(t, fighter, other)):
            t.refuse(ROUND, f"{fighter} has an enemy in {other}, and has to act.")
    keep_out(t, fighter)
    Combat(t.battle).stage = Stage.ORDERS


def keep_out(t: Caribbean, fighter: Fighter) -> None:
    Orders(fighter).order = Order.FIGHT
    Orders(fighter).target = None
    # Nobody can aim at it, so its dice could decide nothing.
    Orders(fighter).has_rolled = enemies_in_reach(t, fighter) == 0


def is_an_idle_npc(t: Caribbean, fighter: Fighter) -> bool:
    idle = fighter.as_npc is not None and stations.is_at_sea(fighter) and not has_declared(fighter)
    between = Combat(t.battle).crowded and Combat(t.battle).stage is Stage.ORDERS
    return idle and between and enemies_in_reach(t, fighter) == 0


@step(Rank.FIRE, "{fighter} looks on", is_an_idle_npc, Stage.ORDERS, under=MANY_SHIPS)
def look_on(t: Caribbean, fighter: Fighter) -> None:
    """An NPC with no enemy in the battle."""
    keep_out(t, fighter)
