"""The remedies for what was never entered about an island: its slots, cubes, control and buildings."""

from engine.reckoning import gaps
from engine.reckoning.control import controller, cubes_of, is_guessed
from engine.reckoning.following.catching_up import Up
from engine.reckoning.following.settling import only_rival_on
from engine.reckoning.following.tracks import add_a_cube, fit_the_track, give_control, leader_on
from engine.reckoning.following.whereabouts import has_sailed_on
from engine.reckoning.islands import place_cube
from engine.reckoning.pieces import SLOTS, Building, Captain, Island


@gaps.NO_SLOTS.remedy
def guess_the_length(up: Up, island: Island) -> None:
    """The longest, so that nobody gains control too soon."""
    up.write(lambda: island.cell(Island.guess).put(len(SLOTS)))
    up.remind(f'Say when somebody takes control of {island}, or give its length: "{island} has 4 slots".')


def _suppose_control(up: Up, captain: Captain, island: Island) -> None:
    up.write(lambda: give_control(up.table, captain, island))
    up.note(f"{captain} controls {island}")


def _is_open_to(up: Up, captain: Captain, island: Island) -> bool:
    """No rival is ahead, and the table has not counted the captain's own cubes against a known track."""
    own = cubes_of(island, captain)
    if own and not is_guessed(island):
        return False
    return all(cubes_of(island, each) <= own for each in up.table.players) and not (captain.pirate and island.sacked)


@gaps.NO_CONTROL.remedy
def find_control(up: Up, captain: Captain, island: Island) -> None:
    is_open = _is_open_to(up, captain, island)
    if (is_open and cubes_of(island, captain)) or (not has_sailed_on(up, captain) and is_open):
        _suppose_control(up, captain, island)


@gaps.NO_PORT.remedy
def find_the_port(up: Up, raider: Captain, island: Island) -> None:
    """It is the Port of the rival who leads there."""
    t = up.table
    leader = leader_on(t, island)
    if leader and leader is not raider and (is_guessed(island) or controller(t, island)):
        _suppose_control(up, leader, island)
    else:
        has_sailed_on(up, raider)


@gaps.SHORT_TRACK.remedy
def find_the_cubes(up: Up, island: Island, more: int) -> None:
    t = up.table
    owner = max(t.players, key=lambda each: each.permanent[island.place])
    if is_guessed(island) and owner is not t.turn.player:
        up.write(lambda: [add_a_cube(island, owner) for _ in range(more)])
        up.note(f"{owner} had {more} more on {island}")


@gaps.NO_BUILDING.remedy
def find_the_building(up: Up, island: Island, building: Building) -> None:
    if not has_sailed_on(up, up.line.said.arguments["captain"]):
        up.suppose(island.cell(Island.has, building), True, f"the {building} on {island} had been built")


@gaps.FULL_TRACK.remedy
def find_room(up: Up, captain: Captain, island: Island) -> None:
    said = up.line.said
    if said.sentence.function is not place_cube:
        return
    named = said.arguments.get("rival")
    if is_guessed(island) and (named or island.guess < len(SLOTS)):
        up.write(lambda: fit_the_track(island, full=bool(named)))
    elif not named and (rival := only_rival_on(up.table, island, captain)):
        up.play(place_cube, captain=captain, rival=rival)
        up.done(f"The track was full, and only {rival} had a cube to lose.")
