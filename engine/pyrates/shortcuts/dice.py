"""Dice that a shortcut supplies, where the line gives a die or only its result."""

from collections.abc import Callable
from typing import Any

from engine.core.dice import Roll
from engine.core.judging.shortcuts import make, rolling
from engine.core.parameters import Count
from engine.pyrates.game import GAME
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import dissent_dice

GAME.add_parameters(Count("die", 1, 6))


def showing(captain: Captain, *faces: int) -> Roll:
    return Roll(str(captain), faces=tuple(map(str, faces)))


def carry_out(t: Sea, move: Callable[..., None], unit: Unit, *rolls: Roll, **arguments: Any) -> None:
    """An action that has a result was obeyed, so its dissent dice are not asked for."""
    dice = dissent_dice(t, unit)
    with rolling(t, *[showing(unit.owner, *[6] * dice)] * (dice > 0), *rolls):
        make(t, move, unit=unit, **arguments)
