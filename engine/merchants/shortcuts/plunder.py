"""Plundering all that a beaten ship has."""

from collections.abc import Callable
from typing import Any

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.merchants.base.combat.plunder import (
    Wreck,
    WreckCargoLeft,
    claim_ship,
    plunder_cargo,
    plunder_weapon,
    wreck_of,
)
from engine.merchants.base.combat.stations import Combat, Exit, Fate
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Vessel, Weapon
from engine.merchants.variants.bridges.epic_slavery import take_slaves
from engine.merchants.variants.epic import plunder as in_a_crowd
from engine.merchants.variants.epic.aftermath import Phase, is_phase
from engine.merchants.variants.slavery.cargo import plunder_slaves

_TAKINGS = (plunder_cargo, plunder_weapon, claim_ship, in_a_crowd.take_gold, in_a_crowd.take_cargo)


@GAME.shortcut("{captain} plunders everything", of=_TAKINGS)
def plunder_everything(t: Caribbean, captain: Captain) -> None:
    """The cargo and the weapons of a ship just won in crew combat. Cargo that does not fit refuses it."""
    wreck = wreck_of(t, captain)
    for weapon in Weapon:
        if wreck.wreck_weapons[weapon] and not Vessel(captain).weapons[weapon]:
            make(t, plunder_weapon, captain=captain, weapon=weapon)
    for good in Good:
        if count := _spared(t, wreck.wreck_cargo[good], good):
            make(t, plunder_cargo, captain=captain, count=count, good=good)
    if count := _spared(t, wreck.wreck_slaves, None):
        make(t, plunder_slaves, captain=captain, count=count)
    if wreck.wreck_cards > 0 or wreck.wreck_has_gold:
        t.remind(f'The cards of a navy are drawn: say "{captain} plunders {BLANK} gold from the navy", and which.')


def _spared(t: Caribbean, found: int, good: Good | None) -> int:
    """Of the cards of one kind, those that were not shot away. It asks only if the count leaves that open."""
    wreck, answers = Wreck(t.world), WreckCargoLeft(t.world)
    others = sum(wreck.wreck_cargo[each] for each in Good) + wreck.wreck_slaves - found
    least, most = max(0, found - wreck.wreck_losses), min(found, found + others - wreck.wreck_losses)
    if least >= most:
        return least
    return max(least, min(most, answers.wreck_slaves_left if good is None else answers.wreck_cargo_left[good]))


@GAME.shortcut("{captain} plunders everything from {foe}", of=_TAKINGS)
def plunder_everything_from(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """After a crowded battle, the gold, cargo, weapons and cards of one ship. After a duel, as with no name."""
    if not Combat(t.battle).crowded:
        plunder_everything(t, captain)
        return
    in_a_crowd.require_a_hold(t, captain, foe)
    in_a_crowd.count_losses(t, foe)
    takings: list[tuple[Callable[..., None], dict[str, Any]]] = [
        (in_a_crowd.take_gold, {"count": in_a_crowd.salvageable_gold(t, foe)}),
        *((in_a_crowd.take_cargo, {"count": in_a_crowd.cargo_in_sight(t, foe, good), "good": good}) for good in Good),
        (take_slaves, {"count": Hold(foe).slaves}),
        *(
            (in_a_crowd.take_weapon, {"weapon": weapon})
            for weapon in Weapon
            if Vessel(foe).weapons[weapon] and not Vessel(captain).weapons[weapon]
        ),
    ]
    # A navy that sees the first of it done takes up the fight again, and the rest has to wait.
    for move, what in takings:
        if what.get("count", 1) > 0 and is_phase(t, Phase.PLUNDER):
            make(t, move, captain=captain, foe=foe, **what)
    if foe.as_captain and Fate(foe).exit in (Exit.CUT_DOWN, Exit.SURRENDERED) and is_phase(t, Phase.PLUNDER):
        make(t, in_a_crowd.take_their_cards, captain=captain, rival=foe)


@GAME.shortcut("{captain} plunders the ship of {foe}", of=_TAKINGS)
def plunder_something(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """It asks what is taken."""
    crowded = Combat(t.battle).crowded
    if not crowded:
        wreck_of(t, captain)
    whose = f" from {foe}" * crowded
    ask("What is taken?", f"{captain} plunders everything{whose}", f"{captain} plunders {BLANK}{whose}")
