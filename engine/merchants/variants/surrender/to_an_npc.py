"""Surrender to an NPC. A failed roll stands, so that a favor can have it made again."""

from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat.battle import end_battle, fighting_npc
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npcs
from engine.merchants.base.npcs.npc_battle import fought_by
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage.ships import CapturedShip
from engine.merchants.seas.favors import spend_plain_favors
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import spend_favors
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.hunted import NO_WARTIME_SURRENDER
from engine.merchants.variants.surrender import SURRENDER
from engine.merchants.variants.surrender.npc_terms import impose_terms
from engine.merchants.variants.surrender.to_a_player import require_a_duel

TO_NPC = SURRENDER.clause("to-npc")
NO_PIRATES = SURRENDER.clause("npc-no-pirates")
NAVY_BOUNTY_BAR = SURRENDER.clause("navy-bounty-bar")
COLLECTABLE_BAR = SURRENDER.clause("collectable-bounty-bar")
SHARED_BOUNTY = SURRENDER.clause("shared-bounty")
INFLUENCE_ROLL = SURRENDER.clause("influence-roll")
FAVOR_REROLL = SURRENDER.clause("favor-reroll")

NPC_RETRY = SURRENDER.dispute(
    "npc-retry",
    (TO_NPC, INFLUENCE_ROLL, FAVOR_REROLL),
    "May a captain whose surrender an NPC has turned down try again in the same battle?",
    {"each-round": "Yes, once before each round of combat.", "once-per-battle": "No, save by a favor's reroll."},
    "Surrender is open before any round, and the conditions for an NPC say nothing of earlier tries.",
)


class SurrenderRoll(Facet, of=Battle):
    turned_down = Flag()


@GAME.move("{captain} surrenders to {npc}", under=TO_NPC)
def surrender_to_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """A try, with an Influence roll. If it fails, the battle goes on."""
    ship = fought_by(t, captain, npc)
    if t.battle.defender is not captain:
        t.refuse(TO_NPC, f"It was {captain} who found {ship}.")
    require_a_duel(t, captain)
    if CapturedShip(captain.station).taken_from is not None:
        t.withhold(TO_NPC, f"{captain} has stolen the ship of {ship}, and nothing says who then keeps it.", silent=True)
    require_mercy(t, captain, ship)
    if SurrenderRoll(t.battle).turned_down and t.reading(NPC_RETRY) == "once-per-battle":
        t.refuse(TO_NPC, f"{captain} has been turned down once in this battle.")
    plead(t, captain, ship)


def require_mercy(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if captain.pirate:
        t.refuse(NO_PIRATES, f"{captain} is a pirate.")
    if ship.naval and captain.wanted_by(ship.nation):
        at_war = t.playing(INVESTMENT) and t.war.sets_against(ship.nation, captain)
        if not at_war or t.under(NO_WARTIME_SURRENDER):
            t.refuse(NAVY_BOUNTY_BAR, f"{captain} has a bounty from the nation of {ship}.")
    if ship.pirate and captain.wanted and (npcs.could_collect(t, ship, captain) or not t.under(SHARED_BOUNTY)):
        t.refuse(COLLECTABLE_BAR, f"{captain} has a bounty that {ship} could collect.")


@GAME.move(
    "{captain} spends a/an {nation} favor to reroll the surrender",
    form("{captain} spends a favor to reroll the surrender", nation=Nation.NEUTRAL),
    under=FAVOR_REROLL,
)
def reroll_surrender(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """After a failed try, before the battle goes on. With Favors 2.0, name a local favor."""
    if not SurrenderRoll(t.battle).turned_down or t.battle.defender is not captain or t.battle.npc is Npc.NOBODY:
        t.refuse(FAVOR_REROLL, f"No NPC has just turned {captain} down.")
    require_a_duel(t, captain)
    if not t.playing(FAVORS):
        spend_plain_favors(t, captain, 1)
    elif nation is Nation.NEUTRAL:
        t.refuse(FAVOR_REROLL, "With Favors 2.0, say which nation's favor it is.")
    else:
        spend_favors(t, captain, 1, nation)
    plead(t, captain, fighting_npc(t, t.battle.npc))


def plead(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if t.under(INFLUENCE_ROLL) and not passes(t, captain, Skill.INFLUENCE):
        SurrenderRoll(t.battle).turned_down = True
        t.remind(f"{captain} is turned down. Unless a favor rerolls it, fight the next round.")
        return
    impose_terms(t, captain, ship)
    end_battle(t)
