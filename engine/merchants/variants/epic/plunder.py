"""What the players take from the defeated, and what it costs them."""

from collections.abc import Iterator

from engine.core.hooks import Event
from engine.core.judging.schedule import offer_before
from engine.core.pieces import Facet, Flag, Number
from engine.core.reading.hand_over import note_payment
from engine.core.table import SWITCHED_OFF
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.bounties import PREYING, Cause, give_bounty
from engine.merchants.base.captain.cards import plunder_cards
from engine.merchants.base.captain.glory import Hand, take_cards
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.combat.battle import prey_on
from engine.merchants.base.combat.hulls import open_naval_hold, swap_ships
from engine.merchants.base.combat.plunder import HIDDEN_FROM_PLAYERS
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Exit, Fate, Stage, at_odds, has_fallen, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_fittings import gold_aboard, set_gold
from engine.merchants.base.pieces import NAVIES, Battle, Captain, Caribbean, Fighter, Npc, Station
from engine.merchants.base.port.mods import remind_of_mods
from engine.merchants.base.port.rumors import Rumors, keep_rumor
from engine.merchants.base.voyage import hold
from engine.merchants.base.voyage.hold import Good, Hold, has_cargo_damage, remind_of_surplus, stow, write_off
from engine.merchants.base.voyage.ships import CapturedShip, Track, Vessel, Weapon, left
from engine.merchants.variants.epic import EPIC, aftermath, hostility
from engine.merchants.variants.epic.aftermath import Aftermath, Phase, is_a_prize, is_phase, require_plunder_time
from engine.merchants.variants.epic.hostility import Hostility, for_each_fighter, is_innocent, resume, set_upon
from engine.merchants.variants.escort.assault import require_fair_game
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_hunting import weigh_attack_on_npc
from engine.merchants.variants.piracy.smugglers_hold import CLAIMED_SHIP
from engine.merchants.variants.piracy.status import BREAK_TREATY, in_treaty, turn_traitor, weigh_attack
from engine.merchants.variants.surrender.spoils import take_the_cards
from engine.merchants.variants.surrender.to_a_player import KEEP_SHIP

SPLIT = EPIC.clause("split-plunder")
SURRENDERED = EPIC.clause("surrendered-plundered")
BOUNTY = EPIC.clause("plunder-bounty", 1, least=1)
NEUTRAL = EPIC.clause("plunder-neutral", fixed="A neutral captain has no nation that could give a bounty.")
ALREADY_WANTED = EPIC.clause("plunder-already-wanted")
NAVY_PUNISHES = EPIC.clause("navy-punishes-plunder")
QUARREL = EPIC.clause("plunder-quarrel")
BOTH_TRAITORS = EPIC.clause("both-traitors")
SHIPLESS_REWARDS = EPIC.clause("shipless-rewards")
CLAIM_EMPTY = EPIC.clause("claim-empty-ship")
CLAIM_IS_PLUNDER = EPIC.clause("claim-is-plunder")
CLAIMANT_SHARE = EPIC.clause("claimant-share")
STAY_SHIPLESS = EPIC.clause("stay-shipless")

TAKING_BOOTY = Event[Caribbean, Captain]("{captain} is about to take gold or cargo after a battle")


class PlunderPhase(Facet, of=Battle):
    plunder_begun = Flag()


class Plunderer(AtStation, of=Station):
    has_plundered = for_each_fighter()
    claimed_a_ship = Flag()
    was_shipless = Flag()
    # The cards that were in the smuggler's hold of the ship that he claimed.
    contraband_to_keep = Number()


@aftermath.PLUNDER_OPENS.listen
def open_the_holds(t: Caribbean) -> None:
    for fighter in t.fighters:
        if has_fallen(fighter) and any(is_fighting(captain) for captain in t.players):
            open_naval_hold(t, fighter)


def require_prey(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    require_plunder_time(t)
    if not is_fighting(captain) or not aftermath.is_defeated(foe):
        t.refuse(ROUND, f"{captain} has to be among the victors, and {foe} among the defeated.")
    if not has_fallen(foe) and not (at_odds(t, captain, foe) and t.under(SURRENDERED)):
        t.withhold(SURRENDERED, f"{foe} has surrendered, but not to the side of {captain}.")
    PlunderPhase(t.battle).plunder_begun = True


def require_a_hold(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    require_prey(t, captain, foe)
    if Fate(captain).ship_sunk:
        t.refuse(STAY_SHIPLESS, f"{captain} has no ship.")
    if Plunderer(captain).was_shipless:
        t.rely_on(CLAIMANT_SHARE)


def answer_for_plunder(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    if not is_innocent(foe):
        return
    if not Plunderer(captain).has_plundered[foe]:
        Plunderer(captain).has_plundered[foe] = True
        if foe.nation is Nation.NEUTRAL:
            t.cite(NEUTRAL)
        elif not (Hostility(captain).has_attacked[foe] and t.under(ALREADY_WANTED)) and t.under(BOUNTY):
            PREYING.announce(t, captain, foe.nation)
            give_bounty(t, captain, foe.nation, Cause.DEED, t.number(BOUNTY))
    for npc in NAVIES:
        if is_fighting(t.npcs[npc]) and t.under(NAVY_PUNISHES):
            set_upon(t, t.npcs[npc], captain)
            resume(t)


@GAME.move("{captain} plunders {count} gold from {foe}", under=SPLIT)
def take_gold(t: Caribbean, captain: Captain, count: int, foe: Fighter) -> None:
    """After a crowded battle, as the victors have agreed."""
    require_a_hold(t, captain, foe)
    TAKING_BOOTY.announce(t, captain)
    if count > salvageable_gold(t, foe):
        t.refuse(ROUND, f"{foe} has {salvageable_gold(t, foe)} gold to take.")
    set_gold(foe, gold_aboard(foe) - count)
    note_payment(t, foe, captain, count)
    earn(t, captain, count, Income.PLUNDER)
    answer_for_plunder(t, captain, foe)


def salvageable_gold(t: Caribbean, foe: Fighter) -> int:
    """The treasure galleon's is still counted when it has sunk, but only for the bounty."""
    return 0 if foe is t.npcs[Npc.TREASURE_GALLEON] and Fate(foe).exit is Exit.SUNK else gold_aboard(foe)


def has_lost_its_ship(foe: Fighter) -> bool:
    """To a claim, which leaves it with the card, the damage and the mods of the claimant's old one."""
    return Fate(foe).ship_sunk and CapturedShip(foe.station).taken_from is not None


def count_losses(t: Caribbean, foe: Fighter) -> None:
    if has_cargo_damage(foe) and not has_lost_its_ship(foe):
        write_off(t, foe)


def cargo_in_sight(t: Caribbean, foe: Fighter, good: Good) -> int:
    rival = None if has_lost_its_ship(foe) else foe.as_captain
    hidden = HIDDEN_FROM_PLAYERS.total(t, rival) if rival is not None and good is Good.CONTRABAND else 0
    return Hold(foe).cargo[good] - hidden


@GAME.move("{captain} plunders {count} {cargo} from {foe}", under=SPLIT)
def take_cargo(t: Caribbean, captain: Captain, count: int, good: Good, foe: Fighter) -> None:
    """After a crowded battle. Discard first to make room."""
    require_a_hold(t, captain, foe)
    TAKING_BOOTY.announce(t, captain)
    count_losses(t, foe)
    if count > cargo_in_sight(t, foe, good):
        t.refuse(ROUND, f"{foe} has {cargo_in_sight(t, foe, good)} {good} to be seen.")
    Hold(foe).cargo[good] -= count
    stow(t, captain, good, count)
    answer_for_plunder(t, captain, foe)


@GAME.move("{captain} plunders {weapon} from {foe}", under=SPLIT)
def take_weapon(t: Caribbean, captain: Captain, weapon: Weapon, foe: Fighter) -> None:
    """After a crowded battle."""
    require_a_hold(t, captain, foe)
    if not Vessel(foe).weapons[weapon] or Vessel(captain).weapons[weapon]:
        t.refuse(ROUND, f"{foe} has no {weapon}, or {captain} has some already.")
    Vessel(foe).weapons[weapon] = False
    Vessel(captain).weapons[weapon] = True
    answer_for_plunder(t, captain, foe)


@GAME.move("{captain} plunders the cards of {rival}", under=SPLIT)
def take_their_cards(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """The glory cards and the rumor and, for a victor who has a ship, the specialists."""
    require_prey(t, captain, rival)
    if Fate(rival).exit in (Exit.SUNK, Exit.LOST):
        t.refuse(ROUND, f"The cards of {rival} went down with the ship.")
    if Fate(captain).ship_sunk and t.under(STAY_SHIPLESS):
        take_cards(t, captain, Hand(rival).glory_cards)
        Hand(rival).glory_cards = 0
        if Rumors(rival).has_rumor:
            keep_rumor(t, captain)
            Rumors(rival).has_rumor = False
    elif has_fallen(rival):
        plunder_cards(t, captain, rival)
    else:
        take_the_cards(t, rival, captain)
    answer_for_plunder(t, captain, rival)


@GAME.move("{captain} claims the ship of {foe}", under=SPLIT)
def claim_a_ship(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """After a crowded battle. The captain's own things move over, and what was aboard is still to be divided."""
    require_prey(t, captain, foe)
    shipless = Fate(captain).ship_sunk
    if not has_fallen(foe):
        t.refuse(KEEP_SHIP, f"{foe} has surrendered, and keeps it.")
    if Fate(foe).ship_sunk or Plunderer(captain).claimed_a_ship:
        t.refuse(ROUND, f"That ship has sunk or been taken, or {captain} has claimed another.")
    if shipless and not (t.under(CLAIM_EMPTY) and t.under(SHIPLESS_REWARDS)):
        t.withhold(CLAIM_EMPTY, SWITCHED_OFF)
    remind_of_mods(t, captain, "")
    count_losses(t, foe)
    count_losses(t, captain)
    hidden = Hold(foe).cargo[Good.CONTRABAND] - cargo_in_sight(t, foe, Good.CONTRABAND)
    if hidden > 0 and t.under(CLAIMED_SHIP):
        Hold(foe).cargo[Good.CONTRABAND] -= hidden
        Hold(captain).cargo[Good.CONTRABAND] += hidden
        Plunderer(captain).contraband_to_keep = hidden
    swap_ships(t, captain, foe, with_contents=False)
    remind_of_surplus(t, captain)
    # The old ship is discarded.
    Fate(foe).ship_sunk = True
    Plunderer(captain).claimed_a_ship = True
    Plunderer(captain).was_shipless = shipless
    if not shipless or t.under(CLAIM_IS_PLUNDER):
        if not at_odds(t, captain, foe):
            betray_a_pirate(t, captain, foe)
        answer_for_plunder(t, captain, foe)


@hold.DISCARDED.listen
def keep_what_was_hidden(t: Caribbean, captain: Captain, good: Good) -> None:
    kept = Plunderer(captain).contraband_to_keep
    # A ship whose hold is shot away could otherwise never sail.
    if good is Good.CONTRABAND and kept > 0 and Hold(captain).cargo[good] < min(kept, left(t, captain, Track.CARGO)):
        t.refuse(CLAIMED_SHIP, f"{captain} must keep the contraband that came with the ship.")


def betray_a_pirate(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    rival, ship = foe.as_captain, foe.as_npc
    if rival is not None:
        weigh_attack(t, captain, rival)
    if ship is not None:
        weigh_attack_on_npc(t, captain, ship)


@hostility.QUARRELLING.listen
def allow_a_quarrel(t: Caribbean, captain: Captain) -> None:
    t.rely_on(QUARREL)


@GAME.move("{captain} and {rival} both refuse an even split", under=BOTH_TRAITORS)
def fall_out(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """Each counts as attacking the other."""
    require_plunder_time(t)
    if captain is rival or not is_fighting(captain) or not is_fighting(rival):
        t.refuse(ROUND, "It takes two of the victors.")
    require_fair_game(t, captain, rival)
    treason = t.playing(PIRACY) and in_treaty(t, captain) and in_treaty(t, rival) and t.under(BREAK_TREATY)
    sides = ((captain, rival, not rival.pirate), (rival, captain, not captain.pirate))
    for one, other, _ in sides:
        set_upon(t, one, other)
    for one, other, honest in sides:
        if treason:
            turn_traitor(t, one)
        elif honest:
            prey_on(t, one, other)
    resume(t)


def plunder_is_done(t: Caribbean) -> bool:
    return is_phase(t, Phase.PLUNDER)


@step(Rank.CLOSING, "the plunder is done", plunder_is_done, Stage.OVER, under=hostility.MANY_SHIPS)
def end_plunder(t: Caribbean) -> None:
    """Glory comes next."""
    Aftermath(t.battle).phase = Phase.GLORY


@offer_before(end_plunder)
def offer_plunder(t: Caribbean) -> Iterator[str]:
    victor = next(filter(is_fighting, t.players), None)
    for foe in (each for each in t.fighters if victor and is_a_prize(t, each)):
        left_behind = (Hold(foe).load, *(Vessel(foe).weapons[each] for each in Weapon))
        if salvageable_gold(t, foe) > 0:
            yield f"{victor} plunders {salvageable_gold(t, foe)} gold from {foe}"
        elif any(left_behind) or Fate(foe).exit in (Exit.CUT_DOWN, Exit.SURRENDERED):
            yield f"{victor} plunders … from {foe}"
        if has_fallen(foe) and not Fate(foe).ship_sunk:
            yield f"{victor} claims the ship of {foe}"
