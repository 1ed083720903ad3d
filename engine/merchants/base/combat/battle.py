"""Finding and attacking a captain, and a battle entered by its outcome."""

from engine.core.errors import InputError
from engine.core.hooks import Event, Exemption, Gap
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.merchants.base.captain.bounties import DEED_DONE, PREYING, Cause, collect_reward, give_bounty
from engine.merchants.base.captain.captains import die, lose_contact
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.captain.readiness import BATTLE_FIRST, require_alive, require_free
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat.stations import Exit
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Fighter, Npc, NpcShip, Source
from engine.merchants.base.rounds.actions import Action, spend_action
from engine.merchants.base.voyage.meetings import meet_at_sea

SCOUT = BASE.clause("action-scout")
AT_SEA = BASE.clause("action-scout-limits")
OUTCOME = BASE.clause("battle-outcome", fixed="Every battle ends through it.")
ATTACK_BOUNTY = BASE.clause("bounty-gain", 1, least=1)
DEFEAT_BOUNTY = BASE.clause("bounty-player-defeat", 1, least=1)
GLORY = BASE.clause("glory-battle", 1)
BOARDING_PLUNDER = BASE.clause("plunder-player")
SUNK_PLUNDER = BASE.clause("plunder-sunk")
BOTH_SUNK = BASE.clause("combat-both-sunk")

SCOUTING = Event[Caribbean, Captain, Captain]("{captain} is about to scout for {rival}")
MISSED = Event[Caribbean, Captain, Captain]("{captain} fails to find {rival}")
# Before a Scouting roll for a captain. The claimant has spent the action, and the roll is not made now.
SCOUT_PUT_OFF = Exemption[Caribbean, Captain, Captain]("{captain} rolls later to find {rival}")
# A captain is about to attack a captain or an NPC, and every find still stands.
CLOSING_IN = Event[Caribbean, Captain]("{captain} is about to attack")
ATTACKING = Event[Caribbean, Captain, Captain]("{captain} attacks {rival}")
ATTACK_MADE = Event[Caribbean, Captain, Captain]("{captain} has attacked {rival} and taken any bounty")
ALREADY_ALONGSIDE = Exemption[Caribbean, Captain, Captain]("{captain} may attack {rival} without scouting")
BOARDED = Event[Caribbean, Captain, Captain]("{captain} beats {rival} in crew combat")
DEFEATED = Event[Caribbean, Captain, Captain]("{captain} defeats {rival}")
BATTLE_ENDING = Event[Caribbean]("a battle ends")
NO_GLORY_FOR_DEFEATING = Exemption[Caribbean, Captain, Captain]("{captain} gets no glory for defeating {rival}")
# A fighter leaves the battle, by whose hand if any. The claimant notes it, and the battle's own steps do the rest.
EXIT_DEFERRED = Exemption[Caribbean, Fighter, Exit, Fighter | None]("{fighter} is {exit} by {foe}, to settle later")

NOT_FOUND = Gap[Fighter, Fighter]()
# The first is taken to have attacked, unless the second has found it.
NOT_FIGHTING = Gap[Fighter, Fighter]()
NOT_IN_A_BATTLE = Gap[Fighter]()


@GAME.move("{captain} scouts for {rival}", under=SCOUT)
def scout(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """A Scouting roll to find another captain."""
    if SCOUT_PUT_OFF.claimed(t, captain, rival):
        return
    require_in_reach(t, captain, rival)
    SCOUTING.announce(t, captain, rival)
    spend_action(t, captain, 1, Action.SCOUT)
    captain.found = rival if passes(t, captain, Skill.SCOUTING) else None
    if captain.found is None:
        MISSED.announce(t, captain, rival)


@GAME.move("{captain} attacks {rival}", under=SCOUT)
def attack(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """Starts a battle with a captain who has been found."""
    require_in_reach(t, captain, rival)
    require_no_battle(t)
    if not ALREADY_ALONGSIDE.claimed(t, captain, rival) and captain.found is not rival:
        t.refuse(SCOUT, f"{captain} has not found {rival}.", remedy=NOT_FOUND(captain, rival))
    CLOSING_IN.announce(t, captain)
    t.battle.attacker = captain
    t.battle.defender = rival
    t.battle.against_a_pirate = rival.pirate
    ATTACKING.announce(t, captain, rival)
    lose_contact(t, captain)
    lose_contact(t, rival)
    if not rival.pirate:
        prey_on(t, captain, rival)
    ATTACK_MADE.announce(t, captain, rival)


def prey_on(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """What comes of engaging a non-pirate."""
    PREYING.announce(t, captain, rival.nation)
    if t.under(ATTACK_BOUNTY):
        give_bounty(t, captain, rival.nation, Cause.DEED, t.number(ATTACK_BOUNTY))


def require_no_battle(t: Caribbean) -> None:
    if t.battle.raging:
        t.refuse(BATTLE_FIRST, f"{attacker_of(t)} and {defender_of(t)} are still fighting.")


def attacker_of(t: Caribbean) -> Fighter:
    attacker = t.battle.attacker
    return fighting_npc(t, t.battle.npc) if attacker is None else attacker


def defender_of(t: Caribbean) -> Fighter:
    defender = t.battle.defender
    if defender is not None:
        return defender
    return fighting_npc(t, t.battle.defending_npc if t.battle.attacker is None else t.battle.npc)


def fighting_npc(t: Caribbean, npc: Npc) -> NpcShip:
    if npc is Npc.NOBODY:
        t.withhold(OUTCOME, "There is no battle.")
    return t.npcs[npc]


def require_in_reach(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if captain is rival:
        t.refuse(OUTCOME, "A battle needs two captains.")
    require_free(t, captain)
    require_free(t, rival)
    if captain.in_port or rival.in_port:
        t.refuse(
            AT_SEA,
            f"{captain if captain.in_port else rival} is in port.",
            remedy=lambda up: meet_at_sea(up, captain, rival),
        )
    if captain.zone is not rival.zone:
        t.refuse(
            SCOUT,
            f"{captain} is off {captain.zone}, and {rival} is off {rival.zone}.",
            remedy=lambda up: meet_at_sea(up, captain, rival),
        )


@GAME.move("{captain} escapes", under=OUTCOME)
def escape(t: Caribbean, captain: Captain) -> None:
    """The battle ends with no winner."""
    if not captain.in_battle:
        t.refuse(OUTCOME, f"{captain} is not in a battle.", remedy=NOT_IN_A_BATTLE(captain))
    if not EXIT_DEFERRED.claimed(t, captain, Exit.ESCAPED, None):
        end_battle(t)


@GAME.move(
    form("{captain} sinks {rival}", boarded=False),
    form("{captain} kills {rival} in crew combat", boarded=True),
    under=OUTCOME,
)
def kill(t: Caribbean, captain: Captain, rival: Captain, boarded: bool) -> None:
    """The battle ends with the loser's death. Only crew combat leaves anything to plunder."""
    require_foes(t, captain, rival)
    if EXIT_DEFERRED.claimed(t, rival, Exit.CUT_DOWN if boarded else Exit.SUNK, captain):
        return
    defeat(t, captain, rival)
    if (boarded or not t.under(SUNK_PLUNDER)) and t.under(BOARDING_PLUNDER):
        note_payment(t, rival, captain, rival.gold)
        earn(t, captain, rival.gold, Income.PLUNDER)
        BOARDED.announce(t, captain, rival)
    if not NO_GLORY_FOR_DEFEATING.claimed(t, captain, rival) and t.under(GLORY):
        award_glory(t, captain, Source.BATTLE, t.number(GLORY))
    if rival.pirate:
        collect_reward(t, captain, rival)
    die(t, rival)
    end_battle(t)


@GAME.move("{captain} and {rival} sink each other", under=OUTCOME)
def sink_each_other(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """The battle ends with both captains dead."""
    require_foes(t, captain, rival)
    if sink_together(t, captain, rival):
        return
    go_down_together(t, captain)
    go_down_together(t, rival)
    end_battle(t)


def go_down_together(t: Caribbean, captain: Captain) -> None:
    t.cite(BOTH_SUNK)
    if t.is_off(BOTH_SUNK) and t.under(GLORY):
        award_glory(t, captain, Source.BATTLE, t.number(GLORY))
    die(t, captain)


def sink_together(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    """Whether it is left for the battle's steps to settle."""
    return EXIT_DEFERRED.claimed(t, one, Exit.SUNK, other) and EXIT_DEFERRED.claimed(t, other, Exit.SUNK, one)


def require_foes(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if captain is rival or not captain.in_battle or not rival.in_battle:
        reason = f"{captain} and {rival} are not fighting each other. One must attack first."
        t.refuse(OUTCOME, reason, remedy=NOT_FIGHTING(captain, rival))
    require_alive(t, captain)
    require_alive(t, rival)


def defeat(t: Caribbean, winner: Captain, loser: Captain) -> None:
    """What follows from any defeat, by death or by surrender."""
    lawful = t.battle.attacker is not winner or t.battle.against_a_pirate or loser.pirate
    if not lawful and t.under(DEFEAT_BOUNTY):
        give_bounty(t, winner, loser.nation, Cause.DEED, t.number(DEFEAT_BOUNTY))
    DEFEATED.announce(t, winner, loser)


def end_battle(t: Caribbean) -> None:
    BATTLE_ENDING.announce(t)
    for captain in t.players:
        if captain.in_battle and captain.alive:
            DEED_DONE.announce(t, captain)
    clear_stations(t)


def clear_stations(t: Caribbean) -> None:
    t.battle.reset()
    for fighter in t.fighters:
        fighter.station.reset()


@GAME.effect("{captain} dies")
def perish(t: Caribbean, captain: Captain) -> None:
    """A death that is nobody's victory, as in a storm or a raid."""
    require_alive(t, captain)
    if captain.in_battle and EXIT_DEFERRED.claimed(t, captain, Exit.LOST, None):
        return
    die(t, captain)
    if captain.in_battle:
        end_battle(t)


GAME.plain_fact(
    "{captain} has found {rival}",
    form("{captain} has found nobody", rival=None),
    about=Captain.found,
    help="A Scouting roll has succeeded, and neither ship has moved since.",
)


@GAME.fact(
    form("{captain} is attacking {rival}", npc=Npc.NOBODY, other_npc=Npc.NOBODY),
    form("{captain} is attacking {npc}", rival=None, other_npc=Npc.NOBODY),
    form("{npc} is attacking {rival}", captain=None, other_npc=Npc.NOBODY),
    form("{npc} is attacking {other_npc}", captain=None, rival=None),
    form("there is no battle", captain=None, rival=None, npc=Npc.NOBODY, other_npc=Npc.NOBODY),
    about=(Battle.attacker, Battle.defender, Battle.npc, Battle.defending_npc),
)
def is_attacking(t: Caribbean, captain: Captain | None, rival: Captain | None, npc: Npc, other_npc: Npc) -> None:
    """The battle that is being fought, if any."""
    if (captain is rival and captain is not None) or (npc is other_npc and npc is not Npc.NOBODY):
        raise InputError("A battle needs two captains.", "Name the attacker, then the defender.")
    for each in (npc, other_npc):
        if each is not Npc.NOBODY:
            t.npcs[each].in_play = True
    clear_stations(t)
    t.battle.npc = npc
    t.battle.defending_npc = other_npc
    t.battle.attacker = captain
    t.battle.defender = rival
