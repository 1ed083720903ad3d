"""The steps that follow by themselves, in the order in which they are taken."""

from engine.core.judging.schedule import Schedule
from engine.pyrates.game import GAME
from engine.pyrates.morale.morale import save, take_test
from engine.pyrates.turn.initiative import pass_perforce, run_out
from engine.pyrates.turn.upkeep import recover

GAME.due = Schedule(GAME, [save, take_test, run_out, pass_perforce, recover], patient=True)
