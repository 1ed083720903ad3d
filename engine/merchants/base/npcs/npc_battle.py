"""A battle between a captain and an NPC, entered by its outcome."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Choice, Facet
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.merchants.base.captain.bounties import PREYING, Cause, give_bounty
from engine.merchants.base.captain.captains import die, lose_contact
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.battle import OUTCOME, end_battle, go_down_together, require_no_battle, sink_together
from engine.merchants.base.combat.stations import Exit
from engine.merchants.base.game import BASE, GALLEON_MODULE, GAME
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npc_moves import NPC_ARRIVED, bring_in
from engine.merchants.base.npcs.npc_scouting import SCOUT as NPC_SCOUT
from engine.merchants.base.npcs.npcs import on_the_board, retire_npc, sailed_by
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip, Ship, Source
from engine.merchants.base.rounds.actions import TURN_ENDS, Action, spend_action
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.meetings import meet_at_sea

NAVAL_BOUNTY = BASE.clause("bounty-naval", 1, least=1, defeat=1)
GLORY = BASE.clause("glory-npc", 1)
PIRATE_REWARD = BASE.clause("plunder-npc-pirate", sloop=5, brig=10, frigate=15, man_o_war=20)
GALLEON_FIGHT = BASE.clause("galleon-fight", 1, least=1, gold=10, module=GALLEON_MODULE)
DEFEAT = BASE.clause("npc-defeat")

# The most bounties that one haul is counted for, which is well past the limit on holding them.
_LARGEST_HAUL = 10
_PRICED = (Ship.SLOOP, Ship.BRIG, Ship.FRIGATE, Ship.MAN_O_WAR)

SCOUTING_FOR_NPC = Event[Caribbean, Captain, Npc]("{captain} is about to scout for {npc}")
MISSED_NPC = Event[Caribbean, Captain, Npc]("{captain} fails to find {npc}")
NPC_CLOSING_IN = Event[Caribbean, NpcShip]("{npc} is about to attack")
ATTACKING_NPC = Event[Caribbean, Captain, NpcShip]("{captain} attacks {npc}")
NPC_ATTACKING = Event[Caribbean, NpcShip, Captain]("{npc} attacks {captain}")
NPC_ENGAGED = Event[Caribbean, NpcShip]("{npc} comes into a battle")
NPC_BOARDED = Event[Caribbean, Captain, NpcShip]("{captain} beats {npc} in crew combat")
NPC_DEFEATED = Event[Caribbean, Captain, NpcShip]("{captain} defeats {npc}")
HAS_OWN_REWARD = Exemption[Caribbean, Captain, NpcShip]("{captain} is rewarded for {npc} by another rule")


class NpcFind(Facet, of=Captain):
    found_npc = Choice(Npc, Npc.NOBODY)


@GAME.move("{captain} scouts for {npc}", under=battle.SCOUT)
def scout_for_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """A Scouting roll to find an NPC."""
    require_alongside(t, captain, on_the_board(t, npc))
    SCOUTING_FOR_NPC.announce(t, captain, npc)
    spend_action(t, captain, 1, Action.SCOUT)
    NpcFind(captain).found_npc = npc if passes(t, captain, Skill.SCOUTING) else Npc.NOBODY
    if NpcFind(captain).found_npc is Npc.NOBODY:
        MISSED_NPC.announce(t, captain, npc)


def require_alongside(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    require_free(t, captain)
    if captain.in_port:
        t.refuse(battle.AT_SEA, f"{captain} is in port.", remedy=lambda up: meet_at_sea(up, captain, ship))
    if captain.zone is not ship.zone:
        t.refuse(
            battle.SCOUT,
            f"{captain} is off {captain.zone}, and {ship} is off {ship.zone}.",
            remedy=lambda up: meet_at_sea(up, captain, ship),
        )


@GAME.move("{captain} attacks {npc}", under=battle.SCOUT)
def attack_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """Starts a battle with an NPC that has been found."""
    ship = on_the_board(t, npc)
    require_alongside(t, captain, ship)
    if NpcFind(captain).found_npc is not npc:
        t.refuse(battle.SCOUT, f"{captain} has not found {ship}.", remedy=battle.NOT_FOUND(captain, ship))
    battle.CLOSING_IN.announce(t, captain)
    engage(t, captain, ship)
    t.battle.attacker = captain
    t.battle.against_a_pirate = ship.pirate
    ATTACKING_NPC.announce(t, captain, ship)
    if not ship.pirate:
        prey_on_npc(t, captain, ship)


def prey_on_npc(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    """What comes of engaging a naval ship or the treasure galleon."""
    PREYING.announce(t, captain, ship.nation)
    clause = NAVAL_BOUNTY if ship.naval else GALLEON_FIGHT
    if t.under(clause):
        give_bounty(t, captain, ship.nation, Cause.DEED, t.number(clause))


@GAME.move("{npc} attacks {captain}", under=NPC_SCOUT)
def npc_attacks(t: Caribbean, npc: Npc, captain: Captain) -> None:
    """Lets the NPC's Scouting roll stand, and starts the battle."""
    ship = t.npcs[npc]
    require_alive(t, captain)
    if ship.found is not captain:
        reason = f"{captain} has not been found. It takes a Scouting roll by {ship}."
        t.refuse(NPC_SCOUT, reason, remedy=battle.NOT_FOUND(ship, captain))
    NPC_CLOSING_IN.announce(t, ship)
    engage(t, captain, ship)
    t.battle.defender = captain
    t.battle.against_a_pirate = captain.pirate
    t.remind(f"Another player rolls and chooses for {ship}.")
    NPC_ATTACKING.announce(t, ship, captain)


def engage(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    require_no_battle(t)
    lose_contact(t, captain)
    lose_sight(t, captain)
    ship.found = None
    t.battle.npc = ship.npc
    NPC_ENGAGED.announce(t, ship)


def fought_by(t: Caribbean, captain: Captain, npc: Npc, attacked: bool = True) -> NpcShip:
    """`attacked` says whether, for catching up, it was more likely the NPC that began it."""
    if not captain.in_battle or not t.npcs[npc].in_battle:
        one, other = (t.npcs[npc], captain) if attacked else (captain, t.npcs[npc])
        reason = f"{captain} and {npc} are not fighting each other. One must attack first."
        t.refuse(OUTCOME, reason, remedy=battle.NOT_FIGHTING(one, other))
    require_alive(t, captain)
    return t.npcs[npc]


@GAME.move(
    form("{captain} sinks {npc}", boarded=False),
    form("{captain} kills {npc} in crew combat", boarded=True),
    under=OUTCOME,
)
def beat_npc(t: Caribbean, captain: Captain, npc: Npc, boarded: bool) -> None:
    """The battle ends with the NPC's defeat. Only crew combat leaves anything to plunder."""
    ship = fought_by(t, captain, npc, attacked=False)
    if battle.EXIT_DEFERRED.claimed(t, ship, Exit.CUT_DOWN if boarded else Exit.SUNK, captain):
        return
    answer_for_npc(t, captain, ship, boarded)
    if boarded or not t.under(battle.SUNK_PLUNDER):
        NPC_BOARDED.announce(t, captain, ship)
    if t.under(GLORY):
        award_glory(t, captain, Source.BATTLE, t.number(GLORY))
    NPC_DEFEATED.announce(t, captain, ship)
    remove(t, ship)
    end_battle(t)


def answer_for_npc(t: Caribbean, captain: Captain, ship: NpcShip, boarded: bool) -> None:
    """The reward or the bounty for killing it."""
    if ship.pirate:
        if not HAS_OWN_REWARD.claimed(t, captain, ship) and not captain.pirate:
            earn(t, captain, price_on(t, ship), Income.REWARD)
    elif ship.naval:
        if t.under(NAVAL_BOUNTY):
            give_bounty(t, captain, ship.nation, Cause.NAVAL_DEFEAT, t.number(NAVAL_BOUNTY, "defeat"))
    elif t.under(GALLEON_FIGHT):
        rob_the_galleon(t, captain, ship, boarded)


def price_on(t: Caribbean, ship: NpcShip) -> int:
    sailed = sailed_by(t, ship)
    return sum(t.number(PIRATE_REWARD, each.word) for each in _PRICED if each is sailed and t.under(PIRATE_REWARD))


def rob_the_galleon(t: Caribbean, captain: Captain, ship: NpcShip, boarded: bool) -> None:
    gold = NpcFittings(ship).gold
    count = sum(gold >= (n + 1) * t.number(GALLEON_FIGHT, "gold") for n in range(_LARGEST_HAUL))
    if count > 0:
        give_bounty(t, captain, ship.nation, Cause.DEED, count)
    if boarded:
        note_payment(t, ship, captain, gold)
        earn(t, captain, gold, Income.PLUNDER)


def remove(t: Caribbean, ship: NpcShip) -> None:
    t.cite(DEFEAT)
    if t.is_off(DEFEAT):
        zone = ship.zone
        retire_npc(t, ship)
        bring_in(t, ship, zone)
        return
    t.remind(f"Discard the top card of {ship}. If another lies under it, say where that one appears.")
    retire_npc(t, ship)


@GAME.move(
    form("{npc} sinks {captain}", boarded=False),
    form("{npc} kills {captain} in crew combat", boarded=True),
    under=OUTCOME,
)
def lose_to_npc(t: Caribbean, npc: Npc, captain: Captain, boarded: bool) -> None:
    """The battle ends with the captain's death."""
    if battle.EXIT_DEFERRED.claimed(t, captain, Exit.CUT_DOWN if boarded else Exit.SUNK, fought_by(t, captain, npc)):
        return
    die(t, captain)
    end_battle(t)


@GAME.move("{captain} and {npc} sink each other", under=OUTCOME)
def sink_with_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """The battle ends with both ships lost."""
    if sink_together(t, captain, fought_by(t, captain, npc)):
        return
    remove(t, t.npcs[npc])
    go_down_together(t, captain)
    end_battle(t)


@GAME.move("{npc} escapes", under=OUTCOME)
def npc_escapes(t: Caribbean, npc: Npc) -> None:
    """The battle ends with no winner."""
    if not t.npcs[npc].in_battle:
        t.refuse(OUTCOME, f"Nobody is fighting {npc}.", remedy=battle.NOT_IN_A_BATTLE(t.npcs[npc]))
    if not battle.EXIT_DEFERRED.claimed(t, t.npcs[npc], Exit.ESCAPED, None):
        end_battle(t)


@TURN_ENDS.listen
def lose_sight(t: Caribbean, captain: Captain) -> None:
    NpcFind(captain).found_npc = Npc.NOBODY


@sailing.ARRIVED.listen
def sail_out_of_sight(t: Caribbean, captain: Captain) -> None:
    lose_sight(t, captain)


@NPC_ARRIVED.listen
def pass_out_of_sight(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        if NpcFind(captain).found_npc is ship.npc:
            lose_sight(t, captain)


GAME.plain_fact(
    "{captain} has found {npc}",
    form("{captain} has found no NPC", npc=Npc.NOBODY),
    about=NpcFind.found_npc,
    help="A Scouting roll for an NPC has succeeded, and neither ship has moved since.",
)
