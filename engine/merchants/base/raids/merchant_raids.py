"""Merchants: their tokens, finding one, and the start of a raid on it."""

from engine.core.hooks import Event, Gap
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Location, Nation, Zone
from engine.merchants.base.board.zone_texts import nation_in_text
from engine.merchants.base.captain.bounties import PREYING, Cause, give_bounty
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.captain.skills import EXTRA_DICE, Skill, passes, rating, roll_skill
from engine.merchants.base.combat.battle import AT_SEA, ATTACK_BOUNTY
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, RaidStage, Target, join_raid, open_raid, require_raider
from engine.merchants.base.rounds.actions import ROUND_BEGINS, TURN_ENDS, Action, Clock, spend_action
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER, put_out
from engine.merchants.base.voyage.ships import Vessel, Weapon

FIND = BASE.clause("raid-find")
ONE_TRY = BASE.clause("raid-find-once")
REFILL = BASE.clause("raid-refill", 8, least=1)
DRAW = BASE.clause("raid-draw", 3, fixed=True)
WEAPONS = BASE.clause("raid-weapons")
HAVANA = BASE.clause("text-havana-raid", 1)
CARTAGENA = BASE.clause("text-cartagena-raid")
SAN_JUAN = BASE.clause("text-san-juan", 3)

SEEKING = Event[Caribbean, Captain]("{captain} is about to scout for a merchant")


class MerchantToken(Facet, of=Port):
    has_merchant = Flag(True)


class RaidBlanks(Facet, of=World):
    raid_blanks = Number()


MERCHANT_NOT_FOUND = Gap[Captain]()


class MerchantTaken(Facet, of=Port):
    merchant_taken_in = Number()


class MerchantFind(Facet, of=Captain):
    found_merchant = Flag()
    missed_merchant = Row(tuple(Zone), Flag())


@GAME.move("{captain} scouts for a merchant", under=FIND)
def scout_for_merchant(t: Caribbean, captain: Captain) -> None:
    """A Scouting roll. To let a merchant go once it is found, just play on."""
    seek(t, captain)
    if MerchantFind(captain).missed_merchant[captain.zone]:
        t.refuse(ONE_TRY, f"{captain} has missed this merchant already this turn.")
    if passes(t, captain, Skill.SCOUTING):
        flip_token(t, captain)
        MerchantFind(captain).found_merchant = True
    else:
        MerchantFind(captain).missed_merchant[captain.zone] = Clock(t.world).running


def seek(t: Caribbean, captain: Captain) -> None:
    require_free(t, captain)
    if captain.in_port:
        t.refuse(AT_SEA, f"{captain} is in port.", remedy=lambda up: put_out(up, captain))
    # Scouts who share a turn all roll before one of them raids.
    in_sight = any(MerchantFind(other).found_merchant and other.zone is captain.zone for other in t.players)
    if not MerchantToken(captain.waters).has_merchant and not (Clock(t.world).shared_turn and in_sight):
        t.refuse(FIND, f"There is no merchant off {captain.zone}.", remedy=lambda up: deal_again(up, captain))
    SEEKING.announce(t, captain)
    spend_action(t, captain, 1, Action.SCOUT)
    PORT_ACTION_OVER.announce(t, captain)


def deal_again(up: CatchUp[Caribbean], captain: Captain) -> None:
    """Merchants that were found and let go fill the track too, and seldom get entered."""
    POSITION.make_sure_of(captain)
    if 0 < MerchantTaken(captain.waters).merchant_taken_in < Clock(up.table.world).round:
        up.assume(has_merchant, zone=captain.zone, there=True)


def flip_token(t: Caribbean, captain: Captain) -> None:
    if Clock(t.world).running:
        MerchantToken(captain.waters).has_merchant = False
        MerchantTaken(captain.waters).merchant_taken_in = Clock(t.world).round
    t.remind(f"Flip the merchant onto the track. {captain} picks the token's nation or the sea-zone's.")


@GAME.move("{captain} raids a/an {nation} merchant", under=DRAW)
def raid_merchant(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """Name the nation on the token or that of the sea-zone. Spend the skulls, then say what the cards show."""
    require_free(t, captain)
    if not MerchantFind(captain).found_merchant:
        if not (is_named(t, captain, Zone.CARTAGENA, nation) and t.under(CARTAGENA)):
            t.refuse(FIND, f"{captain} has not found a merchant.", remedy=MERCHANT_NOT_FOUND(captain))
        seek(t, captain)
        flip_token(t, captain)
    MerchantFind(captain).found_merchant = False
    raid = Raid(t.world)
    open_raid(t, Target.MERCHANT, Location.NONE, nation, t.number(DRAW))
    t.remind(f"Turn up {raid.raid_cards} cargo cards. Each skull may add, drop or swap one.")
    if is_named(t, captain, Zone.HAVANA, nation) and t.under(HAVANA):
        raid.raid_cards += t.number(HAVANA)
        t.remind(f"Turn up {t.number(HAVANA)} more for Havana, to stay only if it shows a hit.")
    join_raid(t, captain)
    PREYING.announce(t, captain, nation if t.in_force(ATTACK_BOUNTY) else Nation.NEUTRAL)
    if t.under(ATTACK_BOUNTY):
        give_bounty(t, captain, nation, Cause.DEED, t.number(ATTACK_BOUNTY))
    raid.raid_skulls = roll_skill(t, captain, Skill.SEAMANSHIP)
    dice = rating(captain, Skill.SEAMANSHIP) + EXTRA_DICE.total(t, captain, Skill.SEAMANSHIP)
    RaidBlanks(t.world).raid_blanks = dice - raid.raid_skulls


def is_named(t: Caribbean, captain: Captain, zone: Zone, nation: Nation) -> bool:
    """Whether that zone's text speaks of this merchant."""
    return captain.zone is zone and nation is nation_in_text(t, zone)


@GAME.move("{captain} spends {weapon} on the raid", under=WEAPONS)
def spend_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """Turns one die of a merchant raid into a skull."""
    require_raider(t, captain)
    raid = Raid(t.world)
    if raid.raid_target is not Target.MERCHANT or raid.raid_stage is not RaidStage.DRAWN:
        t.withhold(WEAPONS, "That is done in a merchant raid, before the cards are counted.")
    if not Vessel(captain).weapons[weapon]:
        t.withhold(WEAPONS, f"{captain} has no {weapon}.")
    if RaidBlanks(t.world).raid_blanks <= 0:
        t.withhold(WEAPONS, "Every die shows a skull already.")
    Vessel(captain).weapons[weapon] = False
    RaidBlanks(t.world).raid_blanks -= 1
    raid.raid_skulls += 1


@raids.EXTRA_PLUNDER.adjust
def rich_waters(t: Caribbean, captain: Captain) -> int:
    raid = Raid(t.world)
    rich = raid.raid_target is Target.MERCHANT and is_named(t, captain, Zone.SAN_JUAN, raid.raid_nation)
    return t.number(SAN_JUAN) if rich and t.under(SAN_JUAN) else 0


@PORT_ACTION_OVER.listen
def let_go(t: Caribbean, captain: Captain) -> None:
    MerchantFind(captain).found_merchant = False


@TURN_ENDS.listen
def forget_misses(t: Caribbean, captain: Captain) -> None:
    for zone in Zone:
        MerchantFind(captain).missed_merchant[zone] = False


@ROUND_BEGINS.listen
def refill(t: Caribbean) -> None:
    if sum(not MerchantToken(t.ports[zone]).has_merchant for zone in Zone) >= t.figure(REFILL) and t.under(REFILL):
        t.remind("Deal the merchants on the track face down to the sea-zones that have none.")
        for zone in Zone:
            MerchantToken(t.ports[zone]).has_merchant = True


@GAME.fact(
    form("there is a merchant off {zone}", there=True),
    form("there is no merchant off {zone}", there=False),
    about=MerchantToken.has_merchant,
)
def has_merchant(t: Caribbean, zone: Zone, there: bool) -> None:
    """The face-down token in a sea-zone. Each zone starts with one."""
    MerchantToken(t.ports[zone]).has_merchant = there


GAME.plain_fact(
    form("{captain} has a merchant in sight", found=True),
    form("{captain} has no merchant in sight", found=False),
    about=MerchantFind.found_merchant,
    help="A Scouting roll for a merchant has just succeeded.",
)


@GAME.fact("the raid has {amount} skull(s) to spend", about=Raid.raid_skulls)
def has_skulls(t: Caribbean, count: int) -> None:
    """The successes of a merchant raid's Seamanship roll."""
    Raid(t.world).raid_skulls = count
