"""The steps that every raid shares. The cards are turned on the board, and the referee says what they show."""

from engine.core.hooks import Adjustment, Event, Exemption
from engine.core.pieces import Choice, Facet, Flag, Named, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.captain.bounties import DEED_DONE
from engine.merchants.base.captain.captains import DYING
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.captain.readiness import ACTING, require_alive
from engine.merchants.base.combat.battle import perish, require_no_battle
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.game import BASE, GAME, LOCATIONS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Source, World
from engine.merchants.base.voyage.ships import Stat, Track, is_crippled, rated, suffer

CARDS = BASE.clause("cargo-card", fixed="It describes the components.")
RAID_FIRST = BASE.clause("raid-first", firm=True)
FIT = BASE.clause("raid-fit")
RESULT = BASE.clause("raid-result")
LOOT = BASE.clause("raid-loot")
CARGO = BASE.clause("raid-cargo", fixed="It is a reminder of something done on the board.")
GLORY = BASE.clause("glory-raid", 1, plunder=12)
DOUBLING = BASE.clause("locraid-double", 2, module=LOCATIONS_MODULE)


class Target(Named):
    MERCHANT = "a merchant"
    LOCATION = "a location"
    PORT = "a port"


class RaidStage(Named):
    DRAWN = "drawn"
    COUNTED = "counted"
    ASSAULTED = "assaulted"
    WON = "won"


JOINS_THE_RAID = Exemption[Caribbean, Captain, Target]("{captain} joins the raid under way on {target}")
STARTS_THOUGH_CRIPPLED = Exemption[Caribbean, Captain]("{captain} may raid with a destroyed location")
GOES_ON_THOUGH_CRIPPLED = Exemption[Caribbean, Captain]("{captain} raids on with a destroyed location")
NEVER_DOUBLED = Exemption[Caribbean]("the hits of a raid are not doubled")
UNHARMED = Exemption[Caribbean]("a raid deals no hits")
EXTRA_ESCAPES = Adjustment[Caribbean, Captain]("the extra escape icons that may double the hits on {captain}")
EXTRA_PLUNDER = Adjustment[Caribbean, Captain]("the extra gold that {captain} plunders in a raid")
HAS_OWN_RAID_GLORY = Exemption[Caribbean, Captain, int]("another rule gives {captain} glory for a raid of {count} gold")
PLUNDER_IGNORED = Exemption[Caribbean, Captain]("{captain} gets no gold from the raid's cards")
# A listener refuses while something else must be settled first.
RETREATING = Event[Caribbean, Captain]("{captain} is about to give up a raid")
# Each is announced for one raider, while `Raid` still says what was raided.
RAID_BEGUN = Event[Caribbean, Captain]("{captain} begins a raid")
SUCCEEDED = Event[Caribbean, Captain]("{captain} succeeds in a raid")
FAILED = Event[Caribbean, Captain]("{captain} fails in a raid")
RETREATED = Event[Caribbean, Captain]("{captain} retreats from a raid")
REDRAWING = Event[Caribbean, Captain]("{captain} is about to redraw a raid's cards for a favor")


class Raid(Facet, of=World):
    """It means something only while a captain is raiding."""

    raid_target = Choice(Target, Target.MERCHANT)
    raid_location = Choice(Location, Location.NONE)
    raid_nation = Choice(Nation, Nation.NEUTRAL)
    raid_stage = Choice(RaidStage, RaidStage.DRAWN)
    raid_cards = Number()
    raid_skulls = Number()
    raid_escapes = Number()


class Raider(Facet, of=Captain):
    raiding = Flag()


def under_way(t: Caribbean) -> bool:
    return any(Raider(captain).raiding for captain in t.players)


def open_raid(t: Caribbean, target: Target, location: Location, nation: Nation, cards: int) -> None:
    if under_way(t):
        t.withhold(RAID_FIRST, "Another raid is under way.")
    raid = Raid(t.world)
    raid.raid_target = target
    raid.raid_location = location
    raid.raid_nation = nation
    raid.raid_stage = RaidStage.DRAWN
    raid.raid_cards = cards
    raid.raid_skulls = 0
    raid.raid_escapes = 0


def join_raid(t: Caribbean, captain: Captain) -> None:
    if is_crippled(t, captain) and not STARTS_THOUGH_CRIPPLED.claimed(t, captain):
        t.refuse(FIT, f"{captain} has a track at zero.")
    Raider(captain).raiding = True
    RAID_BEGUN.announce(t, captain)


def leave_raid(t: Caribbean, captain: Captain) -> None:
    DEED_DONE.announce(t, captain)
    Raider(captain).raiding = False


def require_raider(t: Caribbean, captain: Captain) -> None:
    require_alive(t, captain)
    if not Raider(captain).raiding:
        t.withhold(RAID_FIRST, f"{captain} is not raiding.")


def require_counted(t: Caribbean, captain: Captain) -> None:
    require_raider(t, captain)
    if Raid(t.world).raid_stage is RaidStage.DRAWN:
        t.refuse(CARDS, 'First count the escape icons, as in "the cards show 2 escapes".')


def require_blades_sheathed(t: Caribbean) -> None:
    """A crew combat in a raid holds up the rest of it."""
    if Combat(t.battle).ashore:
        require_no_battle(t)


def is_beaten_off(t: Caribbean, captain: Captain) -> bool:
    return is_crippled(t, captain) and not GOES_ON_THOUGH_CRIPPLED.claimed(t, captain) and t.under(RESULT)


def is_outrun(t: Caribbean, captain: Captain) -> bool:
    raid = Raid(t.world)
    chased = raid.raid_target is Target.MERCHANT
    return chased and raid.raid_escapes >= rated(t, captain, Stat.MANEUVERABILITY) and t.under(RESULT)


def is_doubled(t: Caribbean, captain: Captain) -> bool:
    raid = Raid(t.world)
    ashore = raid.raid_target is not Target.MERCHANT
    if NEVER_DOUBLED.claimed(t):
        return False
    escapes = raid.raid_escapes + EXTRA_ESCAPES.total(t, captain)
    return ashore and escapes >= rated(t, captain, Stat.MANEUVERABILITY) and t.under(DOUBLING)


@ACTING.listen
def finish_first(t: Caribbean, captain: Captain) -> None:
    if Raider(captain).raiding:
        t.refuse(RAID_FIRST, f"{captain} is in a raid. Say how it ends first.")


def redraw(t: Caribbean, captain: Captain) -> None:
    require_raider(t, captain)
    REDRAWING.announce(t, captain)
    if Raid(t.world).raid_stage is not RaidStage.DRAWN:
        t.refuse(CARDS, "The escape icons have been counted.")
    t.remind("Redraw the cards of the raid.")


@GAME.move("the cards show {amount} escape(s)", under=CARDS)
def count_escapes(t: Caribbean, count: int) -> None:
    """The escape icons that are left once a raid's skulls have been spent."""
    raid = Raid(t.world)
    if not under_way(t):
        t.withhold(RAID_FIRST, "Nobody is raiding.")
    if raid.raid_stage is not RaidStage.DRAWN:
        t.refuse(CARDS, "The escape icons have been counted.")
    if count > raid.raid_cards + raid.raid_skulls:
        t.refuse(CARDS, f"There are at most {raid.raid_cards + raid.raid_skulls} cards, with one icon each.")
    raid.raid_escapes = count
    raid.raid_stage = RaidStage.COUNTED


@GAME.move("the cards deal {captain} {count} hit(s) to {track}", under=CARDS)
def deal_hits(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """The hit icons for one track, as printed. The rules do any doubling."""
    require_counted(t, captain)
    require_blades_sheathed(t)
    raid = Raid(t.world)
    if raid.raid_stage is not RaidStage.COUNTED:
        t.refuse(CARDS, "The hit icons come before the assault.")
    if UNHARMED.claimed(t):
        return
    if is_doubled(t, captain):
        count = count * t.number(DOUBLING)
    if suffer(t, captain, track, count):
        perish(t, captain)


@GAME.move("{captain} loots {amount} gold", under=LOOT)
def loot(t: Caribbean, captain: Captain, count: int) -> None:
    """Ends a successful raid. Give the plunder value on the cards; the rules add any bonus."""
    require_counted(t, captain)
    require_blades_sheathed(t)
    raid = Raid(t.world)
    if raid.raid_target is not Target.MERCHANT:
        if raid.raid_stage is not RaidStage.WON:
            t.withhold(RAID_FIRST, "There is no loot without a ground assault.")
    elif is_outrun(t, captain) or is_beaten_off(t, captain):
        t.refuse(RESULT, f'The raid has failed. Say "{captain} retreats from the raid".')
    plunder = (0 if PLUNDER_IGNORED.claimed(t, captain) else count) + EXTRA_PLUNDER.total(t, captain)
    earn(t, captain, plunder, Income.RAID)
    t.cite(CARGO)
    t.remind(f"{captain} may keep the cards as cargo, as far as there is room.")
    if not HAS_OWN_RAID_GLORY.claimed(t, captain, plunder) and plunder >= t.figure(GLORY, "plunder") and t.under(GLORY):
        award_glory(t, captain, Source.RAID, t.number(GLORY))
    SUCCEEDED.announce(t, captain)
    leave_raid(t, captain)


@GAME.move("{captain} retreats from the raid", under=CARDS)
def retreat(t: Caribbean, captain: Captain) -> None:
    """Ends a raid with nothing, after the hits: by choice before an assault, or because it has failed."""
    require_counted(t, captain)
    require_blades_sheathed(t)
    raid = Raid(t.world)
    if raid.raid_stage is not RaidStage.COUNTED:
        t.withhold(RAID_FIRST, f"It is too late for {captain} to turn back.")
    RETREATING.announce(t, captain)
    if is_outrun(t, captain) or is_beaten_off(t, captain):
        FAILED.announce(t, captain)
    else:
        RETREATED.announce(t, captain)
    leave_raid(t, captain)


@DYING.listen
def fall(t: Caribbean, captain: Captain) -> None:
    if Raider(captain).raiding:
        FAILED.announce(t, captain)


GAME.plain_fact(
    form("{captain} is raiding", raiding=True),
    form("{captain} is not raiding", raiding=False),
    about=Raider.raiding,
    help="Whether the captain is in the middle of a raid.",
)
GAME.plain_fact(
    "the raid draws {amount} card(s)",
    about=Raid.raid_cards,
    aside=True,
    help="The cargo cards that are turned up as a raid begins.",
)
