"""Catching up with what was never entered at all: a ship, a base, a speed, or a creature's comings and goings."""

from engine.piratewars import gaps
from engine.piratewars.following.remedies import Up, let_it_stand
from engine.piratewars.following.unnamed import bases_of, others
from engine.piratewars.harbors import build
from engine.piratewars.octopus import Mood, Octopus, Prey, surface
from engine.piratewars.peter_pan import Peter, has_perch
from engine.piratewars.pieces import BASES, Captain, Size, Spot, player_of
from engine.piratewars.prizes import Captures, go_down, sink
from engine.piratewars.set_up import SHEETS, Model, Placement, Ship, place_base, place_other_ship
from engine.piratewars.tentacles import let_go


@gaps.SHIP.remedy
def supply_a_ship(up: Up, captain: Captain) -> None:
    """The largest sheet refuses least."""
    if captain.size is not Size.NONE:
        _has_sunk(up, captain)
        return
    hull, sails, crew = (up.table.figure(SHEETS[Ship.SCHOONER], each) for each in ("hull", "sails", "crew"))
    up.play(place_other_ship, told=False, captain=captain, size=Size.LARGE, hull=hull, sails=sails, count=crew)
    up.suppose(captain.cell(Placement.stand_in), True, f"{captain} has a ship, which counts as large until it is named")
    up.remind(f'Name her ship, as in "{captain} places the Renegade Runner".')


def _has_sunk(up: Up, ship: Captain) -> None:
    """One line may tell of the sinking, and the next of who scores for it."""
    said = up.line.said
    moves, victor = (said.sentence.function, *said.sentence.stands_for), said.arguments.get("captain")
    if sink in moves and said.arguments.get("sunk", True) and victor and player_of(victor) is not player_of(ship):
        if Captures(ship).sunk_by is None:
            up.suppose(ship.cell(Captures.sunk_by), player_of(victor).word, f"it was {victor} who sank her")
        if Captures(ship).sunk_by is player_of(victor):
            let_it_stand(up)
    elif go_down in moves:
        let_it_stand(up)


@gaps.BASE.remedy
def supply_a_base(up: Up, captain: Captain) -> None:
    """Only for a player who has placed none."""
    if all(captain.bases[base] is Size.NONE for base in BASES):
        up.play(place_base, captain=captain, size=Size.LARGE, fortified=True)


@gaps.YARD.remedy
def supply_a_yard(up: Up, captain: Captain, base: Spot) -> None:
    """A large base or a named set is taken to have both, and a plain small one neither."""
    is_a_set = any(Placement(captain).site_of[model] is base for model in Model)
    if base in bases_of(captain) and (is_a_set or captain.bases[base] is Size.LARGE):
        for crane in (False, True):
            up.play(build, captain=captain, place=base, crane=crane)


@gaps.SPEED.remedy
def supply_a_speed(up: Up, ship: Captain, speed: int) -> None:
    if 0 <= speed <= ship.sails:
        up.suppose(ship.cell(Captain.speed), speed, f"{ship} had been sailing at {speed} SF")


@gaps.OCTOPUS.remedy
def raise_the_octopus(up: Up) -> None:
    mood = Octopus(up.table.world).mood
    if mood is Mood.DEEP:
        up.play(surface)
    elif mood is Mood.CLINGING:
        free_the_rudder(up)


@gaps.OCTOPUS_IS_UP.remedy
def leave_the_octopus(up: Up) -> None:
    if Octopus(up.table.world).mood in (Mood.HUNTING, Mood.CLINGING):
        let_it_stand(up)


@gaps.RUDDER.remedy
def free_the_rudder(up: Up) -> None:
    """Not in the turn in which it took hold, unless the crew have begun to cut."""
    octopus = Octopus(up.table.world)
    if octopus.mood is Mood.CLINGING and (octopus.cuts > 0 or not octopus.has_clung):
        up.write(lambda: let_go(up.table, Mood.HUNTING))
        up.note("the octopus had been driven off")


@gaps.SEIZED.remedy
def seize_a_figure(up: Up, captain: Captain) -> None:
    if Octopus(up.table.world).mood is Mood.DEEP:
        up.play(surface)
    if Octopus(up.table.world).mood in (Mood.HUNTING, Mood.CLINGING):
        up.suppose(captain.cell(Prey.seized), 1, f"the octopus had seized a figure of {captain}")


@gaps.PERCH.remedy
def move_peter(up: Up, ship: Captain) -> None:
    """Never once his perch for this turn has been entered."""
    peter = Peter(up.table.world)
    afloat = [each for each in others(up.table, ship) if each.afloat]
    if afloat and peter.eliminated_by is None and (peter.perch is None or peter.restless):
        up.assume(has_perch, captain=afloat[0])
