"""When an NPC scouts and for whom."""

from engine.core.hooks import Gap
from engine.core.markers import narration
from engine.core.pieces import Choice, Facet, Flag, Named
from engine.core.table import SWITCHED_OFF
from engine.core.text import listed
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.npcs import npc_scouting
from engine.merchants.base.npcs.hunting import hunts, hunts_before
from engine.merchants.base.npcs.npc_scouting import NpcScoutingRolls, aside, bars, is_sought, tell_of_skipped_roll
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import TURNS, phases
from engine.merchants.variants.turns.npc_damage import DAMAGED, is_damaged
from engine.merchants.variants.turns.phases import NpcDamage, SharedAction, in_step, require_phase, require_revealed
from engine.merchants.variants.turns.tokens import Token

SCOUT_PHASE = TURNS.clause("npc-scout-phase")
NOT_WAIT = TURNS.clause("npc-not-wait")
SAME_CAPTAIN = TURNS.clause("npc-same-captain")
ONE_TARGET = TURNS.clause("npc-one-target")
ENTRY_SCOUT = TURNS.clause("npc-entry-scout")
ENTRY_PRIORITY = TURNS.clause("npc-entry-priority")
ONCE_AN_ACTION = TURNS.clause("npc-once-action")

NOT_IN_VIEW = Gap[NpcShip, Captain]()

RE_ENTRY = TURNS.dispute(
    "npc-re-entry",
    (SAME_CAPTAIN, ENTRY_SCOUT, ONCE_AN_ACTION),
    "Does an NPC that has scouted for a captain this round roll again when that captain comes back in a later action?",
    {
        "every-entry": "Yes: the limit of one try a captain governs only the scout phase.",
        "once-per-round": "No: it has one roll a captain a round, however that comes about.",
    },
    "The limit is attached to the scout phase, entries are added to it, and only one roll an action is made general.",
)


class Exposure(Named):
    NONE = "none"
    SCOUT_PHASE = "the scout phase"
    ENTRY = "an entry"


class NpcExposure(Facet, of=Captain):
    """What gives the NPCs in the sea-zone a try at this captain now."""

    exposure = Choice(Exposure, Exposure.NONE)


class NpcScouted(Facet, of=NpcShip):
    scouted_this_action = Flag()


@phases.REVEALED.listen
def open_the_scout_phase(t: Caribbean) -> None:
    for captain in t.players:
        NpcExposure(captain).exposure = Exposure.SCOUT_PHASE


@phases.PHASE_REACHED.listen
def close_the_scout_phase(t: Caribbean, token: Token) -> None:
    if phases.PLACE[token] > phases.PLACE[Token.SCOUT]:
        pass_over_the_scout_phase(t)
    for captain in t.players:
        if phases.PLACE[token] > phases.PLACE[Token.SCOUT] and NpcExposure(captain).exposure is Exposure.SCOUT_PHASE:
            NpcExposure(captain).exposure = Exposure.NONE


@sailing.ARRIVED.listen
def come_into_view(t: Caribbean, captain: Captain) -> None:
    if in_step(t):
        NpcExposure(captain).exposure = Exposure.ENTRY


@npc_scouting.OVERLOOKED.claim
def overlook(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool) -> bool:
    if not in_step(t):
        return False
    exposure, tried = NpcExposure(captain).exposure, NpcScoutingRolls(captain).scouted_by[ship.npc]
    if NpcScouted(ship).scouted_this_action and bars(
        t, ONCE_AN_ACTION, firmly, "It has scouted in this action.", remedy=phases.ACTION_NOT_OVER()
    ):
        return True
    if is_damaged(ship) and bars(
        t, DAMAGED, firmly, "It is damaged until the action ends.", remedy=phases.ACTION_NOT_OVER()
    ):
        return True
    again = f"It has scouted for {captain} this turn."
    if exposure is Exposure.ENTRY:
        if not t.under(ENTRY_SCOUT):
            if firmly:
                t.withhold(ENTRY_SCOUT, SWITCHED_OFF)
            return True
        return tried and t.reading(RE_ENTRY) == "once-per-round" and bars(t, SAME_CAPTAIN, firmly, again)
    if SharedAction(t.world).tokens_replaced:
        if bars(
            t,
            NOT_WAIT,
            firmly,
            "NPCs take no part in the scouting that follows a wait.",
            remedy=NOT_IN_VIEW(ship, captain),
        ):
            return True
    elif exposure is Exposure.NONE and bars(
        t, SCOUT_PHASE, firmly, "The scout phase is over.", remedy=NOT_IN_VIEW(ship, captain)
    ):
        return True
    t.cite(SCOUT_PHASE)
    return tried and bars(t, SAME_CAPTAIN, firmly, again, remedy=NOT_IN_VIEW(ship, captain))


def first_sought(t: Caribbean, ship: NpcShip) -> list[Captain]:
    """For whom its roll is due now. Among several, one is drawn at random."""
    sought = [captain for captain in t.players if is_sought(t, ship, captain)]
    return [c for c in sought if not any(r is not c and comes_before(t, ship, r, c) for r in sought)]


@narration
def tell_of_lapsed_rolls(t: Caribbean, exposure: Exposure, only: Captain | None = None) -> None:
    """Said just before captains who are exposed in this way, or only one of them, cease to be."""
    exposed = [c for c in t.players if NpcExposure(c).exposure is exposure and only in (None, c)]
    for ship in t.npcs.values() if exposed else ():
        missed = []
        with aside(t):
            missed = [captain for captain in first_sought(t, ship) if captain in exposed]
        if missed and not NpcDamage(ship).damage_in_doubt:
            tell_of_skipped_roll(t, ship, listed(missed, "or"))
        elif missed:
            tell_of_skipped_roll(t, ship, f"{listed(missed, 'or')}, if it came out of its battle undamaged")


@phases.REPLACING_TOKENS.listen
def pass_over_the_scout_phase(t: Caribbean) -> None:
    tell_of_lapsed_rolls(t, Exposure.SCOUT_PHASE)


@sailing.MOVING.listen
def pass_over_the_entry(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    tell_of_lapsed_rolls(t, Exposure.ENTRY, captain)


@phases.CLOSING_ACTION.listen
def pass_over_the_action(t: Caribbean) -> None:
    tell_of_lapsed_rolls(t, Exposure.SCOUT_PHASE)
    tell_of_lapsed_rolls(t, Exposure.ENTRY)


def comes_before(t: Caribbean, ship: NpcShip, captain: Captain, rival: Captain) -> bool:
    """A smuggler is on no hunt list, so comes after all who are."""
    return hunts(t, ship, captain) and (not hunts(t, ship, rival) or hunts_before(t, ship, captain, rival))


@npc_scouting.NPC_SCOUTING.listen
def scout_by_priority(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    if not in_step(t):
        return
    require_revealed(t)
    phases.require_no_fight(t)
    require_phase(t, Token.SCOUT)
    phases.require_movers_done(t)
    for rival in t.players:
        if rival is not captain and is_sought(t, ship, rival):
            entered = NpcExposure(captain).exposure is Exposure.ENTRY
            if entered and t.under(ENTRY_PRIORITY) and comes_before(t, ship, rival, captain):
                t.refuse(ENTRY_PRIORITY, f"{rival} has arrived too, and is hunted first.")
            if not entered and t.under(ONE_TARGET) and comes_before(t, ship, rival, captain):
                t.refuse(ONE_TARGET, f"{rival} is hunted first.")
    NpcScouted(ship).scouted_this_action = True


@phases.ACTION_ENDS.listen
def look_again(t: Caribbean) -> None:
    for captain in t.players:
        NpcExposure(captain).exposure = Exposure.NONE
    for npc in NPCS:
        NpcScouted(t.npcs[npc]).scouted_this_action = False
