"""What each ship means to do in a round of naval combat."""

from engine.core.hooks import Event, Exemption
from engine.core.sentences import form
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.fire import has_yet_to_burn
from engine.merchants.base.combat.hits import require_calm
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Combat, Order, Orders, Stage, in_melee, is_fighting, only_other
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import Track, Vessel, left

DECLARE = BASE.clause("combat-declare")
AGGRESSOR_FIRST = BASE.clause("combat-aggressor-first")
FIRST_ROUND = BASE.clause("combat-first-round")
DISMASTED = BASE.clause("damage-masts", 1, least=1)
NO_CREW = BASE.clause("damage-crew")
CREW_ROUND = BASE.clause("crew-round", 1)
NPC_FLEE = BASE.clause("npc-flee")

ORDERS_ARE_SIMULTANEOUS = Exemption[Caribbean]("combat actions are declared at the same time")
MAY_MANEUVER = Exemption[Caribbean, Fighter]("{fighter} may maneuver")
OPEN_IN_THE_FIRST_ROUND = Exemption[Caribbean, Fighter, Order]("{fighter} may {order} in the first round")
BOARDS_WITHOUT_CREW = Exemption[Caribbean]("a ship with no crew may declare a boarding")
# The fighter flees or maneuvers against whoever aims at him, rather than against one foe.
AIMLESS = Exemption[Caribbean, Fighter]("{fighter} needs no target")
# The order and its target are set.
ORDERED = Event[Caribbean, Fighter]("{fighter} declares a combat action")


def is_empty(t: Caribbean, fighter: Fighter, track: Track) -> bool:
    return Vessel(fighter).damage[track] > 0 and left(t, fighter, track) == 0


def has_declared(fighter: Fighter) -> bool:
    """An order lapses if its target falls before the dice are rolled."""
    target = Orders(fighter).target
    return Orders(fighter).order is not Order.NONE and (target is None or stations.can_be_reached(target))


def require_before_the_rolls(t: Caribbean, fighter: Fighter) -> None:
    if not is_fighting(fighter):
        t.refuse(ROUND, f"{fighter} is not fighting a battle.")
    if Combat(t.battle).stage not in stations.BEFORE_THE_ROLLS:
        t.refuse(ROUND, f"That is said before a round's dice, and the battle is {Combat(t.battle).stage}.")
    require_calm(t)


def chooses_first(t: Caribbean, fighter: Fighter) -> bool:
    """The attacker does. No source gives an order between two NPCs, since in the base game they never fight."""
    attacker = t.battle.attacker
    return fighter is attacker if attacker is not None else fighter.as_npc is not None and t.battle.defender is not None


@GAME.move(
    form("{fighter} shoots", order=Order.SHOOT),
    form("{fighter} shoots at {foe}", order=Order.SHOOT),
    form("{fighter} boards", order=Order.BOARD),
    form("{fighter} boards {foe}", order=Order.BOARD),
    form("{fighter} flees", order=Order.FLEE),
    form("{fighter} maneuvers", order=Order.MANEUVER),
    under=DECLARE,
)
def declare(t: Caribbean, fighter: Fighter, order: Order, foe: Fighter | None = None) -> None:
    """The action for the next round of naval combat. With one other ship there is no need to name it."""
    require_before_the_rolls(t, fighter)
    if in_melee(fighter):
        t.cite(CREW_ROUND)
    if not stations.is_at_sea(fighter):
        t.refuse(ROUND, f"{fighter} is in crew combat." if in_melee(fighter) else f"{fighter} has no ship.")
    if has_declared(fighter):
        t.refuse(ROUND, f"{fighter} has chosen to {Orders(fighter).order}.")
    if has_yet_to_burn(t, fighter):
        t.refuse(ROUND, f'The fire on the ship of {fighter} comes first. Say "play on".')
    require_turn(t, fighter)
    require_able(t, fighter, order)
    Orders(fighter).order = order
    Orders(fighter).target = target_of(t, fighter, order, foe)
    ORDERED.announce(t, fighter)
    Combat(t.battle).stage = Stage.ORDERS


def require_turn(t: Caribbean, fighter: Fighter) -> None:
    other = only_other(t, fighter)
    early = other is not None and chooses_first(t, other) and not has_declared(other)
    if early and not ORDERS_ARE_SIMULTANEOUS.claimed(t):
        t.refuse(AGGRESSOR_FIRST, f"The attacker, {other}, chooses first.")


def require_able(t: Caribbean, fighter: Fighter, order: Order) -> None:
    if order is Order.SHOOT:
        return
    if order is Order.MANEUVER and not MAY_MANEUVER.claimed(t, fighter):
        t.withhold(DECLARE, "The choice is to shoot, board or flee.")
    if not Combat(t.battle).past_first_round and not OPEN_IN_THE_FIRST_ROUND.claimed(t, fighter, order):
        t.refuse(FIRST_ROUND, "It is the first round.")
    if is_empty(t, fighter, Track.MASTS):
        t.refuse(DISMASTED, f"{fighter} has no masts left.")
    if order is Order.BOARD and is_empty(t, fighter, Track.CREW) and not BOARDS_WITHOUT_CREW.claimed(t):
        t.refuse(NO_CREW, f"{fighter} has no crew left.")
    if order is Order.FLEE and fighter.as_npc is not None and not is_outmatched(t, fighter):
        t.refuse(NPC_FLEE, f"No foe has more cannons or more crew than {fighter}.")


def is_outmatched(t: Caribbean, fighter: Fighter) -> bool:
    return any(
        is_fighting(other)
        and stations.at_odds(t, fighter, other)
        and any(left(t, other, track) > left(t, fighter, track) for track in (Track.CANNONS, Track.CREW))
        for other in t.fighters
    )


def target_of(t: Caribbean, fighter: Fighter, order: Order, foe: Fighter | None) -> Fighter | None:
    if order in (Order.FLEE, Order.MANEUVER) and AIMLESS.claimed(t, fighter):
        return None
    target = only_other(t, fighter) if foe is None else foe
    if target is None and order in (Order.SHOOT, Order.BOARD):
        t.refuse(ROUND, f"Several ships are in the battle, so name the target of {fighter}.")
    if target is not None and (target is fighter or not stations.can_be_reached(target)):
        t.refuse(ROUND, f"{target} is no target for {fighter}.")
    return target


@GAME.fact(
    form("the first round of the battle is over", over=True),
    form("the first round of the battle is not over", over=False),
    about=Combat.past_first_round,
    aside=True,
)
def is_past_first_round(t: Caribbean, over: bool) -> None:
    """After it, every action is open."""
    Combat(t.battle).past_first_round = over
    if over and Combat(t.battle).stage is Stage.OPENING:
        Combat(t.battle).stage = Stage.ORDERS
