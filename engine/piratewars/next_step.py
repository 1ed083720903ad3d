"""The rolls that open a turn."""

from engine.core.judging.schedule import Schedule
from engine.piratewars.game import GAME
from engine.piratewars.octopus import look_for_it
from engine.piratewars.peter_pan import pick_a_ship

GAME.due = Schedule(GAME, [look_for_it], [pick_a_ship])
