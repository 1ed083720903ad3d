"""The end of a crowded battle: rewards, the dead, and the survivors who have no ship."""

from engine.core.pieces import Flag, Number
from engine.core.reading.hand_over import note_payment
from engine.merchants.base.captain.bounties import collect_reward
from engine.merchants.base.captain.captains import die
from engine.merchants.base.combat import stations, survivors
from engine.merchants.base.combat.battle import end_battle
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Fate, Stage, at_odds, has_fallen, is_fighting
from engine.merchants.base.combat.survivors import anyone_shipless
from engine.merchants.base.npcs.npc_battle import answer_for_npc, remove
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.base.port.stash import STASH_THEN_BANK
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.aftermath import Phase, is_phase
from engine.merchants.variants.epic.hostility import MANY_SHIPS
from engine.merchants.variants.turns.cycle import drop_out

KILLER_COLLECTS = EPIC.clause("killer-collects")
ONE_EACH = EPIC.clause("one-reward-each")
SHIPLESS_AT_END = EPIC.clause("shipless-at-end")
SURVIVOR = EPIC.clause("survivor")
KEEPS_SPECIALISTS = EPIC.clause("survivor-keeps-specialists")
SURVIVOR_GOLD = EPIC.clause("survivor-gold")

CUT_OFF = EPIC.dispute(
    "cut-off-gold",
    (SURVIVOR_GOLD, SURVIVOR),
    "The text breaks off, so who makes up a survivor's starting gold when his rewards and stash fall short?",
    {"bank": "The bank.", "short": "Nobody: he starts with what there is."},
    "The sentence was about to name a third source, and the sum is given as fixed.",
)


class Reward(AtStation, of=Station):
    reward_settled = Flag()
    rewards_collected = Number()


def is_lost(t: Caribbean, fighter: Fighter) -> bool:
    """No card saves an NPC that has no ship."""
    unsaved = stations.is_shipless(fighter) and (fighter.as_npc is not None or not t.in_force(SHIPLESS_AT_END))
    return (has_fallen(fighter) or unsaved) and not Fate(fighter).laid_to_rest


def collector(t: Caribbean, foe: Fighter) -> Captain | None:
    found = None
    for captain in t.players:
        killed = Fate(foe).killer is captain and captain.alive and not has_fallen(captain)
        if killed if t.under(KILLER_COLLECTS) else found is None and is_fighting(captain) and at_odds(t, captain, foe):
            found = captain
    return found


def has_a_price_on_it(t: Caribbean, fighter: Fighter) -> bool:
    unpaid = has_fallen(fighter) and not Fate(fighter).laid_to_rest and not Reward(fighter).reward_settled
    return is_phase(t, Phase.REWARDS) and unpaid and fighter.pirate


@step(Rank.AFTERMATH, "the reward for {fighter} is paid", has_a_price_on_it, Stage.OVER, under=ONE_EACH)
def pay_reward(t: Caribbean, fighter: Fighter) -> None:
    """As after a duel, if a player dealt the killing blow."""
    Reward(fighter).reward_settled = True
    captain, rival, ship = collector(t, fighter), fighter.as_captain, fighter.as_npc
    if captain is None:
        return
    before = captain.gold
    if rival is not None:
        collect_reward(t, captain, rival)
    if ship is not None and ship.pirate:
        answer_for_npc(t, captain, ship, False)
    Reward(captain).rewards_collected += captain.gold - before


def is_unburied(t: Caribbean, fighter: Fighter) -> bool:
    return is_phase(t, Phase.REWARDS) and fighter.in_battle and is_lost(t, fighter)


@step(Rank.AFTERMATH, "{fighter} is laid to rest", is_unburied, Stage.OVER, under=MANY_SHIPS)
def lay_to_rest(t: Caribbean, fighter: Fighter) -> None:
    """Only now does a death cost what it does."""
    captain, ship = fighter.as_captain, fighter.as_npc
    Fate(fighter).laid_to_rest = True
    Fate(fighter).ship_sunk = False
    if captain is not None:
        die(t, captain)
    if ship is not None:
        remove(t, ship)


@survivors.RESTART_WAITS.claim
def wait_for_the_rewards(t: Caribbean) -> bool:
    return Combat(t.battle).crowded and not is_phase(t, Phase.REWARDS)


@survivors.KEEPS_SPECIALISTS.claim
def keep_specialists(t: Caribbean, captain: Captain) -> bool:
    return Combat(t.battle).crowded and t.under(KEEPS_SPECIALISTS)


@survivors.HAS_OWN_RESTART_GOLD.claim
def fund_the_survivor(t: Caribbean, captain: Captain, due: int) -> bool:
    if not Combat(t.battle).crowded or not t.under(SURVIVOR_GOLD):
        return False
    rewards = max(0, Reward(captain).rewards_collected)
    if not captain.knows(Captain.stash) and (rewards >= due or t.reading(CUT_OFF) == "bank"):
        note_payment(t, STASH_THEN_BANK, captain, max(0, due - rewards))
        captain.gold = max(rewards, due)
        return True
    drawn = min(captain.stash, max(0, due - rewards))
    captain.stash -= drawn
    captain.gold = rewards + drawn
    if captain.gold < due and t.reading(CUT_OFF) == "bank":
        captain.gold = due
    note_payment(t, STASH_THEN_BANK, captain, captain.gold - rewards)
    return True


@survivors.RESTARTED.listen
def sit_out(t: Caribbean, captain: Captain) -> None:
    if Combat(t.battle).crowded:
        t.cite(SHIPLESS_AT_END)
    if not Combat(t.battle).crowded or t.under(SURVIVOR):
        drop_out(t, captain)


def is_all_settled(t: Caribbean) -> bool:
    return is_phase(t, Phase.REWARDS) and not anyone_shipless(t)


@step(Rank.CLOSING, "the battle is settled", is_all_settled, Stage.OVER, under=MANY_SHIPS, told=True)
def settle(t: Caribbean) -> None:
    """The ships that are left stay in the sea-zone."""
    end_battle(t)
