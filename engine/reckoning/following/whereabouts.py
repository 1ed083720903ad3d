"""The remedies for voyages that a referee never entered."""

from engine.core.cells import Unsettled
from engine.core.sentences import VENUE
from engine.reckoning import gaps
from engine.reckoning.attacks import attack_building, building_of
from engine.reckoning.control import permanent_cubes
from engine.reckoning.facts import is_at
from engine.reckoning.following.catching_up import Up
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.goods import load, unload
from engine.reckoning.islands import build, produce, sail
from engine.reckoning.pieces import Captain, Place
from engine.reckoning.raids import declare_raid, raid_port


def make_for(up: Up, captain: Captain, place: Place) -> None:
    """Only once, since a garrison may sink the ship as it comes."""
    if up.first_time((sail, captain, place)):
        up.play(sail, captain=captain, place=place)


def _likely_places(up: Up, captain: Captain) -> list[Place]:
    """Where the line's move would make sense."""
    t, said = up.table, up.line.said
    moves = {said.sentence.function, *said.sentence.stands_for}

    hers = [island for island in t.islands.values() if leader_on(t, island) is captain]
    others = [island for island in t.islands.values() if island not in hers]
    if load in moves:
        stocked = [island.place for island in hers if island.stock[said.arguments["good"]]]
        return stocked[:1] or [Place.HARBOR]
    if unload in moves:
        return [Place.HARBOR]
    if moves & {build, produce}:
        return [island.place for island in hers]
    if attack_building in moves:
        building = said.arguments.get("building") or building_of(said.arguments["target"])
        return [island.place for island in others if island.has[building]]
    if moves & {declare_raid, raid_port}:
        return [island.place for island in others if permanent_cubes(t, island)]
    return []


def look_elsewhere(up: Up, captain: Captain) -> bool:
    """Whether the ship has sailed to the one place that fits a line which names none."""
    t, arguments = up.table, up.line.said.arguments
    if VENUE in arguments or arguments.get("place") or captain in (t.battle.attacker, t.raid.raider):
        return False
    places = _likely_places(up, captain)
    if len(places) != 1 or places[0] is captain.place or not up.first_time((look_elsewhere, captain)):
        return False
    make_for(up, captain, places[0])
    return True


def has_sailed_on(up: Up, captain: Captain) -> bool:
    """The same, but not from where the ship was last said to be, if nothing has been done there."""
    return captain.has_acted and look_elsewhere(up, captain)


@gaps.WRONG_ISLAND.remedy
def sail_on(up: Up, captain: Captain) -> None:
    has_sailed_on(up, captain)


@gaps.NO_ISLAND.remedy
def ask_where(up: Up, captain: Captain) -> None:
    if VENUE not in up.line.said.arguments and not look_elsewhere(up, captain):
        raise Unsettled(captain.cell(Captain.place).name)


@gaps.IN_THE_HARBOR.remedy
def put_to_sea(up: Up, captain: Captain) -> None:
    if VENUE not in up.line.said.arguments:
        make_for(up, captain, Place.OPEN_SEA)


@gaps.APART.remedy
def bring_together(up: Up, captain: Captain, rival: Captain) -> None:
    """The attacker has sailed to the rival, unless the attacker's place was given in this turn."""
    t = up.table
    if rival is captain or rival.sunk:
        return
    placed = VENUE in up.line.said.arguments or (t.turn.player is captain and t.turn.arrived)
    if rival.place is not Place.HARBOR and not placed:
        make_for(up, captain, rival.place)
    elif captain.place is not Place.HARBOR:
        up.assume(is_at, captain=rival, place=captain.place)
    else:
        put_to_sea(up, captain)


@gaps.AWAY.remedy
def have_sailed_earlier(up: Up, captain: Captain, place: Place) -> None:
    up.assume(is_at, captain=captain, place=place)


@gaps.BLOCKADED.remedy
def lift_the_blockade(up: Up, pirate: Captain) -> None:
    """A Pirate who came to do something may have left since. One who only came is there still."""
    if pirate.has_acted:
        up.remind(f"If {pirate} still lies at {pirate.place}, that ship has to be beaten first.")
        up.assume(is_at, captain=pirate, place=Place.OPEN_SEA)
