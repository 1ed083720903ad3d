"""The creatures' rolls, by their results."""

from engine.core.dice import Roll
from engine.core.judging.shortcuts import ask, make, rolling
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.figures import lose_figures
from engine.piratewars.following.unnamed import any_of, home, launches_out, one_of
from engine.piratewars.game import COMMON_SENSE, GAME, REFEREE
from engine.piratewars.octopus import APPEARS, Mood, Octopus, Prey, attack, come_near, look_for_it, surface
from engine.piratewars.peter_pan import Peter, fire_at_peter, fly_in, pick_a_ship
from engine.piratewars.pieces import LAUNCHES, Boat, Captain, Floor, Place
from engine.piratewars.sailing import require_ship
from engine.piratewars.swimmers import GRAB_ON, SeaCreatures, call_dolphins, drive_off, feed, gather, grab_a_ray, saw
from engine.piratewars.tentacles import GRAB, THREE, Arm, attack_it, defy, grab, require_surfaced, seizes

# With these, a roll under a target succeeds or fails whatever its modifiers.
_SURE_TARGET, _HIT, _MISS = 12, 1, 6


def _referees(*faces: int) -> list[Roll]:
    return [Roll(REFEREE, total=face) for face in faces]


@GAME.shortcut("the octopus roll is {face}", form("the octopus stays down", face=6), of=(look_for_it, surface))
def roll_for_the_octopus(t: Floor, face: int) -> None:
    """This turn's roll."""
    octopus = Octopus(t.world)
    if octopus.mood is not Mood.DEEP:
        remedy = gaps.OCTOPUS_IS_UP() if face <= t.figure(APPEARS) else gaps.ALREADY()
        t.refuse(COMMON_SENSE, f"The octopus is {octopus.mood}.", remedy=remedy)
    if t.hearing.catching_up and face <= t.figure(APPEARS) and octopus.may_surface:
        # Where it comes up is rolled and measured on the floor.
        make(t, surface)
        return
    if not octopus.may_surface:
        t.refuse(COMMON_SENSE, "It is rolled for once, as a turn begins.", remedy=gaps.NEW_TURN())
    with rolling(t, *_referees(face)):
        make(t, look_for_it)


@GAME.shortcut("the octopus takes the rudder of {captain}", of=(attack, come_near))
def take_the_rudder(t: Floor, captain: Captain) -> None:
    """Its attack, by the ship that the roll picked."""
    require_ship(t, captain)
    if Prey(captain).adrift:
        t.refuse(COMMON_SENSE, "It has that rudder.", remedy=gaps.ALREADY())
    make(t, come_near, captain=captain)
    near = [each for each in t.players[: captain.number] if Prey(each).near_the_octopus and each.afloat]
    with rolling(t, *_referees(len(near))):
        make(t, attack)


@GAME.shortcut("the octopus surfaces near {captain}", of=(surface, come_near))
def surface_near(t: Floor, captain: Captain) -> None:
    """It has yet to attack."""
    if Octopus(t.world).mood is not Mood.HUNTING:
        make(t, surface)
    make(t, come_near, captain=captain)


def _prey(t: Floor, line: str) -> Captain:
    """The player whose figure it holds, or else whose ship."""
    held = [each for each in t.players if Prey(each).seized > 0]
    victim = [each for each in t.players if each is Octopus(t.world).victim]
    near = [each for each in t.players if Prey(each).near_the_octopus]
    return one_of(t, held or victim or near or t.players, "player's crew", line)


@GAME.shortcut(
    "the octopus eats {few} figure(s) of {captain}", "the octopus eats {few} figure(s)", of=(lose_figures, defy)
)
def devour(t: Floor, count: int, captain: Captain | None = None) -> None:
    """Those whom it holds go first."""
    require_surfaced(t)
    captain = captain or _prey(t, f"the octopus eats {count} figures of {BLANK}")
    for _ in range(count):
        if Prey(captain).seized > 0:
            struggle(t, freed=False, captain=captain)
        else:
            make(t, lose_figures, captain=captain, count=1, place=home(t, captain))


@GAME.shortcut("the octopus seizes {few} figure(s) of {captain}", "the octopus seizes {few} figure(s)", of=(grab,))
def seize(t: Floor, count: int, captain: Captain | None = None) -> None:
    """This turn's tentacles, by their result."""
    captain = captain or _prey(t, f"the octopus seizes {count} figures of {BLANK}")
    tentacles = t.figure(GRAB, "tentacles")
    if count > tentacles:
        t.refuse(GRAB, f"It attacks with {tentacles} tentacles.")
    miss, *_, hit = sorted(range(1, 7), key=lambda face: seizes(t, face))
    with rolling(t, *_referees(*[hit] * count, *[miss] * (tentacles - count))):
        make(t, grab, captain=captain, place=home(t, captain))


@GAME.shortcut(
    form("a seized figure of {captain} cuts himself free", freed=True),
    form("a seized figure of {captain} misses and is eaten", freed=False),
    form("the seized figure cuts himself free", freed=True),
    form("the seized figure misses and is eaten", freed=False),
    of=(defy,),
)
def struggle(t: Floor, freed: bool, captain: Captain | None = None) -> None:
    """His last blow, by its result."""
    fate = "cuts himself free" if freed else "misses and is eaten"
    captain = captain or _prey(t, f"a seized figure of {BLANK} {fate}")
    with rolling(t, Roll(str(captain), total=_HIT if freed else _MISS)):
        make(t, defy, captain=captain, arm=Arm.SWORD, target=_SURE_TARGET)


@GAME.shortcut(
    "{captain} cuts off {few} tentacle(s)",
    "{captain} hits the octopus with a/an {arm}",
    form("{captain} misses the octopus with a/an {arm}", face=_MISS),
    of=(attack_it,),
)
def strike_it(t: Floor, captain: Captain, count: int = 1, arm: Arm = Arm.SWORD, face: int = _HIT) -> None:
    """Attacks from the deck, by their result."""
    for blow in range(count):
        if blow and Octopus(t.world).mood is Mood.GONE:
            break
        with rolling(t, Roll(str(captain), total=face)):
            make(t, attack_it, captain=captain, arm=arm, target=_SURE_TARGET, pestered=False, place=home(t, captain))


@GAME.shortcut("the octopus loses {few} tentacle(s)", of=(attack_it,))
def lose_tentacles(t: Floor, count: int) -> None:
    """To the crew of the ship that it holds."""
    victim = require_surfaced(t).victim
    strike_it(t, victim or _prey(t, f"{BLANK} cuts off {count} tentacles"), count)


@GAME.shortcut("the octopus is driven off", of=(attack_it,))
def drive_it_off(t: Floor) -> None:
    """The crew of the ship that it holds cut as many more tentacles as that takes."""
    octopus = Octopus(t.world)
    if octopus.mood is not Mood.CLINGING:
        t.refuse(COMMON_SENSE, f"The octopus is {octopus.mood}.", remedy=gaps.ALREADY())
    lose_tentacles(t, max(1, t.figure(THREE) - octopus.cuts))


@GAME.shortcut("{captain} attacks the octopus with a/an {arm}", "{captain} attacks the octopus", of=(attack_it,))
def attack_somehow(t: Floor, captain: Captain, arm: Arm = Arm.SWORD) -> None:
    """It asks for the target number. With no weapon named, it is a sword."""
    line = GAME.sentence_of(attack_it).forms[0].spell({"captain": captain, "arm": arm}, BLANK)
    ask("What is its target number?", line)


@GAME.shortcut("Peter Pan lands on the ship of {captain}", of=(pick_a_ship, fly_in))
def land(t: Floor, captain: Captain) -> None:
    """This turn's ship, by the result of the roll."""
    require_ship(t, captain)
    if not Peter(t.world).peter_in_play:
        make(t, fly_in)
    if not Peter(t.world).restless:
        remedy = gaps.ALREADY() if Peter(t.world).perch is captain else gaps.NEW_TURN()
        t.refuse(COMMON_SENSE, "He has taken his perch for this turn.", remedy=remedy)
    with rolling(t, *_referees(sum(each.afloat for each in t.players[: captain.number]))):
        make(t, pick_a_ship)


@GAME.shortcut("{captain} fires a cannon at Peter Pan", of=(fire_at_peter,))
def aim_at_peter(t: Floor, captain: Captain) -> None:
    """It asks for the result."""
    results = ("misses Peter Pan", "hits Peter Pan", "hits Peter Pan critically")
    ask("With what result?", *(f"{captain} {each} with a cannon" for each in results))


def _swimmers(t: Floor, line: str, count: int = 1) -> Captain:
    swimming = [each for each in t.players if each.figures[Place.WATER] >= count]
    return one_of(t, swimming or t.players, "player's swimmers", line)


@GAME.shortcut("sharks appear", of=(gather,))
def sharks_appear(t: Floor) -> None:
    """Around the one player who has swimmers, or else it asks."""
    make(t, gather, captain=_swimmers(t, f"sharks gather around {BLANK}"))


@GAME.shortcut(form("a white shark appears", white=True), form("a sawtooth appears", white=False), of=(gather,))
def one_shark_appears(t: Floor, white: bool) -> None:
    """By the result of its roll, in the group around the one player who has swimmers."""
    captain = _swimmers(t, f"sharks gather around {BLANK}")
    rolled_for = SeaCreatures(captain).white_sharks == 0
    with rolling(t, *_referees(*[1 if white else 6] * rolled_for, 6 if white else 1)):
        make(t, gather, captain=captain)


@GAME.shortcut("{face} dolphin(s) appears/appear", of=(call_dolphins,))
def dolphins_appear(t: Floor, face: int) -> None:
    """By the roll for their number. The roll to drive off the sharks follows."""
    captain = _swimmers(t, f"the dolphins come to the swimmers of {BLANK}")
    with rolling(t, *_referees(face)):
        make(t, call_dolphins, captain=captain)


@GAME.shortcut("the dolphins drive off the sharks", of=(drive_off,))
def sharks_flee(t: Floor) -> None:
    """From the one player who has swimmers, or else it asks."""
    make(t, drive_off, captain=_swimmers(t, f"the dolphins drive off the sharks around {BLANK}"))


@GAME.shortcut(
    "the sharks eat {few} swimmer(s)",
    form("the white shark eats {few} swimmer(s)", white=True),
    of=(lose_figures, feed),
)
def eat_swimmers(t: Floor, count: int, white: bool = False) -> None:
    """Of the one player who has swimmers, or else it asks."""
    if white:
        make(t, feed, captain=_swimmers(t, f"the white shark eats {count} swimmers of {BLANK}", count), count=count)
    else:
        captain = _swimmers(t, f"{BLANK} loses {count} figures at the water", count)
        make(t, lose_figures, captain=captain, count=count, place=Place.WATER)


@GAME.shortcut("the white shark eats the swimmers of {captain}", of=(feed,))
def eat_them_all(t: Floor, captain: Captain) -> None:
    """All who are in the water."""
    make(t, feed, captain=captain, count=max(1, captain.figures[Place.WATER]))


@GAME.shortcut("the sawtooth cuts the launch of {captain} in half", "the sawtooth cuts a launch in half", of=(saw,))
def saw_the_launch(t: Floor, captain: Captain | None = None) -> None:
    """It asks which, if several are out."""
    out = [each for each in t.players if {each.launches[boat] for boat in LAUNCHES} & {Boat.ALONGSIDE, Boat.AT_SEA}]
    captain = captain or one_of(t, out or t.players, "player", f"the sawtooth cuts the launch of {BLANK} in half")
    launches = launches_out(captain, Boat.AT_SEA)
    launch = any_of(t, launches, "launch", f"the sawtooth cuts {BLANK} of {captain} in half")
    make(t, saw, captain=captain, place=launch)


@GAME.shortcut("a swimmer of {captain} rides a ray", "a swimmer rides a ray", of=(grab_a_ray,))
def ride(t: Floor, captain: Captain | None = None) -> None:
    """By the result of the roll, for a ray that is in reach."""
    captain = captain or _swimmers(t, f"a swimmer of {BLANK} rides a ray")
    with rolling(t, Roll(str(captain), total=min(6, t.figure(GRAB_ON)))):
        make(t, grab_a_ray, captain=captain, dots=1)
