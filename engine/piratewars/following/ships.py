"""Turns, speed and further ships, each in one line."""

from engine.core.judging.catching_up import CatchUp
from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import Arguments, form
from engine.core.text import fold
from engine.piratewars import gaps
from engine.piratewars.following.unnamed import foes_of, is_named, one_of, owner_of
from engine.piratewars.game import COMMON_SENSE, GAME
from engine.piratewars.harbors import repair
from engine.piratewars.holdings.fleets import enlist
from engine.piratewars.pieces import Captain, Floor, Place, Size, player_of
from engine.piratewars.sailing import (
    CHANGE_SPEED,
    cast_off,
    change_speed,
    command,
    grapple,
    has_hooked,
    in_any_ship,
    lose_hull,
    lose_sails,
    run_aground,
    sail,
)
from engine.piratewars.set_up import SHEETS, SMALL_SHIPS, Placement, Ship, join, place_other_ship, place_ship, take_rank
from engine.piratewars.tournament import FURTHER_SHIP, Stage, Tournament, begin_round
from engine.piratewars.turns import begin_turn, ready

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


@GAME.shortcut("turn {few} begins", of=(begin_turn,))
def begin_that_turn(t: Floor, count: int) -> None:
    """Any turns before it go by with nothing entered."""
    if count <= t.world.turn:
        t.refuse(
            COMMON_SENSE,
            f'The table is at turn {t.world.turn}. Say "the next turn begins".',
            remedy=lambda up: _renumber(up, count),
        )
    for _ in range(max(1, count - t.world.turn)):
        make(t, begin_turn)


@GAME.shortcut("{few} turn(s) passes/pass", of=(begin_turn,))
def skip_turns(t: Floor, count: int) -> None:
    """With nothing entered in them."""
    begin_that_turn(t, t.world.turn + count)


@GAME.shortcut("the next round begins", "round {few} begins", of=(begin_turn, begin_round))
def begin_some_round(t: Floor, count: int = 0) -> None:
    """People say it for a turn. It is a round of the tournament only once the last has been scored."""
    if Tournament(t.world).scored:
        make(t, begin_round, stage=Stage.ROUND)
    else:
        begin_that_turn(t, count or t.world.turn + 1)


def _renumber(up: CatchUp[Floor], turn: int) -> None:
    """Catching up may have assumed more turns than were played."""
    world = up.table.world
    up.suppose(world.cell(type(world).turn), turn - 1, f"the last turn was turn {turn - 1}")


@GAME.shortcut("{captain} wins the initiative", of=(take_rank,))
def win_the_initiative(t: Floor, captain: Captain) -> None:
    """At set-up it gives the next place in the order. Later it is the base game's, and is only recorded."""
    if t.world.turn == 0 and Placement(captain).rank == 0:
        make(t, take_rank, captain=captain)


@GAME.shortcut(
    "the initiative goes to {captain} then {rival}",
    "the initiative goes to {captain} then {rival} then {owner}",
    of=(take_rank,),
)
def roll_for_order(t: Floor, captain: Captain, rival: Captain, owner: Captain | None = None) -> None:
    """Any further players follow one to a line."""
    for each in filter(None, (captain, rival, owner)):
        win_the_initiative(t, each)


@GAME.shortcut(*in_any_ship("{captain} sails at {count} SF"), of=(sail, change_speed))
def sail_at(t: Floor, captain: Captain, count: int, owner: Captain | None = None) -> None:
    """With the change of speed, if it is one."""
    ship = command(t, captain, owner)
    if ship.speed != count:
        _may_have_taken_turns(t, ship, count, count)
        make(t, change_speed, captain=captain, count=count, owner=owner)
    make(t, sail, captain=captain, owner=owner)


def _may_have_taken_turns(t: Floor, ship: Captain, speed: int, sailing: int) -> None:
    """A change that is beyond those on deck was made in turns that were not entered."""
    hands = abs(speed - ship.speed) * t.figure(CHANGE_SPEED) + sailing
    if t.hearing.catching_up and speed <= ship.sails and hands > ready(ship, Place.DECK):
        t.refuse(COMMON_SENSE, "Too few on deck have an action.", remedy=gaps.SPEED(ship, speed))


@GAME.shortcut("{captain} sails at full speed", of=(sail, change_speed))
def crowd_on_sail(t: Floor, captain: Captain) -> None:
    """With all the SF that she has left."""
    sail_at(t, captain, command(t, captain, None).sails)


@GAME.shortcut(
    form("{captain} speeds up by {count} SF", sign=1),
    form("{captain} slows by {count} SF", sign=-1),
    of=(change_speed,),
)
def trim_sails(t: Floor, captain: Captain, count: int, sign: int) -> None:
    """From the present speed."""
    ship = command(t, captain, None)
    speed = ship.speed
    if not 0 <= speed + sign * count <= ship.sails:
        reason = f'She is at {speed} SF of {ship.sails}. Give the new speed, as in "{captain} changes speed to 2 SF".'
        t.refuse(COMMON_SENSE, reason, remedy=gaps.SPEED(ship, ship.sails - count * (sign > 0)))
    make(t, change_speed, captain=captain, count=max(0, speed + sign * count))


@GAME.shortcut("{captain} loses {hull} HF and {sails} SF", of=(lose_hull, lose_sails))
def take_damage(t: Floor, captain: Captain, hull: int, sails: int) -> None:
    """Damage from the base game's combat."""
    make(t, lose_hull, captain=captain, count=hull)
    make(t, lose_sails, captain=captain, count=sails)


@GAME.shortcut("{captain} runs aground and loses {count} HF", of=(run_aground, lose_hull))
def strike_a_reef(t: Floor, captain: Captain, count: int) -> None:
    """The damage is the base game's."""
    make(t, run_aground, captain=captain)
    make(t, lose_hull, captain=captain, count=count)


@GAME.shortcut(
    "{captain} grapples the {ship}",
    "{captain} throws a grapple",
    "{captain} throws a grapple at {rival}",
    of=(grapple,),
)
def throw_a_grapple(t: Floor, captain: Captain, ship: Ship | None = None, rival: Captain | None = None) -> None:
    """It asks at whom, if several could be meant."""
    line = f"{captain} grapples {BLANK}"
    if rival is None:
        rival = owner_of(t, ship, captain, line) if ship else one_of(t, foes_of(t, captain), "ship", line)
    make(t, grapple, captain=captain, rival=rival)


@GAME.shortcut("{captain} casts off", of=(cast_off,))
def cut_the_grapple(t: Floor, captain: Captain) -> None:
    """It asks from whom, if several could be meant."""
    ship = command(t, captain, None)
    afloat = [each for each in t.players if each.afloat and each is not ship]
    hooked = [each for each in afloat if has_hooked(ship, each) or has_hooked(each, ship)]
    make(t, cast_off, captain=captain, rival=one_of(t, hooked or afloat, "ship", f"{captain} casts off from {BLANK}"))


@GAME.shortcut("{captain} repairs the hull", of=(repair,))
def repair_somehow(t: Floor, captain: Captain) -> None:
    """It asks for the size of the gang."""
    ask("With how many?", f"{captain} repairs the hull with {BLANK} figures")


@GAME.shortcut(
    "{captain} adds the {ship}",
    "{captain} adds a {size} ship of {hull} HF, {sails} SF and {count} crew",
    of=(place_ship, place_other_ship, join, enlist),
)
def add_a_ship(
    t: Floor,
    captain: Captain,
    ship: Ship | None = None,
    size: Size = Size.NONE,
    hull: int = 0,
    sails: int = 0,
    count: int = 0,
) -> None:
    """A further ship. It takes a seat with the player's name and a numeral, under which its moves are entered."""
    player, taken = player_of(captain), {fold(each.name) for each in t.players}
    names = [name for numeral in _NUMERALS if fold(name := f"{player} {numeral}") not in taken]
    seat = t.seat(one_of(t, names[:1], "name left for a ship", ""))
    make(t, join, captain=seat)
    make(t, enlist, captain=seat, rival=player)
    if ship:
        make(t, place_ship, captain=seat, ship=ship)
    else:
        make(t, place_other_ship, captain=seat, size=size, hull=hull, sails=sails, count=count)
    t.remind(f'Its moves are entered as in "{seat} drops anchor".')


@FURTHER_SHIP.remedy
def seat_a_further_ship(up: CatchUp[Floor], captain: Captain) -> None:
    t, given = up.table, up.line.said.arguments
    if up.line.said.sentence.function not in (place_ship, place_other_ship):
        return
    if Placement(captain).stand_in:
        up.write(lambda: _refit(t, captain, given))
        up.done(f"It is the ship that {captain} has been sailing.")
    if "ship" in given and is_named(t, captain, given["ship"]):
        gaps.ALREADY()(up)
    if Tournament(t.world).stage is Stage.FRIENDLY:
        up.play(add_a_ship, **given)
        up.done(f"It is a further ship of {captain}.")


def _refit(t: Floor, captain: Captain, given: Arguments) -> None:
    """The stand-in takes her own sheet, and keeps her damage. Figures that she never had come off those aboard."""
    if ship := given.get("ship"):
        size = Size.SMALL if ship in SMALL_SHIPS else Size.LARGE
        hull, sails, crew = (t.figure(SHEETS[ship], each) for each in ("hull", "sails", "crew"))
    else:
        size, hull, sails, crew = given["size"], given["hull"], given["sails"], given["count"]
    captain.hull = max(0, captain.hull + hull - captain.full_hull)
    captain.sails = max(0, captain.sails + sails - captain.full_sails)
    captain.size, captain.full_hull, captain.full_sails = size, hull, sails
    captain.speed = min(captain.speed, captain.sails)
    for place in (Place.BELOW, Place.DECK):
        spare = min(captain.figures[place], captain.listed_crew - captain.landsmen - crew)
        captain.figures[place] -= spare
        captain.listed_crew -= spare
        captain.busy[place] = min(captain.busy[place], captain.figures[place])
        captain.moved[place] = min(captain.moved[place], captain.figures[place] - captain.busy[place])
    Placement(captain).stand_in = False
