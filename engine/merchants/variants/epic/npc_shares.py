"""What the NPCs among the victors take: their own ships, a pirate's share, and the terms of a surrender."""

from collections.abc import Iterator

from engine.core.judging.schedule import offer_before
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.combat import contest
from engine.merchants.base.combat.hulls import first_owner, is_unsearched, swap_ships
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Stage, at_odds, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_fittings import cargo_space, gold_aboard, set_gold
from engine.merchants.base.pieces import NAVIES, NPC_PIRATES, Battle, Captain, Caribbean, Fighter, Npc, NpcShip, Station
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.variants.epic import EPIC, aftermath, plunder
from engine.merchants.variants.epic.aftermath import Phase, is_a_prize, is_phase, require_plunder_time
from engine.merchants.variants.epic.hostility import Hostility, resume, set_upon
from engine.merchants.variants.epic.plunder import SURRENDERED, PlunderPhase, cargo_in_sight, salvageable_gold
from engine.merchants.variants.escort.assault import incur_penalty
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import turn_traitor
from engine.merchants.variants.surrender.npc_terms import impose_terms

RECLAIMS = EPIC.clause("npc-reclaims-ship")
REFUSE_TO_RETURN = EPIC.clause("refuse-to-return")
NAVY_TAKES_NOTHING = EPIC.clause("navy-never-plunders")
SHARE = EPIC.clause("pirate-share")
HOLD_LIMIT = EPIC.clause("pirate-hold-limit")
TREASON = EPIC.clause("refusal-is-treason")
FIGHT_REFUSERS = EPIC.clause("pirates-fight-refusers")

# The prover divides only by a constant.
_HEADCOUNTS = range(1, 18)


class PlunderTotals(Facet, of=Battle):
    """What there was to share when the first NPC pirate came for some."""

    pot_counted = Flag()
    pot_gold = Number()
    pot_cards = Number()


class NpcShare(AtStation, of=Station):
    ship_withheld = Flag()
    share_settled = Flag()
    refused_a_share = Flag()
    terms_met = Flag()


def holds_its_ship(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    holding = foe.as_npc is not None and first_owner(captain) is foe and not Fate(captain).ship_sunk
    both_there = is_fighting(captain) and is_fighting(foe) and first_owner(foe) is not foe
    return is_phase(t, Phase.PLUNDER) and holding and both_there and not NpcShare(foe).ship_withheld


@step(Rank.AFTERMATH, "{captain} hands the ship back to {foe}", holds_its_ship, Stage.OVER, under=RECLAIMS, told=True)
def hand_back(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """With all aboard it. The captain gets whatever the NPC was sailing."""
    swap_ships(t, captain, foe)


@offer_before(hand_back)
def offer_to_keep_it(t: Caribbean, captain: Captain, foe: Fighter) -> Iterator[str]:
    if t.in_force(REFUSE_TO_RETURN):
        yield f"{captain} keeps the ship of {foe}"


@GAME.move("{captain} keeps the ship of {npc}", under=REFUSE_TO_RETURN)
def keep_the_ship(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """When the NPC asks for it back. It counts as an attack, and the NPC fights if it then hunts the captain."""
    ship = t.npcs[npc]
    if not holds_its_ship(t, captain, ship):
        t.refuse(ROUND, f"{captain} is not being asked to hand back the ship of {ship}.")
    NpcShare(ship).ship_withheld = True
    Hostility(ship).sworn_to = None
    incur_penalty(t, captain, ship)
    resume(t)


def sharers(t: Caribbean) -> int:
    return sum(each.as_captain is not None or is_greedy(t, each) for each in t.fighters if is_fighting(each))


def is_greedy(t: Caribbean, fighter: Fighter) -> bool:
    ship = fighter.as_npc
    return ship is not None and (ship.pirate or (ship.naval and t.is_off(NAVY_TAKES_NOTHING)))


@aftermath.PLUNDER_OPENS.listen
def stand_aside(t: Caribbean) -> None:
    if any(is_fighting(t.npcs[npc]) for npc in NAVIES):
        t.cite(NAVY_TAKES_NOTHING)


def count_all_losses(t: Caribbean) -> None:
    for foe in t.fighters:
        if is_a_prize(t, foe):
            plunder.count_losses(t, foe)


def cards_to_share(t: Caribbean, with_slaves: bool) -> int:
    return sum(
        sum(cargo_in_sight(t, foe, good) for good in Good) + (Hold(foe).slaves if with_slaves else 0)
        for foe in t.fighters
        if is_a_prize(t, foe)
    )


def even_share(t: Caribbean, whole: int) -> int:
    among = sharers(t)
    return sum(whole // n for n in _HEADCOUNTS if n == among)


def cargo_share(t: Caribbean, ship: NpcShip, cards: int) -> int:
    share, room = even_share(t, cards), max(0, cargo_space(t, ship) - Hold(ship).load)
    return room if share > room and t.under(HOLD_LIMIT) else share


def wants_its_share(t: Caribbean, fighter: Fighter) -> bool:
    victor = is_greedy(t, fighter) and is_fighting(fighter)
    waiting = victor and is_phase(t, Phase.PLUNDER) and not NpcShare(fighter).share_settled
    return waiting and any(is_fighting(each) for each in t.players) and any(is_a_prize(t, each) for each in t.fighters)


@step(Rank.AFTERMATH, "{fighter} takes its share", wants_its_share, Stage.OVER, under=SHARE, told=True)
def take_share(t: Caribbean, fighter: Fighter) -> None:
    """From the defeated in turn, and the cards in the order of their names."""
    pot, ship = PlunderTotals(t.battle), fighter.as_npc
    assert ship is not None
    for foe in t.fighters:
        if is_a_prize(t, foe) and is_unsearched(foe):
            t.refuse(ROUND, f'First say what its cards are worth, as in "9 gold is found aboard {foe}".')
    if not pot.pot_counted:
        count_all_losses(t)
        pot.pot_counted = True
        pot.pot_gold = sum(salvageable_gold(t, foe) for foe in t.fighters if is_a_prize(t, foe))
        pot.pot_cards = cards_to_share(t, True)
    gold, cards = even_share(t, pot.pot_gold), cargo_share(t, ship, pot.pot_cards)
    for foe in t.fighters:
        if is_a_prize(t, foe):
            taken = min(gold, salvageable_gold(t, foe))
            set_gold(foe, gold_aboard(foe) - taken)
            gold -= taken
            cards = carry_off(t, foe, cards)
    NpcShare(fighter).share_settled = PlunderPhase(t.battle).plunder_begun = True


def carry_off(t: Caribbean, foe: Fighter, cards: int) -> int:
    """Gives the cards that are still owed. What an NPC takes leaves the game."""
    for good in Good:
        taken = min(cards, cargo_in_sight(t, foe, good))
        Hold(foe).cargo[good] -= taken
        cards -= taken
    taken = min(cards, Hold(foe).slaves)
    Hold(foe).slaves -= taken
    return cards - taken


@offer_before(take_share)
def offer_to_refuse(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    if fighter.pirate:
        yield f"{next(filter(is_fighting, t.players))} refuses {fighter} its share"


@GAME.move("{captain} refuses {npc_pirate} its share", under=SHARE)
def refuse_share(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """Each player who refuses says so, before the battle's next round."""
    ship = t.npcs[npc]
    seconding = any(NpcShare(other).refused_a_share for other in t.players) and Combat(t.battle).stage is Stage.ORDERS
    if not seconding:
        require_plunder_time(t)
    if not is_fighting(captain) or NpcShare(captain).refused_a_share or not (seconding or wants_its_share(t, ship)):
        t.refuse(ROUND, f"{captain} is not being asked for a share by {ship}.")
    NpcShare(captain).refused_a_share = True
    if t.playing(PIRACY) and t.under(TREASON):
        turn_traitor(t, captain)
    NpcShare(ship).share_settled = not t.under(FIGHT_REFUSERS)
    for each in NPC_PIRATES:
        if is_fighting(t.npcs[each]) and t.under(FIGHT_REFUSERS):
            set_upon(t, t.npcs[each], captain)
            resume(t)


@contest.ROLLED.listen
def close_the_refusals(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded:
        for captain in t.players:
            NpcShare(captain).refused_a_share = False


@plunder.TAKING_BOOTY.listen
def pirates_first(t: Caribbean, captain: Captain) -> None:
    for npc in NPC_PIRATES:
        if wants_its_share(t, t.npcs[npc]):
            t.refuse(SHARE, f'The share of {npc} comes first. Say "play on", or "{captain} refuses {npc} its share".')


def is_at_its_mercy(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    if not is_phase(t, Phase.PLUNDER) or Fate(captain).exit is not Exit.SURRENDERED or NpcShare(captain).terms_met:
        return False
    players_won = any(is_fighting(other) and at_odds(t, captain, other) for other in t.players)
    return foe.as_npc is not None and is_fighting(foe) and at_odds(t, captain, foe) and not players_won


@step(Rank.AFTERMATH, "{captain} meets the terms of {foe}", is_at_its_mercy, Stage.OVER, under=SURRENDERED, told=True)
def meet_terms(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """As after surrendering to it in a duel."""
    ship = foe.as_npc
    assert ship is not None
    NpcShare(captain).terms_met = True
    impose_terms(t, captain, ship)
