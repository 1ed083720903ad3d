"""The ways in which a third ship comes into a battle."""

from collections.abc import Iterator

from engine.core.errors import InputError
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.combat import battle, orders
from engine.merchants.base.combat.battle import attacker_of, defender_of
from engine.merchants.base.combat.cues import CUES
from engine.merchants.base.combat.hits import require_calm
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Order, Orders, Stage, any_fighter
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_battle import NPC_ATTACKING, NPC_ENGAGED
from engine.merchants.base.npcs.npcs import on_the_board
from engine.merchants.base.pieces import NPCS, Battle, Captain, Caribbean, Fighter, Npc, NpcShip, Station
from engine.merchants.base.raids.raids import Raider
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.finds import SHARED_TARGET, FollowedFind, found_by
from engine.merchants.variants.epic.hostility import MANY_SHIPS, Hostility, assail, crowd, set_upon
from engine.merchants.variants.escort import standing_in
from engine.merchants.variants.escort.standing_in import Escorted, require_opening
from engine.merchants.variants.trade.meeting import part
from engine.merchants.variants.turns.phases import drop_find

ESCORTED_JOINS = EPIC.clause("escorted-joins")
ESCORTED_MAY_FLEE = EPIC.clause("escorted-may-flee")
LINKED = EPIC.clause("linked-battles")
CHAMPION = EPIC.clause("npc-champion")
COMBINED = EPIC.clause("combined-triggers")
WITHOUT_ATTACKING = EPIC.clause("scout-without-attacking")
SCOUTED_PRESENT = EPIC.clause("scouted-ship-present")
LOOPHOLE = EPIC.clause("escort-loophole")


class JoiningOrder(Facet, of=Battle):
    joined_by_escort = Flag()
    joined_by_scouting = Flag()
    joined_by_mission = Flag()


class Arrival(AtStation, of=Station):
    # Whom the fighter had found, before the attack broke off all contact.
    sighted = any_fighter()
    escorted = Flag()
    demanded_an_npc = Flag()
    played_the_escort_card = Flag()
    has_an_npc_ally = Flag()


def quarry_of(t: Caribbean, fighter: Fighter) -> Fighter | None:
    sighted = Arrival(fighter).sighted
    return found_by(t, fighter) if sighted is None else sighted


def note_the_finds(t: Caribbean, attacker: Fighter) -> None:
    if t.playing(EPIC):
        for fighter in t.fighters:
            Arrival(fighter).sighted = None if fighter is attacker else found_by(t, fighter)


battle.CLOSING_IN.listen(note_the_finds)
npc_battle.NPC_CLOSING_IN.listen(note_the_finds)


def enter(t: Caribbean, fighter: Fighter) -> None:
    crowd(t)
    muster = JoiningOrder(t.battle)
    if muster.joined_by_escort + muster.joined_by_scouting + muster.joined_by_mission > 1 and not t.under(COMBINED):
        t.withhold(COMBINED, "Ships have already joined this battle in another way.")
    captain, ship = fighter.as_captain, fighter.as_npc
    Arrival(fighter).sighted = quarry_of(t, fighter)
    fighter.station.joined = True
    if captain is not None:
        drop_find(captain)
        part(t, captain)
        for other in t.players:
            Escorted(other).pursued_by[captain] = False
    if ship is not None:
        ship.found = None
        NPC_ENGAGED.announce(t, ship)


def is_at_hand(t: Caribbean, fighter: Fighter) -> bool:
    """At sea in the battle's sea-zone."""
    captain, ship = fighter.as_captain, fighter.as_npc
    afloat = (captain is not None and captain.alive and not captain.in_port) or (ship is not None and ship.in_play)
    return afloat and fighter.zone is defender_of(t).zone


@standing_in.FIGHTS_BESIDE.claim
def fight_beside(t: Caribbean, escort: Fighter, ward: Fighter) -> bool:
    if not t.under(ESCORTED_JOINS):
        return False
    JoiningOrder(t.battle).joined_by_escort = True
    enter(t, escort)
    Arrival(ward).escorted = True
    set_upon_for(t, escort, defender_of(t) if ward is attacker_of(t) else attacker_of(t))
    captain = ward.as_captain
    if escort.as_npc is not None and captain is not None:
        Hostility(escort).sworn_to = ward
        Arrival(ward).played_the_escort_card = Escorted(captain).guarded_by_card
        Arrival(ward).demanded_an_npc = not Escorted(captain).guarded_by_card
    return True


def set_upon_for(t: Caribbean, ally: Fighter, enemy: Fighter) -> None:
    set_upon(t, ally, enemy)
    Hostility(ally).aggressor = enemy is defender_of(t)


@orders.ORDERED.listen
def let_the_ward_flee(t: Caribbean, fighter: Fighter) -> None:
    if Arrival(fighter).escorted and Orders(fighter).order is Order.FLEE:
        t.rely_on(ESCORTED_MAY_FLEE)


def require_about_to_begin(t: Caribbean) -> None:
    if not t.playing(EPIC) or not t.battle.raging:
        t.refuse(ROUND, f"There is no battle to join under {EPIC}. One ship attacks first, in the ordinary way.")
    require_calm(t)
    require_opening(t)


def are_the_first_two(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    attacker, defender = attacker_of(t), defender_of(t)
    return (one is attacker and other is defender) or (one is defender and other is attacker)


@GAME.move("{fighter} also attacks {foe}", under=ROUND)
def also_attack(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """Straight after the first attack, on a ship that the fighter has found. One of the two is in the battle."""
    require_about_to_begin(t)
    shared = not fighter.in_battle and foe.in_battle and not Hostility(foe).aggressor and foe is not attacker_of(t)
    clause = SHARED_TARGET if shared else LINKED
    t.rely_on(clause)
    if fighter is foe or quarry_of(t, fighter) is not foe or Hostility(fighter).has_attacked[foe]:
        t.withhold(clause, f"{fighter} has not just found {foe}.")
    if are_the_first_two(t, fighter, foe):
        t.refuse(ROUND, f"{fighter} and {foe} are fighting each other already.")
    if not (fighter.in_battle or foe.in_battle) or not is_at_hand(t, fighter) or not is_at_hand(t, foe):
        t.refuse(ROUND, "Both have to be at sea in the battle's sea-zone, and one of them in the battle.")
    JoiningOrder(t.battle).joined_by_scouting = True
    captain, ship, victim = fighter.as_captain, fighter.as_npc, foe.as_captain
    if captain is not None and Raider(captain).raiding:
        t.refuse(ROUND, f"{captain} is in a raid.")
    if not fighter.in_battle:
        Hostility(fighter).aggressor = True
    enter(t, fighter)
    enter(t, foe)
    # A find is an attack even on somebody who is fighting already.
    Hostility(foe).hostile_to[fighter] = Hostility(foe).has_attacked[fighter]
    assail(t, fighter, foe)
    if ship is not None and victim is not None:
        NPC_ATTACKING.announce(t, ship, victim)


@orders.ORDERED.listen
def wait_for_the_npcs(t: Caribbean, fighter: Fighter) -> None:
    """A player may leave a find alone, but an NPC attacks whom it has found."""
    if Combat(t.battle).stage is not Stage.OPENING or not t.in_force(LINKED) or not t.in_force(COMBINED):
        return
    for npc in NPCS:
        ship = t.npcs[npc]
        foe = quarry_of(t, ship)
        if foe is not None and foe.in_battle and not ship.in_battle and is_at_hand(t, ship):
            t.refuse(SHARED_TARGET, f'{foe} has been found by {ship} too. First say "{ship} also attacks {foe}".')


def companion_of(t: Caribbean, captain: Captain) -> Fighter | None:
    found = quarry_of(t, captain)
    return FollowedFind(captain).shadowing if found is None else found


def has_company(t: Caribbean, captain: Captain) -> bool:
    if Combat(t.battle).stage is not Stage.OPENING or not captain.in_battle or captain is t.battle.attacker:
        return False
    found = companion_of(t, captain)
    attacked = captain is t.battle.defender or any(Hostility(other).has_attacked[captain] for other in t.fighters)
    if found is None or found.in_battle or not attacked or not is_at_hand(t, found):
        return False
    return not (found.as_npc is not None and captain.wanted_by(found.nation)) or t.under(LOOPHOLE)


@step(
    Rank.TAKING_STOCK,
    "the ship that {captain} has found is drawn in",
    has_company,
    Stage.OPENING,
    under=SCOUTED_PRESENT,
    told=True,
)
def draw_in(t: Caribbean, captain: Captain) -> None:
    """For a captain who is attacked before doing anything about a find."""
    found = companion_of(t, captain)
    assert found is not None
    JoiningOrder(t.battle).joined_by_scouting = True
    enter(t, found)
    Arrival(captain).sighted = quarry_of(t, captain)
    drop_find(captain)
    if found.as_npc is not None:
        Arrival(captain).has_an_npc_ally = True
    t.cite(WITHOUT_ATTACKING)
    if t.is_off(WITHOUT_ATTACKING):
        assail(t, captain, found)


@GAME.move("{npc} fights for {captain}", under=CHAMPION)
def champion(t: Caribbean, npc: Npc, captain: Captain) -> None:
    """Straight after the attack, where a rumor or a mission would have the NPC fight in the captain's place."""
    require_about_to_begin(t)
    ship: NpcShip = on_the_board(t, npc)
    if ship.in_battle or (captain is not t.battle.attacker and captain is not t.battle.defender):
        t.refuse(ROUND, f"{captain} has to be the attacker or the defender, and {ship} not yet in the battle.")
    JoiningOrder(t.battle).joined_by_mission = True
    enter(t, ship)
    Hostility(ship).sworn_to = captain
    Arrival(captain).has_an_npc_ally = True
    set_upon_for(t, ship, defender_of(t) if captain is t.battle.attacker else attacker_of(t))


def _offer(t: Caribbean) -> Iterator[str]:
    if t.in_force(SHARED_TARGET) and Combat(t.battle).stage is Stage.OPENING:
        for each in t.fighters:
            foe = quarry_of(t, each)
            linked = foe and (foe.in_battle or each.in_battle) and not are_the_first_two(t, each, foe)
            if foe and linked and not Hostility(each).has_attacked[foe]:
                yield f'Before any order, "{each} also attacks {foe}" is allowed.'


CUES.add(_offer)


def _is_in_the_battle(t: Caribbean, fighter: Fighter, there: bool) -> bool:
    return fighter.in_battle == there


@GAME.fact(
    form("{fighter} is in the battle", there=True),
    form("{fighter} is not in the battle", there=False),
    about=Station.joined,
    holds=_is_in_the_battle,
)
def is_in_the_battle(t: Caribbean, fighter: Fighter, there: bool) -> None:
    """Besides the attacker and the defender. Say next to whom the fighter is hostile."""
    if not t.battle.raging or not t.in_force(MANY_SHIPS):
        raise InputError(f"There is no battle to join under {EPIC}.", 'Begin one, as in "Anne is attacking Marie".')
    crowd(t)
    fighter.station.joined = there
    if fighter.as_npc is not None and there:
        fighter.as_npc.in_play = True
