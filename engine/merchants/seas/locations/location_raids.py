"""Raiding a location: its strength, its bounties and the ground assault."""

from engine.core.hooks import Adjustment, Event, Exemption
from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.captain.bounties import PREYING, Cause, give_bounty
from engine.merchants.base.captain.skills import Skill, roll_skill
from engine.merchants.base.captain.specialists import gain_specialist
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.game import BASE, GAME, LOCATIONS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Raider, RaidStage, Target, is_beaten_off, join_raid, open_raid
from engine.merchants.base.voyage.ships import Track, Vessel, left
from engine.merchants.seas.locations import locations
from engine.merchants.seas.locations.locations import PortLocation, approach, nation_of

STEPS = BASE.clause("locraid-steps", firm=True, module=LOCATIONS_MODULE)
BOUNTY = BASE.clause("locraid-bounty", 1, least=1, success=1, module=LOCATIONS_MODULE)
ASSAULT = BASE.clause("locraid-assault", module=LOCATIONS_MODULE)
FORT_FALLS = BASE.clause("locraid-loot", module=LOCATIONS_MODULE)

DEFENDED = {
    Location.MISSIONARY: locations.MISSIONARY,
    Location.NATIVES: locations.NATIVES,
    Location.PIRATE_HAVEN: locations.PIRATE_HAVEN,
    Location.PRISON: locations.PRISON,
    Location.TOWN: locations.TOWN,
    Location.TRADE_STATION: locations.TRADE_STATION,
    Location.NAVAL_FORT: locations.NAVAL_FORT,
}

EXTRA_STRENGTH = Adjustment[Caribbean, Captain, Location]("the extra cards that {captain} draws to raid the {location}")
# Before the Leadership roll. A listener refuses while something else must be settled first.
ASSAULTING = Event[Caribbean, Captain]("{captain} is about to assault a location")
# The claimant deals out the crew hits, and moves the raid on from `RaidStage.ASSAULTED`.
LOSSES_SHARED = Exemption[Caribbean, Captain, int]("{captain} shares {count} crew hits from an assault")
NO_BOUNTY_FOR_SUCCESS = Exemption[Caribbean, Captain]("{captain} gets no bounty for sacking a location")


@GAME.move("{captain} raids the {location}", under=STEPS)
def raid_location(t: Caribbean, captain: Captain, location: Location) -> None:
    """An action at sea. Bombard on the board, then say what the cards show."""
    approach(t, captain, location)
    if location is Location.REEF:
        t.refuse(locations.REEF, "A reef cannot be raided.")
    if not raids.JOINS_THE_RAID.claimed(t, captain, Target.LOCATION):
        cards = strength(t, location) + EXTRA_STRENGTH.total(t, captain, location)
        open_raid(t, Target.LOCATION, location, nation_of(captain.waters, location), cards)
    open_fire(t, captain)


def strength(t: Caribbean, location: Location) -> int:
    return sum(t.number(DEFENDED[each], "strength") if each is location else 0 for each in tuple(DEFENDED))


def open_fire(t: Caribbean, captain: Captain) -> None:
    """One raider's part in starting a raid on anything ashore."""
    raid = Raid(t.world)
    join_raid(t, captain)
    if raid.raid_location is not Location.PIRATE_HAVEN:
        PREYING.announce(t, captain, raid.raid_nation if t.in_force(BOUNTY) else Nation.NEUTRAL)
    if raid.raid_nation is not Nation.NEUTRAL and t.under(BOUNTY):
        give_bounty(t, captain, raid.raid_nation, Cause.DEED, t.number(BOUNTY))
    if not any(other is not captain and Raider(other).raiding for other in t.players):
        t.remind(f"Turn up {raid.raid_cards} cargo cards and bombard. Then say the escapes and hits that are left.")


@GAME.move("{captain} leads the assault", under=ASSAULT)
def assault(t: Caribbean, captain: Captain) -> None:
    """The ground assault, once the hit icons have been dealt."""
    raids.require_counted(t, captain)
    raid = Raid(t.world)
    if raid.raid_target is Target.MERCHANT or raid.raid_stage is not RaidStage.COUNTED:
        t.withhold(STEPS, "There is nothing to assault.")
    if is_beaten_off(t, captain):
        t.refuse(raids.RESULT, f'The raid has failed. Say "{captain} retreats from the raid".')
    ASSAULTING.announce(t, captain)
    losses = max(0, raid.raid_escapes - roll_skill(t, captain, Skill.LEADERSHIP)) if raid.raid_escapes > 0 else 0
    raid.raid_stage = RaidStage.ASSAULTED
    if not LOSSES_SHARED.claimed(t, captain, losses):
        raid.raid_stage = RaidStage.WON
        lose_crew(t, captain, losses)


def lose_crew(t: Caribbean, captain: Captain, losses: int) -> None:
    crew = left(t, captain, Track.CREW)
    Vessel(captain).damage[Track.CREW] += min(losses, crew)
    if losses > 0 and losses >= crew:
        perish(t, captain)


@raids.SUCCEEDED.listen
def sack(t: Caribbean, captain: Captain) -> None:
    raid = Raid(t.world)
    wronged = raid.raid_target is not Target.MERCHANT and raid.raid_nation is not Nation.NEUTRAL
    if wronged and not NO_BOUNTY_FOR_SUCCESS.claimed(t, captain) and t.under(BOUNTY):
        give_bounty(t, captain, raid.raid_nation, Cause.DEED, t.number(BOUNTY, "success"))
    # A prison frees one specialist a raid, who goes to the last raider to take a share.
    last = sum(Raider(each).raiding for each in t.players) == 1
    if raid.raid_location is Location.PRISON and last and t.under(locations.PRISON):
        gain_specialist(t, captain)
    coast = PortLocation(captain.waters)
    fort = raid.raid_location is Location.NAVAL_FORT and coast.location is Location.NAVAL_FORT
    if fort and t.under(FORT_FALLS):
        coast.location = Location.NONE


@raids.UNHARMED.claim
def meet_no_resistance(t: Caribbean) -> bool:
    return Raid(t.world).raid_location is Location.MISSIONARY and t.under(locations.MISSIONARY)
