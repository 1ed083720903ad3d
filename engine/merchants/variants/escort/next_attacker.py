"""An escort that is there before it is asked for, as when several players have found one captain."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.privateers import employer
from engine.merchants.base.captain.specialists import has_functional_lookout
from engine.merchants.base.combat import battle
from engine.merchants.base.npcs import npc_fittings
from engine.merchants.base.pieces import NPC_PIRATES, NPCS, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.escort.by_an_npc import AGAINST_PIRATES, COUNTRYMEN, call_in
from engine.merchants.variants.escort.standing_in import LOOKOUT, BattleEscort, Escorted
from engine.merchants.variants.piracy.favored import NO_AUTOESCORT, is_favored
from engine.merchants.variants.turns.npc_damage import require_damage_given
from engine.merchants.variants.turns.phases import ACTION_ENDS, PASSING

SEVERAL = ESCORT.clause("several-attackers")
NO_REPAIRS = ESCORT.clause("no-repairs")
ESCORT_DEFEATED = ESCORT.clause("escort-defeated", fixed="A beaten ship has left the board, and cannot fight.")
CARD_SEVERAL = ESCORT.clause("card-several-attackers")


def is_next(captain: Captain, rival: Captain) -> bool:
    return Escorted(rival).was_escorted and Escorted(rival).pursued_by[captain]


@battle.ALREADY_ALONGSIDE.claim
def has_waited(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    return is_next(captain, rival)


@battle.ATTACKING.listen
def note_pursuers(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if not t.playing(ESCORT):
        return
    ward = Escorted(rival)
    if not is_next(captain, rival):
        ward.was_escorted = False
        ward.guarded_by = Npc.NOBODY
        for other in t.players:
            ward.pursued_by[other] = other.found is rival
    ward.pursued_by[captain] = False


@battle.ATTACK_MADE.listen
def stand_guard(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if not t.playing(ESCORT):
        return
    guard = Escorted(rival).guarded_by
    if guard is not Npc.NOBODY and not t.npcs[guard].is_in(rival.zone):
        t.cite(ESCORT_DEFEATED)
    elif guard is not Npc.NOBODY and fights_again(t, t.npcs[guard], captain, rival):
        BattleEscort(t.battle).has_escort = True
        call_in(t, rival, t.npcs[guard], Escorted(rival).guarded_by_card)
    for npc in NPC_PIRATES:
        ship = t.npcs[npc]
        if is_favored(t, ship, rival) and ship.is_in(rival.zone) and not BattleEscort(t.battle).has_escort:
            wait_to_be_asked(t, ship, rival)


def fights_again(t: Caribbean, ship: NpcShip, attacker: Captain, ward: Captain) -> bool:
    if has_functional_lookout(t, attacker) and t.under(LOOKOUT):
        return False
    if ship.naval and employer(attacker) is ship.nation and t.under(COUNTRYMEN):
        return False
    if ship.naval and not attacker.pirate and t.under(AGAINST_PIRATES):
        return False
    return (not Escorted(ward).guarded_by_card or t.under(CARD_SEVERAL)) and t.under(SEVERAL)


def wait_to_be_asked(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    if t.under(NO_AUTOESCORT):
        t.remind(f'For its help, say "{captain} demands escort from {ship}".')
    else:
        BattleEscort(t.battle).has_escort = True
        call_in(t, captain, ship, by_card=False)


@npc_fittings.HEALS_LATER.claim
def stay_damaged(t: Caribbean) -> bool:
    return any(
        Escorted(ward).guarded_by is t.battle.npc and any(Escorted(ward).pursued_by[other] for other in t.players)
        for ward in t.players
    ) and t.under(NO_REPAIRS)


@sailing.ARRIVED.listen
@captains.DYING.listen
def disperse(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        Escorted(captain).pursued_by[other] = False
        Escorted(other).pursued_by[captain] = False


@PASSING.listen
def give_up_the_chase(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        Escorted(other).pursued_by[captain] = False


@ACTION_ENDS.listen
def lose_the_trail(t: Caribbean) -> None:
    for captain in t.players:
        give_up_the_chase(t, captain)


@sailing.RELOCATING.listen
def end_pursuit(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    disperse(t, captain)


# A navy that has just been called in fights with its damage, which may have to be asked for.
@battle.ATTACK_MADE.listen
def ask_the_guard(t: Caribbean, captain: Captain, rival: Captain) -> None:
    for npc in NPCS:
        if t.npcs[npc].in_battle:
            require_damage_given(t, t.npcs[npc])
