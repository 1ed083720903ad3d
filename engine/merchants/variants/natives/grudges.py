"""The cubes and flags that a raid leaves on natives, and whom they shut out."""

from engine.core.pieces import Facet, Flag, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Location, Nation, Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid
from engine.merchants.seas.locations import locations
from engine.merchants.variants.natives import NATIVES

FAILED_RAID = NATIVES.clause("failed-raid")
RETREAT = NATIVES.clause("retreat")
FLAG = NATIVES.clause("flag")
NEUTRAL_NO_FLAG = NATIVES.clause("neutral-no-flag", fixed="A neutral captain has no flag to leave.")
RAIDER_BARRED = NATIVES.clause("raider-barred")
NATION_BARRED = NATIVES.clause("nation-barred")
THAT_LOCATION_ONLY = NATIVES.clause("that-location-only")
DEATH_REMOVES_CUBE = NATIVES.clause("death-removes-cube")
NEW_CAPTAIN = NATIVES.clause("new-captain")


class NativeCubes(Facet, of=Captain):
    native_cubes = Row(tuple(Zone), Flag(kept=True))


class NativeFlags(Facet, of=Port):
    native_flags = Row(NATIONS, Flag())


@raids.FAILED.listen
def remember_failure(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_location is Location.NATIVES and t.under(FAILED_RAID):
        mark(t, captain)


@raids.RETREATED.listen
def remember_retreat(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_location is Location.NATIVES and t.under(RETREAT):
        mark(t, captain)


def mark(t: Caribbean, captain: Captain) -> None:
    NativeCubes(captain).native_cubes[captain.zone] = True
    if captain.nation is Nation.NEUTRAL:
        t.cite(NEUTRAL_NO_FLAG)
    elif t.under(FLAG):
        NativeFlags(captain.waters).native_flags[captain.nation] = True


def has_cubes(captain: Captain) -> bool:
    return any(NativeCubes(captain).native_cubes[zone] for zone in Zone)


@locations.VISITING.listen
def turn_away(t: Caribbean, captain: Captain, location: Location) -> None:
    if not t.playing(NATIVES) or location is not Location.NATIVES:
        return
    flags = NativeFlags(captain.waters).native_flags
    if NativeCubes(captain).native_cubes[captain.zone]:
        t.refuse(RAIDER_BARRED, f"These natives remember the raid by {captain}.")
    elif any(flags[nation] and captain.nation is nation for nation in NATIONS):
        t.refuse(NATION_BARRED, f"These natives receive no {captain.nation} captain.")
    elif any(flags[nation] for nation in NATIONS):
        t.cite(NEW_CAPTAIN)
    elif has_cubes(captain) and not t.under(THAT_LOCATION_ONLY):
        t.refuse(RAIDER_BARRED, f"These natives have heard of the raid by {captain}.")


# This runs after the base game has failed the dying captain's raid, so only the flag stays.
@captains.DYING.listen
def retrieve_cubes(t: Caribbean, captain: Captain) -> None:
    may_have_some = not captain.knows(NativeCubes.native_cubes) or has_cubes(captain)
    if may_have_some and t.in_force(NEW_CAPTAIN) and t.under(DEATH_REMOVES_CUBE):
        for zone in Zone:
            NativeCubes(captain).native_cubes[zone] = False


GAME.plain_fact(
    form("{captain} has a cube on the natives off {zone}", placed=True),
    form("{captain} has no cube on the natives off {zone}", placed=False),
    about=NativeCubes.native_cubes,
    help="The mark of a raid that failed or was given up.",
)
GAME.plain_fact(
    form("the natives off {port} are hostile to {country}", hostile=True),
    form("the natives off {port} are not hostile to {country}", hostile=False),
    about=NativeFlags.native_flags,
    help="A nation's flag on the location.",
)
