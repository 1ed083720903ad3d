"""The order of a crowded battle's aftermath, and its first part: what each death earns in bounties and favors."""

from engine.core.hooks import Event
from engine.core.pieces import Choice, Facet, Flag, Named, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.combat import ending
from engine.merchants.base.combat.battle import DEFEAT_BOUNTY, attacker_of
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Stage, at_odds, has_fallen, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import answer_for_npc
from engine.merchants.base.npcs.npcs import NPC_BOUNTIES_READ
from engine.merchants.base.pieces import NAVIES, Battle, Captain, Caribbean, Fighter, Station
from engine.merchants.variants.epic import EPIC, hostility
from engine.merchants.variants.epic.hostility import MANY_SHIPS, Hostility, for_each_fighter
from engine.merchants.variants.escort.favors import reward
from engine.merchants.variants.escort.standing_in import BattleEscort
from engine.merchants.variants.favors import FAVORS, holding
from engine.merchants.variants.favors.holding import gain_favors

ORDER = EPIC.clause("aftermath-order")
NEEDS_FAVORS = EPIC.clause("favors-require-variant")
BOUNTY_FAVORS = EPIC.clause("bounty-favors")
WAR_FAVOR = EPIC.clause("war-favor")
FAVOR_CAP = EPIC.clause("favor-cap", 1)

SCOPE = EPIC.dispute(
    "aftermath-scope",
    (ORDER, BOUNTY_FAVORS, WAR_FAVOR, FAVOR_CAP),
    "Does the aftermath's limit of one favor a nation also bind a battle of two ships?",
    {"multi-ship-only": "No: a duel pays as Favors 2.0 says.", "every-battle": "Yes, once Epic Battles is in play."},
    "The aftermath stands inside the rules for more than two ships, and nothing withdraws the rule of Favors 2.0.",
)


class Phase(Named):
    FAVORS = "favors"
    PLUNDER = "plunder"
    GLORY = "glory"
    REWARDS = "rewards"


class Aftermath(Facet, of=Battle):
    phase = Choice(Phase, Phase.FAVORS)


class AftermathCredit(AtStation, of=Station):
    has_answered_for = for_each_fighter()
    favors_counted = Flag()
    favors_had = Row(NATIONS, Number())


PLUNDER_OPENS = Event[Caribbean]("the plunder after an epic battle begins")


@ending.HAS_OWN_ENDING.claim
def has_an_aftermath(t: Caribbean) -> bool:
    return Combat(t.battle).crowded


def is_phase(t: Caribbean, phase: Phase) -> bool:
    combat = Combat(t.battle)
    return combat.crowded and not combat.ashore and combat.stage is Stage.OVER and Aftermath(t.battle).phase is phase


def is_defeated(fighter: Fighter) -> bool:
    return has_fallen(fighter) or Fate(fighter).exit is Exit.SURRENDERED


@hostility.RESUMED.listen
def start_again(t: Caribbean) -> None:
    Aftermath(t.battle).phase = Phase.FAVORS
    for captain in t.players:
        AftermathCredit(captain).favors_counted = False


def has_beaten_a_non_pirate(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    killed = Fate(foe).killer is captain and has_fallen(foe) and not has_fallen(captain)
    humbled = Fate(foe).exit is Exit.SURRENDERED and is_fighting(captain) and at_odds(t, captain, foe)
    unanswered = captain.alive and not AftermathCredit(captain).has_answered_for[foe]
    return is_phase(t, Phase.FAVORS) and (killed or humbled) and unanswered and not foe.pirate


@step(
    Rank.AFTERMATH, "{captain} answers for the defeat of {foe}", has_beaten_a_non_pirate, Stage.OVER, under=MANY_SHIPS
)
def answer_for_a_death(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """The same bounties as after a duel. A death is the killer's to answer for, and a surrender every victor's."""
    AftermathCredit(captain).has_answered_for[foe] = True
    ship = foe.as_npc
    if ship is not None:
        answer_for_npc(t, captain, ship, False)
    elif Hostility(captain).has_attacked[foe] and t.under(DEFEAT_BOUNTY):
        give_bounty(t, captain, foe.nation, Cause.DEED, t.number(DEFEAT_BOUNTY))


def has_defeated(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    return is_defeated(foe) and at_odds(t, captain, foe) and (is_fighting(captain) or Fate(foe).killer is captain)


def is_a_prize(t: Caribbean, fighter: Fighter) -> bool:
    """Dead, or surrendered to a side that has won."""
    beaten = any(is_fighting(other) and at_odds(t, fighter, other) for other in t.fighters)
    return has_fallen(fighter) or (Fate(fighter).exit is Exit.SURRENDERED and beaten)


def has_favors_to_count(t: Caribbean, captain: Captain) -> bool:
    standing = captain.in_battle and captain.alive and not is_defeated(captain)
    return is_phase(t, Phase.FAVORS) and standing and not AftermathCredit(captain).favors_counted


@step(Rank.AFTERMATH, "{captain} is owed favors", has_favors_to_count, Stage.OVER, under=MANY_SHIPS)
def count_favors(t: Caribbean, captain: Captain) -> None:
    """For all the enemies defeated so far."""
    AftermathCredit(captain).favors_counted = True
    if not t.playing(FAVORS) and t.under(NEEDS_FAVORS):
        return
    for foe in t.fighters:
        ship = foe.as_npc
        if ship is not None and has_defeated(t, captain, foe):
            NPC_BOUNTIES_READ.announce(t, ship)
    for nation in NATIONS:
        owed = sum(favors_for(t, foe, nation) for foe in t.fighters if has_defeated(t, captain, foe))
        if owed > t.figure(FAVOR_CAP) and t.under(FAVOR_CAP):
            owed = t.number(FAVOR_CAP)
        had = AftermathCredit(captain).favors_had[nation]
        if owed > had:
            AftermathCredit(captain).favors_had[nation] = owed
            gain_favors(t, captain, owed - had, nation)
    convoy = BattleEscort(t.battle)
    if convoy.escorting_captain is captain and convoy.escorted_npc in NAVIES and is_defeated(attacker_of(t)):
        reward(t, captain, t.npcs[convoy.escorted_npc], "on-success")


def favors_for(t: Caribbean, foe: Fighter, nation: Nation) -> int:
    wanted = int(foe.bounties[nation] > 0 and t.under(BOUNTY_FAVORS))
    enemy = t.war.enemy_of(nation)
    at_war = enemy is not Nation.NEUTRAL and foe.nation is enemy
    return wanted + int(at_war and t.under(WAR_FAVOR))


@holding.ONE_A_NATION.claim
def cap_a_duel_too(t: Caribbean) -> bool:
    return t.playing(EPIC) and t.reading(SCOPE) == "every-battle" and t.under(FAVOR_CAP)


def favors_are_done(t: Caribbean) -> bool:
    return is_phase(t, Phase.FAVORS)


@step(Rank.CLOSING, "the plunder begins", favors_are_done, Stage.OVER, under=MANY_SHIPS)
def begin_plunder(t: Caribbean) -> None:
    """After the favors."""
    t.cite(ORDER)
    Aftermath(t.battle).phase = Phase.PLUNDER
    PLUNDER_OPENS.announce(t)


@hostility.QUARRELLING.listen
def quarrel_over_plunder(t: Caribbean, captain: Captain) -> None:
    require_plunder_time(t)


def require_plunder_time(t: Caribbean) -> None:
    if not is_phase(t, Phase.PLUNDER):
        t.refuse(ORDER, "That belongs to the plunder of a crowded battle, after the fighting and before the glory.")


@GAME.check(
    form("the victors are dividing the plunder", plundering=True),
    form("the victors are not dividing the plunder", plundering=False),
)
def is_plunder_time(t: Caribbean, plundering: bool) -> bool:
    """The fighting of a crowded battle has stopped, and its glory is yet to be given."""
    return is_phase(t, Phase.PLUNDER) == plundering
