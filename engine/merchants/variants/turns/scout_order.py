"""The order in which the finds of one scout phase are resolved."""

from engine.core.hooks import Gap
from engine.core.pieces import Facet, Number
from engine.merchants.base.captain import skills
from engine.merchants.base.captain.skills import Skill, roll_skill
from engine.merchants.base.combat import battle
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle, npc_scouting
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fighter, Npc, NpcShip
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.variants.turns import TURNS, phases
from engine.merchants.variants.turns.npc_damage import set_the_find_aside
from engine.merchants.variants.turns.phases import Scout, drop_find, has_a_find, has_yet_to_scout, in_step
from engine.merchants.variants.turns.spending import DECLARE_TARGET
from engine.merchants.variants.turns.tokens import ActionTokens, Token

ORDER = TURNS.clause("scout-order")
TIES = TURNS.clause("scout-ties")

FIND_NOT_FIRST = Gap[Fighter]()

HIGHEST_ROLL = TURNS.dispute(
    "highest-roll",
    (ORDER, TIES),
    "What makes one successful roll higher than another?",
    {
        "successes": "Its skulls alone. Equal counts roll again, for the order only.",
        "successes-then-pips": "Its skulls, then the sum of its other dice, as in a battle. Only then roll again.",
    },
    "The text gives a tie-break of its own, the reroll, and mentions no other.",
)

# A standing is this much a skull, plus one for each tied scout that was then beaten.
SKULL = 20


class NpcScout(Facet, of=NpcShip):
    standing = Number()


def standing(captain: Captain) -> int:
    return Scout(captain).standing if has_a_find(captain) else 0


def npc_standing(ship: NpcShip) -> int:
    return NpcScout(ship).standing if ship.found is not None else 0


def standings(t: Caribbean) -> tuple[int, ...]:
    ours = tuple(standing(captain) for captain in t.players)
    theirs = tuple(npc_standing(t.npcs[npc]) for npc in NPCS)
    return (*ours, *theirs)


@skills.ROLLED.listen
def note_the_roll(t: Caribbean, captain: Captain, skill: Skill, skulls: int) -> None:
    if (
        skill is Skill.SCOUTING
        and ActionTokens(captain).token_in_use is Token.SCOUT
        and not Scout(captain).scout_put_off
    ):
        ActionTokens(captain).token_in_use = Token.NONE
        Scout(captain).standing = skulls * SKULL


@npc_scouting.NPC_ROLLED.listen
def note_the_npc_roll(t: Caribbean, ship: NpcShip, skulls: int) -> None:
    if in_step(t):
        NpcScout(ship).standing = skulls * SKULL


def require_first(t: Caribbean, finder: Fighter, mine: int) -> None:
    """The one who asks has already been taken out of the standings."""
    if not in_step(t) or mine == 0:
        return
    if any(has_yet_to_scout(t, captain) for captain in t.players):
        t.refuse(
            DECLARE_TARGET,
            "Every scout names a target and rolls before any find is resolved.",
            remedy=phases.OTHERS_YET_TO_ACT(Token.SCOUT),
        )
    phases.PASSING_FINDS.announce(t)
    others = standings(t)
    if any(other > mine for other in others):
        t.refuse(ORDER, "A higher Scouting roll is resolved first.", remedy=FIND_NOT_FIRST(finder))
    if any(other == mine for other in others):
        t.refuse(
            TIES, 'Another Scouting roll is as high. Say "the tied scouts roll again".', remedy=FIND_NOT_FIRST(finder)
        )
    if any(other > 0 for other in others):
        t.cite(ORDER)


def resolve_find(t: Caribbean, captain: Captain) -> None:
    mine = Scout(captain).standing
    if mine > 0:
        drop_find(captain)
        require_first(t, captain, mine)


@battle.CLOSING_IN.listen
def attack_in_order(t: Caribbean, captain: Captain) -> None:
    set_the_find_aside(t, captain)
    resolve_find(t, captain)


@npc_battle.NPC_CLOSING_IN.listen
def npc_attacks_in_order(t: Caribbean, ship: NpcShip) -> None:
    mine = NpcScout(ship).standing
    NpcScout(ship).standing = 0
    require_first(t, ship, mine)


@raids.RAID_BEGUN.listen
def raid_in_order(t: Caribbean, captain: Captain) -> None:
    if in_step(t) and Raid(t.world).raid_target is Target.MERCHANT:
        ActionTokens(captain).token_in_use = Token.NONE
        resolve_find(t, captain)
        for other in t.players:
            if MerchantFind(other).found_merchant and other.zone is captain.zone:
                drop_find(other)


def tied_standing(t: Caribbean) -> int:
    every = standings(t)
    best = max(every)
    if best == 0 or sum(each == best for each in every) < 2 or any(has_yet_to_scout(t, c) for c in t.players):
        t.withhold(TIES, "No scouts are tied for first, with every roll made.")
    return best


@GAME.move("the tied scouts roll again", under=TIES)
def reroll_ties(t: Caribbean) -> None:
    """Those who are tied for first. It settles the order, and undoes nobody's find."""
    best = tied_standing(t)
    ships = tuple(t.npcs[npc] for npc in NPCS)
    ours = tuple(roll_skill(t, c, Skill.SCOUTING) if standing(c) == best else -1 for c in t.players)
    theirs = tuple(t.roll(s, s.scouting, "Scouting") if npc_standing(s) == best else -1 for s in ships)
    for captain, skulls in zip(t.players, ours, strict=True):
        Scout(captain).standing += sum(0 <= other < skulls for other in (*ours, *theirs))
    for ship, skulls in zip(ships, theirs, strict=True):
        NpcScout(ship).standing += sum(0 <= other < skulls for other in (*ours, *theirs))


def outrank(t: Caribbean, mine: int) -> int:
    if t.reading(HIGHEST_ROLL) == "successes":
        t.withhold(TIES, 'Only skulls count. Say "the tied scouts roll again".')
    if mine != tied_standing(t):
        t.withhold(TIES, "That scout is not tied for first.")
    return sum(each == mine for each in standings(t)) - 1


@GAME.move("{captain} scouts first on the other dice", under=TIES)
def win_on_pips(t: Caribbean, captain: Captain) -> None:
    """Where the table lets the sum of the other dice break a tie of skulls."""
    Scout(captain).standing += outrank(t, standing(captain))


@GAME.move("{npc} scouts first on the other dice", under=TIES)
def npc_wins_on_pips(t: Caribbean, npc: Npc) -> None:
    """Where the table lets the sum of the other dice break a tie of skulls."""
    NpcScout(t.npcs[npc]).standing += outrank(t, npc_standing(t.npcs[npc]))
