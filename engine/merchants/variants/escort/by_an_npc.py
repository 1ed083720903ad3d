"""An NPC that fights in a captain's place: a naval ship, or a traitor pirate who favors the captain."""

from engine.core.sentences import form
from engine.merchants.base.captain.cards import play_glory_card
from engine.merchants.base.captain.privateers import employer
from engine.merchants.base.combat.battle import attacker_of
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.hunting import hunts
from engine.merchants.base.npcs.npc_battle import NPC_ENGAGED
from engine.merchants.base.npcs.npc_scouting import smells_contraband
from engine.merchants.base.npcs.npcs import on_the_board
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage.hold import Good, discard_cargo, visible_contraband
from engine.merchants.base.voyage.scouting_limits import note_npc_fight
from engine.merchants.variants.escort import ESCORT, standing_in
from engine.merchants.variants.escort.standing_in import FIGHTS_BESIDE, STEP_IN, Escorted, admit_escort, tokens_bind
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import hand_in
from engine.merchants.variants.piracy.favored import TRAITOR_CARD, require_favored
from engine.merchants.variants.turns import tokens
from engine.merchants.variants.turns.phases import NOT_WAITING
from engine.merchants.variants.turns.tokens import ActionTokens, Token, has_cancelled_wait, retrieve_token

REQUIRES_FAVORS = ESCORT.clause("demand-requires-favors")
DEMAND = ESCORT.clause("demand")
AGAINST_PIRATES = ESCORT.clause("demand-against-pirates")
NOT_HUNTED = ESCORT.clause("demand-not-hunted")
DUMP = ESCORT.clause("dump-contraband")
NO_BOUNTY = ESCORT.clause("demand-no-bounty")
NEEDS_TOKEN = ESCORT.clause("demand-needs-token")
CARD = ESCORT.clause("card-no-token")
CARD_NON_PIRATES = ESCORT.clause("card-non-pirates")
CARD_WITH_BOUNTIES = ESCORT.clause("card-with-bounties")
SPENDS_ACTION = ESCORT.clause("demand-spends-action")
STILL_BOUNTY = ESCORT.clause(
    "attacker-still-bounty", fixed="It says that nothing is taken back, and no text says what would be."
)
FOREIGN_FAVOR = ESCORT.clause("foreign-navy-favor", 1)
TOKEN_USED = ESCORT.clause("token-used")
COUNTRYMEN = ESCORT.clause("privateer-countrymen")

CARD_FAVOR = ESCORT.dispute(
    "card-favor",
    (CARD, FOREIGN_FAVOR),
    "Does calling another nation's naval ship with the Escort card also cost a favor?",
    {
        "card-is-free": "No: the card takes the place of both the token and the favor.",
        "favor-still-due": "Yes: the card takes the place of the token only.",
    },
    "The card is said to need only the first two conditions, and the favor is told of with the token.",
)


@GAME.move(
    form("{captain} demands escort from {npc}", dumping=False),
    form("{captain} dumps the contraband and demands escort from {npc}", dumping=True),
    under=DEMAND,
)
def demand_escort(t: Caribbean, captain: Captain, npc: Npc, dumping: bool) -> None:
    """Straight after the attack. The NPC then fights the battle."""
    ship = within_hail(t, captain, npc)
    if dumping:
        dump_contraband(t, captain)
    if ship.pirate:
        require_favored(t, ship, captain)
    else:
        if not t.playing(FAVORS):
            t.refuse(REQUIRES_FAVORS, f"{FAVORS} is not in play.")
        t.cite(REQUIRES_FAVORS)
        require_protection(t, captain, ship)
        pay_a_foreign_navy(t, captain, ship)
    waste_the_action(t, captain)
    call_in(t, captain, ship, by_card=False)


@GAME.move(
    form("{captain} plays the Escort card on {npc}", dumping=False),
    form("{captain} dumps the contraband and plays the Escort card on {npc}", dumping=True),
    under=CARD,
)
def play_escort_card(t: Caribbean, captain: Captain, npc: Npc, dumping: bool) -> None:
    """The glory card, straight after the attack. The naval ship then fights the battle."""
    ship = within_hail(t, captain, npc)
    if dumping:
        dump_contraband(t, captain)
    if captain.pirate:
        t.refuse(CARD_NON_PIRATES, f"{captain} is a pirate.")
    if ship.pirate:
        t.refuse(TRAITOR_CARD, "The card calls no pirate, not even a traitor.")
        require_favored(t, ship, captain)
    else:
        if captain.wanted_by(ship.nation) or (captain.wanted and not t.under(CARD_WITH_BOUNTIES)):
            t.withhold(CARD_WITH_BOUNTIES, f"A bounty keeps {ship} from helping {captain}.")
        require_protection(t, captain, ship)
        if ship.nation is not captain.nation and t.playing(FAVORS) and t.reading(CARD_FAVOR) == "favor-still-due":
            pay_a_foreign_navy(t, captain, ship)
    play_glory_card(t, captain)
    call_in(t, captain, ship, by_card=True)


def within_hail(t: Caribbean, captain: Captain, npc: Npc) -> NpcShip:
    ship = on_the_board(t, npc)
    if t.battle.defender is not captain or not captain.alive:
        t.withhold(STEP_IN, f"Nobody is attacking {captain}.")
    if ship.in_battle or not (ship.naval or ship.pirate):
        t.withhold(DEMAND, f"No help will come from {ship}.")
    if ship.zone is not captain.zone:
        t.withhold(DEMAND, f"{captain} is off {captain.zone}, and {ship} is off {ship.zone}.")
    admit_escort(t)
    return ship


def dump_contraband(t: Caribbean, captain: Captain) -> None:
    t.rely_on(DUMP)
    discard_cargo(t, captain, visible_contraband(t, captain), Good.CONTRABAND)


def require_protection(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    attacker = t.battle.attacker
    if captain.wanted_by(ship.nation):
        t.refuse(NO_BOUNTY, f"{captain} has a bounty from the nation of {ship}.")
    if hunts(t, ship, captain):
        t.refuse(NOT_HUNTED, f"{captain} is hunted by {ship}.")
    if smells_contraband(t, ship, captain):
        t.refuse(NOT_HUNTED, f"{captain} has contraband in plain sight, and may dump it.")
    if attacker is not None and employer(attacker) is ship.nation:
        t.refuse(COUNTRYMEN, f"{attacker} is a privateer for the nation of {ship}.")
    if not attacker_of(t).pirate:
        t.refuse(AGAINST_PIRATES, f"The attacker, {attacker_of(t)}, is no pirate.")


def pay_a_foreign_navy(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if t.playing(FAVORS) and ship.nation is not captain.nation and t.under(FOREIGN_FAVOR):
        hand_in(t, captain, t.number(FOREIGN_FAVOR), ship.nation)


def waste_the_action(t: Caribbean, captain: Captain) -> None:
    planner = ActionTokens(captain)
    if planner.replaced_wait or planner.hidden_token is not Token.NONE or planner.token_in_use is Token.VISIT:
        t.refuse(TOKEN_USED, f"{captain} has played another token, or made the visit.")
    if tokens.has_wait_or_visit_ready(captain):
        if t.under(SPENDS_ACTION):
            retrieve_token(captain)
    elif tokens_bind(t, captain) and not (has_cancelled_wait(captain) and t.under(standing_in.AFTER_CANCELLING)):
        t.refuse(NEEDS_TOKEN, f"{captain} has no wait or visit token ready.", remedy=NOT_WAITING(captain))


def call_in(t: Caribbean, captain: Captain, ship: NpcShip, by_card: bool) -> None:
    ward = Escorted(captain)
    ward.was_escorted = True
    ward.guarded_by = ship.npc
    ward.guarded_by_card = by_card
    if t.battle.attacker is not None and not t.battle.against_a_pirate:
        t.cite(STILL_BOUNTY)
    if FIGHTS_BESIDE.claimed(t, ship, captain):
        return
    note_npc_fight(t, captain, ship)
    t.battle.defender = None
    if t.battle.attacker is None:
        t.battle.defending_npc = ship.npc
    else:
        t.battle.npc = ship.npc
    NPC_ENGAGED.announce(t, ship)
    t.remind(f"Another player rolls and chooses for {ship}.")
