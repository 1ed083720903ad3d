"""Which steps are due: by rank, with their offers, and when they turn on an unknown fact."""

from engine.core.cells import UNKNOWN
from engine.core.judging.schedule import Schedule
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.piratewars import GAME
from engine.piratewars.octopus import Octopus, look_for_it
from engine.piratewars.peter_pan import Peter, pick_a_ship

OCTOPUS, PETER = "the referee looks for the octopus", "Peter Pan picks a ship"


def with_both_restless():
    umpire = Umpire(GAMES)
    umpire.hear("a game of Pirate Wars")
    world = umpire.table.world
    Octopus(world).may_surface = Peter(world).restless = Peter(world).peter_in_play = True
    return umpire.table


def due(table, *ranks, **options):
    return [str(each.said) for each in Schedule(GAME, *ranks, **options)(table)]


def test_only_the_first_rank_with_a_step_that_could_happen_is_due():
    table = with_both_restless()
    assert due(table, [look_for_it, pick_a_ship]) == [OCTOPUS, PETER]
    assert due(table, [pick_a_ship], [look_for_it]) == [PETER]
    Peter(table.world).restless = False
    assert due(table, [pick_a_ship], [look_for_it]) == [OCTOPUS]


def test_a_step_that_turns_on_an_unknown_fact_is_due_unless_the_schedule_is_patient():
    table = with_both_restless()
    table.world.cell(Octopus.mood).put(UNKNOWN)
    assert due(table, [look_for_it], [pick_a_ship]) == [OCTOPUS]
    assert due(table, [look_for_it], [pick_a_ship], patient=True) == [PETER]
