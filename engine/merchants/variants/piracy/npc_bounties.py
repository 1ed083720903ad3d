"""The opening NPCs, and the bounties on NPC pirates."""

from engine.core.pieces import Facet, Flag
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.bounties import REWARD_AMOUNT, would_pay
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle, npc_moves, npcs
from engine.merchants.base.pieces import NPC_PIRATES, NPCS, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.rounds import actions
from engine.merchants.variants.piracy import PIRACY

SETUP_NAVY = PIRACY.clause("setup-navy", 2)
SETUP_PIRATE = PIRACY.clause("setup-pirate", 1)
BEFORE_CAPTAINS = PIRACY.clause("setup-before-captains")
BAG = PIRACY.clause("bounty-bag", 8, fixed=True)
NPC_BOUNTIES = PIRACY.clause("npc-bounties")
ATTACK_BOUNTY = PIRACY.clause("npc-attack-bounty", 1)
COLLECT = PIRACY.clause("collect-npc-bounty")
SAME_AMOUNT = PIRACY.clause("npc-reward-amount")

NPC_REWARD = PIRACY.dispute(
    "npc-reward",
    (NPC_BOUNTIES, COLLECT, SAME_AMOUNT),
    "What does a beaten NPC pirate pay, now that he carries bounty tokens?",
    {
        "flat": "His usual reward, if any nation that wants him will pay the winner.",
        "per-token": "What a player pirate would pay: so much for each token of one nation.",
    },
    "The tokens are said to tell who pays, and the amount is said not to change.",
)

_DRAWN_EACH = 2


class NpcBountyDraw(Facet, of=NpcShip):
    has_drawn = Flag()


def opening_npcs(t: Caribbean) -> int:
    return sum(t.number(clause) if t.under(clause) else 0 for clause in (SETUP_NAVY, SETUP_PIRATE))


@npc_moves.OPENS_WITH.claim
def open_with_npcs(t: Caribbean, ship: NpcShip) -> bool:
    if not t.playing(PIRACY):
        return False
    if any(captain.alive for captain in t.players):
        t.refuse(BEFORE_CAPTAINS, "A captain has already been chosen.")
    if ship.naval and npc_moves.navies_in_play(t) >= t.number(SETUP_NAVY):
        t.refuse(SETUP_NAVY, "The opening navies are all placed.")
    if ship.pirate and sum(t.npcs[npc].in_play for npc in NPC_PIRATES) >= t.number(SETUP_PIRATE):
        t.refuse(SETUP_PIRATE, "The opening pirate is placed.")
    if ship.pirate and t.under(SETUP_PIRATE):
        t.remind("If this pirate's card is a traitor's, draw another.")
    return ship.naval or ship.pirate


@actions.ROUND_BEGINS.listen
def recall_the_opening(t: Caribbean) -> None:
    first = t.playing(PIRACY) and actions.Clock(t.world).round == 1
    if first and not any(t.npcs[npc].in_play for npc in NPCS) and t.under(SETUP_NAVY):
        t.remind("Piracy 2.0 opens with NPCs on the board. Say where they are.")


@npc_moves.NPC_APPEARED.listen
def call_for_tokens(t: Caribbean, ship: NpcShip) -> None:
    if ship.pirate and t.under(NPC_BOUNTIES):
        t.remind(f'Draw two bounty tokens, and say them as "{ship} draws Dutch and Spanish bounties".')


@GAME.move("{npc_pirate} draws {nation} and {issuer} bounties", under=NPC_BOUNTIES)
def draw_bounties(t: Caribbean, npc: Npc, nation: Nation, issuer: Nation) -> None:
    """The two tokens from the bag for a new NPC pirate. They may be of one nation."""
    ship = npcs.on_the_board(t, npc)
    if NpcBountyDraw(ship).has_drawn:
        t.refuse(NPC_BOUNTIES, f"The tokens of {ship} are already drawn.")
    if left_in_bag(t) < _DRAWN_EACH:
        t.refuse(BAG, "The bag has too few tokens left.")
    NpcBountyDraw(ship).has_drawn = True
    ship.bounties[nation] += 1
    ship.bounties[issuer] += 1


def left_in_bag(t: Caribbean) -> int:
    return t.number(BAG) - _DRAWN_EACH * sum(NpcBountyDraw(t.npcs[npc]).has_drawn for npc in NPC_PIRATES)


@npcs.NPC_BOUNTIES_READ.listen
def require_tokens(t: Caribbean, ship: NpcShip) -> None:
    if t.playing(PIRACY) and ship.pirate and not NpcBountyDraw(ship).has_drawn:
        t.refuse(NPC_BOUNTIES, f'First say who wants it, as in "{ship} draws Dutch and Spanish bounties".')


@npc_battle.NPC_ATTACKING.listen
def add_bounty(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    honest = t.playing(PIRACY) and ship.pirate and not captain.pirate
    if honest and captain.nation is not Nation.NEUTRAL and t.under(ATTACK_BOUNTY):
        ship.bounties[captain.nation] += t.number(ATTACK_BOUNTY)


@npc_battle.HAS_OWN_REWARD.claim
def collect(t: Caribbean, captain: Captain, ship: NpcShip) -> bool:
    if not t.under(COLLECT):
        return False
    require_tokens(t, ship)
    flags = max(ship.bounties[n] if ship.bounties[n] > 0 and would_pay(t, n, captain) else 0 for n in NATIONS)
    if flags > 0:
        flat = t.reading(NPC_REWARD) == "flat" and t.under(SAME_AMOUNT)
        earn(t, captain, npc_battle.price_on(t, ship) if flat else flags * t.number(REWARD_AMOUNT), Income.REWARD)
    return True


@GAME.fact("{npc} has {amount} {nation} bounty/bounties", about=NpcShip.bounties)
def npc_has_bounties(t: Caribbean, npc: Npc, nation: Nation, count: int) -> None:
    """One nation's tokens on an NPC pirate. Setting any stands for the draw from the bag."""
    t.npcs[npc].bounties[nation] = count
    NpcBountyDraw(t.npcs[npc]).has_drawn = True


@GAME.check("the bag holds {amount} bounty token(s)")
def bag_holds(t: Caribbean, count: int) -> bool:
    """The tokens that no NPC pirate in play has drawn."""
    return left_in_bag(t) == count
